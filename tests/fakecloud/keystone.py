"""Identity: tokens, trusts, the catalog, and what an administrator manages."""

import hashlib
import json
from datetime import UTC, datetime, timedelta

from aiohttp import web

from tests.fakecloud.table import Refusal, Table, route

PASSWORD = "fake-cloud-password"
PROJECT = "d" * 32
CATALOG = {
    "identity": "/v3",
    "compute": "/v2.1",
    "network": "",
    "image": "",
    "volumev3": f"/v3/{PROJECT}",
    "alarming": "",
    "load-balancer": "",
    "dns": "",
    "object-store": f"/v1/AUTH_{PROJECT}",
    "key-manager": "",
    "workflowv2": "/v2",
}
REGION = {"region": "RegionOne", "region_id": "RegionOne"}
UNAUTHORIZED = "The request you have made requires authentication."


class Keystone(Table):
    root = "/identity/v3"
    update_method = "PATCH"

    def links(self, url):
        return {"links": {"next": url}}

    def view(self, thing):
        return {field: value for field, value in thing.items() if field != "password"}


class Tokens(Keystone):
    path, one, many = "/auth/tokens", "token", "tokens"
    lifetime = timedelta(hours=1)
    roles = ("member",)
    """Of a login with a password."""
    missing_services = ()
    more_services = ()
    """Entries of the catalog for services that a test runs itself."""

    def authenticate(self, request):
        is_discovery = request.path == self.root or request.path.strip("/").count("/") < 2
        if is_discovery or (request.method, request.path) == (
            "POST",
            self.root + self.path,
        ):
            return None
        if request.path.startswith("/object-store/") and "temp_url_sig" in request.query:
            return None
        token = self.get(request.headers.get("X-Auth-Token"))
        if token is None or datetime.fromisoformat(token["expires_at"]) < datetime.now(UTC):
            raise Refusal(401, UNAUTHORIZED)
        return token

    def routes(self):
        yield "GET", self.root, self.version
        yield from super().routes()

    def version(self, call):
        links = [{"rel": "self", "href": self.cloud.url + self.root}]
        return {"version": {"id": "v3.14", "status": "stable", "links": links}}

    def issue(self, user, project, roles=None, **more):
        domain = {"id": "default", "name": "Default"}
        return self.add(
            **{"methods": ["password"]} | more,
            expires_at=(datetime.now(UTC) + self.lifetime).isoformat(),
            user={"id": user["id"], "name": user["name"], "domain": domain},
            project={"id": project["id"], "name": project["name"], "domain": domain},
            roles=[{"id": role, "name": role} for role in (self.roles if roles is None else roles)],
        )

    @route("POST", "")
    def post(self, call):
        login, scope = (
            call.body["auth"]["identity"]["password"]["user"],
            call.body["auth"].get("scope", {}),
        )
        known_by = "id" if "id" in login else "name"
        users = self.cloud["users"].where(**{key: login[key] for key in (known_by, "password")})
        if not users:
            raise Refusal(401, UNAUTHORIZED)
        if "OS-TRUST:trust" in scope:
            trust = self.cloud["trusts"].need(scope["OS-TRUST:trust"]["id"])
            if trust["trustee_user_id"] != users[0]["id"]:
                raise Refusal(403, "You are not the trustee.")
            trustor = self.cloud["users"].need(trust["trustor_user_id"])
            roles = [role.get("name") or role["id"] for role in trust["roles"]]
            project = self.cloud["projects"].need(trust["project_id"])
            token = self.issue(trustor, project, roles, **{"OS-TRUST:trust": {"id": trust["id"]}})
        else:
            named = scope.get("project", {"id": PROJECT})
            known_by = "id" if "id" in named else "name"
            token = self.issue(
                users[0], *self.cloud["projects"].where(**{known_by: named[known_by]})
            )
        body = {"token": token | {"catalog": self._catalog()}}
        return web.json_response(body, status=201, headers={"X-Subject-Token": token["id"]})

    @route("GET", "")
    def index(self, call):
        subject = self.need(call.request.headers["X-Subject-Token"])
        if subject is call.token and "OS-TRUST:trust" in subject:
            raise Refusal(403, "You are not authorized to perform identity:validate_token.")
        return self.answer(subject | {"catalog": self._catalog()})

    def _catalog(self):
        def endpoint(kind, version):
            url = f"{self.cloud.url}/{kind.removesuffix('v3').removesuffix('v2')}{version}"
            return {"id": kind, "interface": "public", "url": url} | REGION

        return [
            {"id": kind, "type": kind, "endpoints": [endpoint(kind, version)]}
            for kind, version in self.cloud.catalog.items()
            if kind not in self.missing_services
        ] + list(self.more_services)


