# What may differ between Heat's replies and ours. A rule is a pattern for the end of the path, and
# may have patterns for either value as JSON.

unordered: [required_by, tags, security_group_rules, security_groups, links, outputs]

# These would differ between two runs of Heat as well.
chance:
  - attributes/evaluate_timestamp
  - deletion_time
  - {path: "(aggregate|key )[^/]*/(attributes/id|physical_resource_id|output_value)", heat: &number '^"?\d+"?$', ours: *number}
  - {path: "(provider:)?segmentation_id", heat: *number, ours: *number}
  - &serial {path: "attributes/serial|zone.serial/output_value", heat: *number, ours: *number}
  - {path: "secret_access_key|attributes/SecretAccessKey|key.SecretAccessKey/output_value", heat: &secret '^".{6,}"$', ours: *secret}
  - {path: "(provider:)?physical_network", heat: &name '^"\w+"$', ours: *name}
  - {path: standard_attr_id, heat: *number, ours: *number}
  - {path: "(port.)?dns_assignment(/output_value)?/0/(fqdn|hostname)", heat: &host '^"host-10-71-0-', ours: *host}
  - &headers (attributes|container.HeadContainer/output_value)/(date|last-modified|x-timestamp|x-trans-id|x-openstack-request-id)
  - {path: 'random[^/]*/(attributes/value|output_value)', heat: *number, ours: *number}
  - {path: share.export_locations/output_value/\d, heat: &export '/share_\w{73}"$', ours: *export}

