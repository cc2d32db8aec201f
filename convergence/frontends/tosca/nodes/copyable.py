"""The properties that a derived node type may set on its resource, under Heat's own names.

The providers' models have them too, but take longer to import than a translation takes to run.
"""

SERVER = (
    "admin_pass", "admin_user", "availability_zone", "block_device_mapping",
    "block_device_mapping_v2", "config_drive", "deployment_swift_data", "diskConfig", "flavor",
    "flavor_update_policy", "image", "image_update_policy", "key_name", "metadata", "name",
    "networks", "personality", "reservation_id", "scheduler_hints", "security_groups",
    "software_config_transport", "tags", "user_data", "user_data_format", "user_data_update_policy",
)  # fmt: skip

PORT = (
    "admin_state_up", "allowed_address_pairs", "binding:vnic_type", "device_id", "device_owner",
    "dns_name", "fixed_ips", "mac_address", "name", "no_fixed_ips", "port_security_enabled",
    "propagate_uplink_status", "qos_policy", "security_groups", "tags", "value_specs",
)  # fmt: skip

FLOATING_IP = (
    "dns_domain", "dns_name", "fixed_ip_address", "floating_ip_address", "floating_network",
    "floating_subnet", "port_id", "value_specs",
)  # fmt: skip

VOLUME = (
    "availability_zone", "backup_id", "description", "image", "metadata", "name", "read_only",
    "scheduler_hints", "snapshot_id", "source_volid", "volume_type",
)  # fmt: skip