class Trusts(Keystone):
    path, one, many = "/OS-TRUST/trusts", "trust", "trusts"
    required = ("trustor_user_id", "trustee_user_id", "impersonation")

    def make(self, thing):
        thing["redelegation_count"] = 3 if thing.pop("allow_redelegation", False) else 0

    def remove(self, thing):
        for token in self.cloud["tokens"].where(**{"OS-TRUST:trust": {"id": thing["id"]}}):
            del self.cloud["tokens"][token["id"]]
        super().remove(thing)

    @route("GET", "")
    def index(self, call):
        if "application_credential" in call.token["methods"]:
            raise Refusal(403, "Delegated tokens cannot manage trusts.")
        return super().index(call)

    @route("POST", "")
    def post(self, call):
        if self.given(call)["trustor_user_id"] != call.token["user"]["id"]:
            raise Refusal(403, "The authenticated user should match the trustor.")
        return super().post(call)


class Named(Keystone):
    required = ("name",)
    unique = ("name", "domain_id")


class Domains(Named):
    path, one, many = "/domains", "domain", "domains"

    def remove(self, thing):
        if thing["enabled"]:
            raise Refusal(403, "Cannot delete a domain that is enabled, please disable it first.")
        super().remove(thing)


class Projects(Named):
    path, one, many = "/projects", "project", "projects"


class Users(Named):
    path, one, many = "/users", "user", "users"
    defaults = {"groups": []}

    @route("GET", "/{id}/groups")
    def groups(self, call):
        return {"groups": [self.cloud["groups"][id] for id in self.need(call["id"])["groups"]]}


class Groups(Named):
    path, one, many = "/groups", "group", "groups"

    @route("HEAD", "/{id}/users/{user}")
    def has_member(self, call):
        return 204 if call["id"] in self.cloud["users"].need(call["user"])["groups"] else 404, None

    @route("PUT", "/{id}/users/{user}")
    @route("DELETE", "/{id}/users/{user}")
    def membership(self, call):
        user, id = self.cloud["users"].need(call["user"]), self.need(call["id"])["id"]
        others = [group for group in user["groups"] if group != id]
        user["groups"] = [*others, id] if call.request.method == "PUT" else others
        return 204, None


class Roles(Named):
    path, one, many = "/roles", "role", "roles"
    GRANT = "//{scope:project|domain}s/{on}/{actor:user|group}s/{to}/roles/{id}"

    def make(self, thing):
        thing["grants"] = []

    @route("HEAD", GRANT)
    @route("PUT", GRANT)
    @route("DELETE", GRANT)
    def grant(self, call):
        role = self.need(call["id"])
        grant = {call["actor"]: {"id": call["to"]}, "scope": {call["scope"]: {"id": call["on"]}}}
        if call.request.method == "HEAD":
            return 204 if grant in role["grants"] else 404, None
        others = [held for held in role["grants"] if held != grant]
        role["grants"] = [*others, grant] if call.request.method == "PUT" else others
        return 204, None

    @route("GET", "//role_assignments")
    def assignments(self, call):
        return {"role_assignments": self.need(call.request.query["role.id"])["grants"]}


class Regions(Keystone):
    path, one, many = "/regions", "region", "regions"
    unique = ("id",)


class Services(Keystone):
    path, one, many = "/services", "service", "services"
    required = ("type",)


class Endpoints(Keystone):
    path, one, many = "/endpoints", "endpoint", "endpoints"
    required = ("service_id", "interface", "url")


class Credentials(Keystone):
    path, one, many = "/credentials", "credential", "credentials"
    required = ("type", "blob", "user_id", "project_id")

    @route("POST", "")
    def post(self, call):
        if "OS-TRUST:trust" in call.token:
            raise Refusal(403, "Delegated tokens cannot access credentials directly")
        return super().post(call)

    def make(self, thing):
        thing["id"] = hashlib.sha256(json.loads(thing["blob"])["access"].encode()).hexdigest()


TABLES = (
    Tokens,
    Trusts,
    Domains,
    Projects,
    Users,
    Groups,
    Roles,
    Regions,
    Services,
    Endpoints,
    Credentials,
)


def seed(cloud):
    cloud["domains"].add(id="default", name="Default", enabled=True)
    cloud["projects"].add(id=PROJECT, name="demo", domain_id="default")
    cloud["users"].add(name="demo", password=PASSWORD, domain_id="default")