# By the words that tell of them in docs/differences.md, or in a list that it links to.
documented:
  Nested templates are checked at submission:
    - validate nested type/[^/]+
  Updates skip unchanged nested stacks:
    - {path: "(update|rollback)/(.*/)?events/(<stack>-)?(fixed|empty|unchanged)(-<random>)?", ours: &absent '^"<absent>"$'}
    - {path: "(update|rollback)/resources/(fixed|empty|unchanged) .*(_status|_status_reason)", heat: UPDATE|state changed, ours: CREATE|state changed}
    - {path: "(update|rollback)/resources/(fixed|empty|unchanged) .*/updated_time", ours: ^null$}
  A rollback also restores:
    - (rollback|delete)/(.*/)?stack/(disable_rollback|tags/0|timeout_mins)
  Stacks get no Keystone users:
    - {path: "(server.)?os.collect.config(/output_value)?/heat", ours: *absent}
    - {path: "(server.)?os.collect.config(/output_value)?/collectors/0", ours: request}
    - {path: "(server.)?os.collect.config(/output_value)?/request", heat: *absent}
    - {path: "inputs/deploy_(auth_url|username|user_id|password|project_id|region_name)", ours: *absent}
    - {path: inputs/deploy_signal_(id|verb), heat: *absent}
  signed URLs:
    - {path: .*, heat: 'Signature=', ours: '/signal\?signature='}
    - {path: .*, heat: temp_url_sig=, ours: temp_url_sig=}
    - {path: attributes/signal_url|grow.signal_url/output_value, heat: '/signal"$', ours: '/signal\?signature='}
    - {path: '(attributes/|handle\.)(curl_cli|endpoint)(/output_value)?', heat: /handle/signal, ours: '/handle/signal\?signature='}
    - {path: attributes/token|handle.token/output_value, ours: '^"unused"$'}
    - {path: cfn/metadata_url, heat: '/v1/"$', ours: '^"<server>/v1/"$'}
  extra keys:
    - {path: "attributes/[^/]+", heat: &nothing '^("<absent>"|null)$'}
    - {path: "types/[^/]+/properties/[^/]+", heat: *absent}
    - {path: "validate [^/]+/warnings", heat: *absent}
    - {path: nested/stack/outputs/refs_map, heat: *absent}
    - {path: 'net.segments/output_value/\d/provider:\w+', heat: *absent}
    - {path: attributes/(flavor/(id|links)|image/properties), heat: *absent}
    - {path: check/events/\w+, heat: '^"CHECK_COMPLETE"$', ours: '^"CHECK_COMPLETE CHECK_IN_PROGRESS"$'}
  our own wording:
    - {path: check/.*_status_reason, heat: "CHECK'? not (fully )?supported"}
    - {path: failure/stack/stack_status_reason, heat: 'CREATE failed: ValueError', ours: 'UPDATE failed: ValueError'}
    - {path: broken/output_error, heat: str_split, ours: str_split}
    - build/(api|engine)/revision
    - inputs/deploy_\w+/description
    - {path: validate unknown property/type, ours: StackValidationFailed}
  are shown as sent:
    - {path: nested/environment/resource_registry/My::Inner, heat: *absent}
    - {path: nested/environment/parameters/list, heat: '^"x,y"$', ours: '^\["x", "y"\]$'}
    - {path: nested/template/parameters/shared/default, heat: given, ours: own}
    - {path: 'environment/resource_registry/(inner\.yaml|OS::Heat::ScaledResource)', ours: *absent}
  AWS groups' templates are HOT:
    - .*\((AWS::AutoScaling::AutoScalingGroup|OS::Heat::InstanceGroup)\)/nested/(template/\w+|stack/parameters/(AWS|OS)::\w+)
  Attributes are read when asked for:
    - {path: (net.subnets|balancer.pools|policy.rules)/output_value, heat: '^\[\]$'}
    - (update|rollback)/stack/outputs/((child|parent).network/output_value/(name|revision_number)|policy.rules/output_value/\d/\w+)
    - {path: net.segments/output_value, heat: '^\[\{', ours: '^\[\{'}  # Heat lacks one made later.
    - {path: attributes/UserName, heat: '^"user"$'}
  that Heat gets wrong:
    - {path: (component.config|zone.availability_zone_profile_id)/output_value, heat: *nothing}
    - {path: '(pool.healthmonitor_id|\w+.propagate_uplink_status|order\.\w+)/output_error', ours: *absent}
    # Whichever of these Heat reads first, its Swift client has no URL yet.
    - {path: container.(Root|Website)URL/output_value, heat: "b''://"}
    - {path: container.DomainName/output_(error|value), heat: a bytes-like object|^null$}
    - storage \(OS::Cinder::Quota\)/attributes/(id|volumes)
    - {path: '\w+\.(snapshot_id|source_volid|share_server_id)/output_value', heat: '^"None"$', ours: ^null$}
    - {path: '\w+\.multiattach/output_value', heat: '^"False"$', ours: ^false$}
    - {path: 'server.addresses/output_value/[^/]+/0/version', heat: '^\[4\]$', ours: ^4$}
    - {path: 'server.console_urls/output_value/[\w-]+', heat: Cannot get console url, ours: *absent}
  is replaced only when its definition changes:
    - {path: rollback/events/(update_handle|aws_wait), ours: *absent}
  is updated in place:
    - {path: events/delay, heat: DELETE_COMPLETE, ours: '^"UPDATE_COMPLETE UPDATE_IN_PROGRESS"$'}
    - {path: 'delay \(OS::Heat::Delay\)/resource_status', heat: CREATE_COMPLETE, ours: UPDATE_COMPLETE}
  new `metadata`:
    - {path: 'value \(OS::Heat::Value\)/metadata/metadata/note', heat: first, ours: second}
  are numbers:
    - {path: container.(BytesUsed|ObjectCount)/output_value, heat: '^"0"$', ours: ^0$}
    - {path: (attributes|container.HeadContainer/output_value)/content-type, ours: application/json}
    - {path: x-container-meta-convergence-token, heat: *absent}
  lack the `location`:
    - {path: (net.segments/output_value/\d|attributes)/location, ours: *absent}
  An alarm that sets no:
    - {path: '\w+_rule/(evaluation_periods|granularity)', heat: ^null$}
  have an id of their own:
    - {path: '\w+ \(\S+(SubnetRouteTableAssociation|VPCGatewayAttachment|RoleAssignment)\)/physical_resource_id', heat: '^""$'}
    - {path: 'association \(OS::Neutron::FloatingIPAssociation\)/physical_resource_id', heat: *number}
    - {path: outputs/(association|attachment|of_user|of_group)/output_value, heat: '^"\w+"$', ours: '^"<id of'}
  wait for more of the stack's routers:
    - {path: '\w+ \(OS::Neutron::Router(Interface|Gateway)?\)/required_by', ours: address|floating|routes}
  description of a Neutron thing:
    - {path: (attributes|\w+.network/output_value|port.subnets/output_value/0|0/network|0/subnets/0)/description, heat: '^""$', ours: '^"convergence:<uuid>"$'}
  has Barbican's own keys:
    - {path: '\w+ \(OS::Barbican::\w+\)/attributes/[A-Z][\w ]+', ours: *absent}
  raises its `revision_number`:
    - {path: '\w+ \(OS::Neutron::(QoSPolicy|SecurityGroup|Segment)\)/attributes/revision_number', heat: *number, ours: *number}
  An `OS::Heat::Stack` is a nested stack:
    - inline \(OS::Heat::Stack\)/(links|nested|attributes/(outputs|disable_rollback))
  availability zone's `name`:
    - types/OS::Octavia::AvailabilityZone/properties/name/(immutable|update_allowed)

# What may differ in one stack's outputs, before and after a takeover.
taken over:
  changed by the cloud:
    - *serial
    - *headers
    # Heat may have signed it twice, and we keep the one that its guests were given.
    - {path: aws_handle/output_value, heat: &signed '/waitcondition/.*&Timestamp=', ours: *signed}
  documented:
    - extra keys
    - our own wording
    - Attributes are read when asked for
    - that Heat gets wrong
    - are numbers
    - lack the `location`
