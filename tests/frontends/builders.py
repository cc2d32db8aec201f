"""Short ways to write TOSCA nodes and the HOT that they give."""


def node(type, *requirements, **keys):
    """Each requirement is a pair of its name and its target."""
    stated = [{name: target} for name, target in requirements]
    return {"type": type, **keys} | ({"requirements": stated} if stated else {})


def compute(*requirements, host=None, os=None, **keys):
    stated = {"host": host, "os": os}
    capabilities = {name: {"properties": each} for name, each in stated.items() if each}
    return node("Compute", *requirements, capabilities=capabilities, **keys)


def software(*requirements, type="SoftwareComponent", **operations):
    return node(type, *requirements, interfaces={"Standard": operations})


def network(**properties):
    return node("tosca.nodes.network.Network", properties=properties)


def port(server, link, type="tosca.nodes.network.Port", **properties):
    return node(type, ("binding", server), ("link", link), properties=properties)


def floating_ip(link):
    properties = {"floating_network": "public"}
    return node("tosca.nodes.network.FloatingIP", ("link", link), properties=properties)


def attached(volume, location="/dev/vdb"):
    relationship = {"type": "AttachesTo", "properties": {"location": location}}
    return "local_storage", {"node": volume, "relationship": relationship}


def derived(parent, **properties):
    """A type whose properties are all optional."""
    schemas = {name: {"type": type, "required": False} for name, type in properties.items()}
    return {"derived_from": parent, "properties": schemas}


def ref(name):
    return {"get_resource": name}


def properties(template, name):
    return template["resources"][name].get("properties", {})
