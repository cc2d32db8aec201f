"""Every rule, and who passes it unless a policy file says otherwise."""

from api.policy.interface import Principal
from api.tokens import Role

CLOUD_ADMIN = "context_is_admin"
SHOW_SECRETS = "convergence:show_secrets"
"""The one rule that Heat lacks."""


def _rules(**actions: str) -> list[str]:
    return [f"{scope}:{action}" for scope, names in actions.items() for action in names.split()]


READING = _rules(
    build_info="build_info",
    events="index show",
    resource="index show",
    software_configs="index",
    stacks="""index detail lookup show template environment list_outputs show_output
        list_snapshots show_snapshot list_resource_types resource_schema generate_template
        list_template_versions list_template_functions""",
)
# Heat lets a reader do some of these. They show secrets, or change something.
FOR_MEMBERS = _rules(
    actions="action snapshot suspend resume check cancel_update cancel_without_rollback",
    resource="metadata signal mark_unhealthy",
    software_configs="create show delete",
    software_deployments="index create show update delete metadata",
    stacks="""create update update_patch update_no_change delete abandon export files preview
        preview_update preview_update_patch validate_template snapshot delete_snapshot
        restore_snapshot""",
)
ACROSS_PROJECTS = CLOUD_ADMIN, "stacks:global_index", "software_configs:global_index"
"""Besides the role, these take a token that is for the cloud as a whole."""

ROLES = {
    **dict.fromkeys(READING, Role.READER),
    **dict.fromkeys((*FOR_MEMBERS, SHOW_SECRETS), Role.MEMBER),
    **dict.fromkeys(("service:index", *ACROSS_PROJECTS), Role.ADMIN),
}
"""The weakest role that passes each rule."""

ROLE_NAMES = {
    Role.READER: ("reader", "member", "_member_", "admin"),
    Role.MEMBER: ("member", "_member_", "admin"),
    Role.ADMIN: ("admin",),
}
"""The names on a token that count as each role."""


class DefaultPolicy:
    def allows(self, who: Principal, rule: str, project: str | None) -> bool:
        if rule in ACROSS_PROJECTS and not who.is_admin_project:
            return False
        return not who.roles.isdisjoint(ROLE_NAMES[ROLES[rule]])

    def forbidden_types(self, who: Principal, project: str | None) -> tuple[str, ...]:
        return ()

    def explain(self, rule: str) -> str:
        return f"it takes {holder(rule)}"


def holder(rule: str) -> str:
    return "an administrator of the cloud" if rule in ACROSS_PROJECTS else f"the role {ROLES[rule]}"
