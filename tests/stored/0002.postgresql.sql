CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.blobs (
    root_id text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL COLLATE pg_catalog."C",
    body bytea NOT NULL
);
CREATE TABLE public.event_cursors (
    root_id text NOT NULL COLLATE pg_catalog."C",
    receiver text NOT NULL COLLATE pg_catalog."C",
    handled bigint NOT NULL,
    failures integer NOT NULL,
    due double precision NOT NULL,
    until bigint,
    holder text COLLATE pg_catalog."C",
    target bytea
);
CREATE TABLE public.events (
    root_id text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    stack_id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL,
    action text NOT NULL,
    status text NOT NULL,
    reason text NOT NULL,
    "time" double precision NOT NULL,
    physical_id text,
    resource_id bigint,
    author text
);
CREATE TABLE public.installation (
    id integer NOT NULL,
    salt bytea NOT NULL,
    data_key bytea NOT NULL,
    processes bigint NOT NULL,
    purged_at double precision,
    timeline text COLLATE pg_catalog."C",
    CONSTRAINT one_installation CHECK ((id = 1))
);
CREATE TABLE public.operations (
    id bigint NOT NULL,
    root_id text NOT NULL COLLATE pg_catalog."C",
    stack_id text NOT NULL COLLATE pg_catalog."C",
    lineage text NOT NULL COLLATE pg_catalog."C",
    action text NOT NULL,
    origin text NOT NULL,
    status text NOT NULL,
    reason text NOT NULL,
    cancelled boolean NOT NULL,
    options bytea NOT NULL,
    structural integer NOT NULL,
    strict integer NOT NULL,
    created_at double precision NOT NULL,
    deadline double precision NOT NULL,
    finished_at double precision,
    author text,
    revision integer
);
CREATE TABLE public.output_links (
    producer_id text NOT NULL COLLATE pg_catalog."C",
    output text NOT NULL COLLATE pg_catalog."C",
    reader_id text NOT NULL COLLATE pg_catalog."C",
    operation_id bigint NOT NULL
);
CREATE TABLE public.records (
    project text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    body bytea NOT NULL,
    created_at double precision NOT NULL,
    key text COLLATE pg_catalog."C",
    updated_at double precision
);
CREATE TABLE public.resources (
    id bigint NOT NULL,
    root_id text NOT NULL COLLATE pg_catalog."C",
    stack_id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL,
    current boolean NOT NULL,
    nested boolean NOT NULL,
    action text NOT NULL,
    status text NOT NULL,
    reason text NOT NULL,
    policy text NOT NULL,
    unanswered boolean NOT NULL,
    requires text NOT NULL,
    version integer NOT NULL,
    generation integer NOT NULL,
    observed_generation integer NOT NULL,
    scaled boolean NOT NULL,
    repairs integer NOT NULL,
    signals integer NOT NULL,
    created_at double precision NOT NULL,
    updated_at double precision,
    implementation text,
    physical_id text COLLATE pg_catalog."C",
    alias text COLLATE pg_catalog."C",
    site text,
    task_id bigint,
    definition text COLLATE pg_catalog."C",
    fingerprint text COLLATE pg_catalog."C",
    drift text,
    inbox bytea,
    contents bytea,
    warning text,
    made_in text COLLATE pg_catalog."C",
    made_as text,
    CONSTRAINT progress_has_a_task CHECK (((status <> 'IN_PROGRESS'::text) OR (task_id IS NOT NULL)))
)
WITH (fillfactor='50');
CREATE TABLE public.revisions (
    id bigint NOT NULL,
    root_id text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    action text NOT NULL,
    status text NOT NULL,
    created_at double precision NOT NULL,
    sources text NOT NULL COLLATE pg_catalog."C",
    spec bytea NOT NULL,
    note text NOT NULL,
    author text,
    refactoring text
);
CREATE TABLE public.schemas (
    revision text NOT NULL COLLATE pg_catalog."C",
    oldest_neighbour text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.stacks (
    id text NOT NULL COLLATE pg_catalog."C",
    root_id text NOT NULL COLLATE pg_catalog."C",
    project text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    lineage text NOT NULL COLLATE pg_catalog."C",
    depth integer NOT NULL,
    action text NOT NULL,
    status text NOT NULL,
    reason text NOT NULL,
    sources text NOT NULL COLLATE pg_catalog."C",
    spec bytea NOT NULL,
    tags text NOT NULL,
    disable_rollback boolean NOT NULL,
    created_at double precision NOT NULL,
    operation_id bigint,
    parent_id text COLLATE pg_catalog."C",
    parent_row bigint,
    parent_name text COLLATE pg_catalog."C",
    owner text,
    timeout_mins integer,
    group_state text,
    size integer,
    cooldown_until double precision,
    updated_at double precision,
    deleted_at double precision,
    deadline double precision,
    rollout text
);
CREATE TABLE public.takeover_writes (
    id text NOT NULL COLLATE pg_catalog."C",
    project text NOT NULL COLLATE pg_catalog."C",
    until double precision NOT NULL
);
CREATE TABLE public.takeovers (
    project text NOT NULL COLLATE pg_catalog."C",
    moved boolean NOT NULL,
    holding boolean NOT NULL,
    claimed_by text COLLATE pg_catalog."C",
    claimed_until double precision
);
CREATE TABLE public.tasks (
    id bigint NOT NULL,
    operation_id bigint NOT NULL,
    root_id text NOT NULL COLLATE pg_catalog."C",
    stack_id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    state text NOT NULL,
    pending integer NOT NULL,
    successors text NOT NULL,
    bulk boolean NOT NULL,
    started boolean NOT NULL,
    interrupted boolean NOT NULL,
    attempt integer NOT NULL,
    deaths integer NOT NULL,
    kills integer NOT NULL,
    resource_id bigint,
    input text,
    due double precision,
    owner text COLLATE pg_catalog."C",
    site text,
    hook text,
    topic bigint,
    checkpoint bytea,
    released_by bigint,
    began_at double precision,
    ended_at double precision,
    agenda text,
    inserted_after bigint,
    retries integer,
    lost_workers text,
    CONSTRAINT counts_stop_at_zero CHECK ((pending >= 0))
)
WITH (fillfactor='50');
CREATE TABLE public.trees (
    id text NOT NULL COLLATE pg_catalog."C",
    project text NOT NULL COLLATE pg_catalog."C",
    last_event bigint NOT NULL,
    resources integer NOT NULL,
    public_url text NOT NULL,
    cloud text,
    credential bytea,
    good_sources text COLLATE pg_catalog."C",
    good_spec bytea,
    check_every double precision,
    check_at double precision,
    diverged boolean,
    last_revision integer
)
WITH (fillfactor='50');
CREATE TABLE public.workers (
    id text NOT NULL COLLATE pg_catalog."C",
    host text NOT NULL,
    pid integer NOT NULL,
    sites text NOT NULL,
    concurrency integer NOT NULL,
    load integer NOT NULL,
    done bigint NOT NULL,
    started_at double precision NOT NULL,
    expires_at double precision NOT NULL,
    suspect bigint,
    metrics text,
    schema_revision text COLLATE pg_catalog."C",
    gave_up boolean,
    suspects text
);
INSERT INTO public.alembic_version VALUES ('0002');
INSERT INTO public.blobs VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', '58b44919bb41fc2e28eadf063b1cc515', '\xfa5b5146a2733718f7256d9a62b59ba8f73a736a1c0d6b177c7e1dd68c483d5bd536c5f74c7e71616d8728adc4ca3a0c9b229f8cb9afb190bc2107581f224b84eb7a0f469764ae447c1094dc7d2a0597cf77ec3c279b9109cb7e2ed30e6f25d4d6a337fc384f3a9d256c8761aa63096e85e550b6737e73ba89d07107f0c4bc20fbc3c6202942f1a7e435ec7893182ddc3dbba09686d7ac157c76ba558c15629e9750a803281e98563a0a9c292fd9988d7940e44f1838b78b8c841ba1b66647fe7da1143e015956dc4a83267e80740d3ee115ce8b123ae2248f6fb1510b71aa1a9ca9c36e01bfe0521d0f0cb077ccc1810c0dd0c1ac1ac35a571e3b0f0da1ce78da9a21a2d75b1c3e7f1730dda297a69f2657605166603609b68ec580a3208c2b23a85a56a1469edad7e819b98b56dd5109cd2825fc1b659233f9647bc74850b3610765be685e5326170a2c956629b4c765255fbe72ee0406f911c796e27c7eae5d20d75c694206466a1f3e3a87a05c91239ab22f96ef00bae3517a8a8539da99edf7c438139b3ef2015ba8dead2f455e9b614aac9e58b603e1b167545dd0dd3cb6300d836645a896c9aebf9759b831df95ddeaf8c655a6f3a82caf9a578273c228e1652a76d0e5a62cad2416608b753c155d85c029b1313c5ffedf01f99ce806db3de488cea18b66edf97bebee3522a29288bfb388549c9cde22b82fbfebebec18d87776f41eca89960e78892772a34080cb503be77caa4c98a7a7cf73e1d0440b3a7ce2c39be5f90094bea92555935f3029e236c31f3da5e100117eea70913d850095927cca6c6a92cade3409b6807759a1dbb0ecfcce5c3bc1cc12bbf3156141159df2de97daad66d0b321418f11c89280a277a2a9624d48995061498de317bd7a9aa172db7f63b723bc3b2e09bd973afb19b5fb6c97cbc997ae382a2117aeb681e59d5075bd4fd6d21388f469511725b742691c9b1d02b88616f3f2dbf84258373dacc96c085188addd6998e443555cd5304d79c8603f34410570bfdd06626918b322ba899b9caec4c6b8e00280e9b4b67653cf9cd085b74904de82ec0e23f6a570bdd9b9c80cd3b25be9e8109d49c1059af67453dbb78a38b36bd7f471847bb9079f43b83c6b3ee7f1494f6b7820c8e583caf7d1ba85d02f1e6fd2f7b78809993a97ba38388d8cbbab11e79e3a33145415bb89fefbca0e7e441ab01ad180337d102e594771c02264dd0f7c194b5ff41bc64c730f1a93b711be932fff62b71bbe2aa3cd164cd2665c39d1a3cae0b3b0c5b46f903b6f142b428d1f22cc8454754c550181e0ad6665cb7275cf9b1cd7e86af6a6d71d94a38834aab2eaeb17ee5424c865c23b5c75f3ea2cf65db1ad677d2999edabbcd0f4c0e234cf62cf3332dd5e013beeedf639dfcc53fa18b4d48933d97f79b9fef35ee23fb6040ba5e353584bc8804b4321222766c4ceb333e46aa4f0992389999db5193e370e172c012d841165f6505dd7fb0774b2bcebe86ee2df20e0d6a70745146a470fccb6abfac89a2d9e818526f681e407d0e2ca91283317c85e6fc5fee7539bd2c095ac6d9eca2758e68a7f975057e1fd5631ec094eefd0a315472a002f40616cbfce976038bf928018888b9f0a850ae46c774d59ad51868ac55e4a60046bc8be00208887cd1489d4c5b128fe8ff9f6023253c3c92c5fabc496c9ea3480e206728461efaf8a38031b086162ae2e05e533ede9357c1f1f2c069cd5c80e50bb808b1e73a6043f9190a19e38f7ceba59640cd397b2f3bfa2f09b14718c92135269dd7d49397a0cefc045bffdb98b26e3216b678d9811d26355612bac8b9a4284cc1b04dcd99b849ed5a53566520a8274c18091474818d376d4a58199cd20481c78542254dc40bb3b545e74545890eab69802c0f62d4015d86a9d59d694a1d50bc1bce225f10238c1c4173551456aab88ccd02a5dd78f7f29100afe6f75530d2f9affd84f36ba552e4f5f2a5e3eedec0c41c96662fc9f556d54a8821b3acf27533b04b3818ceaa5e7b1b47dc14f474540d8eb4db72b5fe14e34717ee51c0e84c7063762123f8c4bc604b3257bcee2997fd7a6530c55a36fc6d2093f41095862b6dee5f99fd4392a203c518c9e221e1a62ea8a9caa07b946ed13e8d478c4bc');
INSERT INTO public.blobs VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 'b274785ed944370e7bc8d4dc61a5151d', '\x5c5fcffb689ecb69652f459036546bbc5d92be68d7e34b804af2ddf35e29d0fad32101f7f94fccf72a7f9280dcd3aa6e99a8b7e5b2ea760a284068b9f4d771956203e87f480c8448453526675552b5084e4723ea1b61876ca4234c0eaf7b1f52d9aa993065c1245527128f3d260e467d051bd787e6dc391be568094d9fceb3cbea24c503');
INSERT INTO public.blobs VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', '2b041e41226e67f9c3c6f685bec21513', '\xd5cf931b1ca06327590ff02afb253f8cab5347352fd202f2034b5bb33e33d25ff3214a7938e08aec143c6dd85059c086eb258caf0e4d2041455e5cdbac7946fc658dc734a79c2710bd7b5c4f10a6db8909e8edbef5aaa0cf27695c907ba4e7e8097246ffd2236334c7ef7708693bdb32ca42849e76c46ce92bf46b6c24560c595ce621846da434f53a0dd60f82e154cc004869ce0c8400f8c7a6b3e4dd70');
INSERT INTO public.blobs VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', '5593d5b8138c49a759bb33f44c3cb16b', '\x25fd3f65a1586075f35338f0b2383d8c357899e31678bc69d4c05b435c8f0d2964ec31453ac5c820b030a2729a82095d66a53b3417c18139c4c82242217980f3a5dcc0ec2e895bfaf48a076432423bfdff3724137293acae05c3b74cca35a456b3ded9b104f7502b95f0b9ae3fe8a437ace5a11f04f949ca2e05e749e28c1c62daff3dbeb2f012069090a33f12bf997e0af69ac5c5d9c18afecc677d1c97dca11af38a4067fa2c4fcf4ad2104ad353592bdc51033601aa8e55f8a696fdd70ac0ba690a906a5bcfb16be5153adbc4b5d82d385df41363ec03fa3c2b301a265364184461e3068912625a193f576750e1609c6b8aa105f9c3ca820bdb9259395f2582cebff6f1d21f5f18f64ebeb9b5c7a19ee775fe2736f2c15ac1d332f8c5214755172249b8218debaf32a06688a00053102906d24844fc28547aa89227c5722b1e33e265738368887ec2859ece01392e92e5c3fd565207daec970b9bb38bb3fe11328b6276f9eedb6bbca0f57e306852b0d7cf9e5866580bacfaa3a1df2280a9f0280a1b5e48f3d28f9a00d871d4a7942603f5372367fa840df0ce695e46437525750f7f6fbdde55ef1e6feff0f2d656d050cee5493dbd1ca8aa971ca910d73c0ce44f3a96f94e26c567fca3423072b600e87aefc371a962059d8ed7feab3dc939011984fef7fc9eb2dd915fa5293726683578aff36c1dd1ded308ea2b10eb5708b83612da08b7b52aa580358e3d8f455a12a13c5fa6468585c1c4a308e15d7c2a8fa4deb8b06abb927d7caa2bd24a1c516ba48117e2ae631b91f2fec2d3d7e11dd82da2932ab17bad5b24f343cf1b5baa745d6be0043bb2933e4c875818dda50d8170d348bf0448921232fa7713f81fac69df39e64f823c1646f0770f3607b3362227f3d6d13cf26ea21fba07a7645fe5bcbf38083eaac80c680946e61e52d2b5852fc64fb85f329ccd871b9abced27584f618a2f26825cf907e260f8faabc617d7f9796fc7f76eb7007cccf409da2af6fa81cf4eda94a276d90156abf8393086055dcd6afa064559a07f15643b9c32b3256b50c1f0bb64c2e350363b33ddd7488b1a5f6dd49cc35137a78dfd2c0fbbd8aa3c41f6d90c81178b6bc1e440191ad911feab9f48eb005ad8db76b5bf56509f4bba69c3c2a375c71b1bc6183b917aaa59c274c0db5f636cd4cab4e2294ee56888fda33b9a639e4b4647f433a9581b51a95d73d827c69bd7e9c21c34a4bbac423253dba2c73566b15cfd2a81e3c05a71aefb6f87b4c8c01c87a73c5142ce8ad9fd6c28a60a5a6880c6b9fd761e89162d141987a92caae50aeaa52057c24cdcde5a50520de8da8c71d4f56475af961277fabff1839ff7a6f74eab9041723805d950272d63723de4bc7bcbc197ae163e89200712da50c703207a81182c817babbebc1b78ae22909587c6af3c36ce320b315e02d21f33432b17b85e4c582792fd677513e56a22254d1b707cda8049e26952cbe43ef8844d7dfb98652b35c9746a9d9c381782b57207047fc707696334e4a8037afff85eea79d6b00a25d06d388c0eeb0f75e9925045a4e59cc7515cf50571fb9b4a5694990e784b7cc62b3fe64bf6d8ace2e6eec8c2b988aa31b85661cbdb990315d41650e4ae6b2422165bfb0eb4bf98ebb10ac89ec2e8e686b02ebf51d530d251769a192bd0a38a55f4db844934a5075a2585467534ddb428d8c3723f28ee200d092a387d1bac6f7ff4a4b1aedd0ba49072e5521b72e19a1a2b6eac7abf4b12d693b65ab09b4876f605c7b7aa81caeb361e777c73aa4febe3ece36497a2ef4f33f8ecec4d8674e0e808e9fe5f7a0875141d0d11a5d1de86d55205e493337f1a17e7cd3dac2015faac19ec616b7a96c384493a41328c3dad70876de74ef96bcf3697047dfe716ce5e275cf6854e8f982a7fc82fd14d698ad20e4a14ee4130beff54492b556deb563a254880805654105dd79dfb92b4d20c7c595e5749ebdb5d5084db7befcbe8ef09bb355b6103b7f40463341c9da7c7ddb5a1ed08f2c45570edf121cb057189c9be59b08865cb1e9fa8be1d9dcf0672fe78234623349560901fb01f3fee6684fecfb2d649834456d8763c86d8877ddf61074575c126aa06cc4187894c3252544f72c3e9c481fe0e948ea96f3cb60202a65ca01bf8672f218a7ffe51b4af99134dd351b8abb039c7344fd974eecbdb546333b32fd649dc3feaf85993d8d28a30811f0ff4ab6ba9c55963cd2b7aeaba35e8e098ff6328c1b2c6cc3057e673d');
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 1, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'stored', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483163298.1128778, '59f789bc-ee76-45ac-8e55-de8c40b56c95', NULL, '{"v":1,"user":"admin","road":"heat-api","request_id":"req-0b014bb9-d1d1-4580-9d0a-b3a2185bbc5f"}');
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 2, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'salt', 'OS::Heat::RandomString', 'CREATE', 'IN_PROGRESS', 'state changed', 1483163298.6642337, 'stored-salt-u5vgjdu4dcd7', 1099511627791, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 3, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'salt', 'OS::Heat::RandomString', 'CREATE', 'COMPLETE', 'state changed', 1483163298.6642337, 'stored-salt-u5vgjdu4dcd7', 1099511627791, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 4, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483163298.8388293, 'stored-replaced-36skfejjop3t', 1099511627790, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 5, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483163298.8388293, 'stored-replaced-36skfejjop3t', 1099511627790, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 6, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'gate', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483163298.8388293, 'stored-gate-bwrminquxl2b', 1099511627789, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 7, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483163298.8388293, 'stored-gate-bwrminquxl2b', 1099511627789, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 8, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1483163298.8388293, 'stored-pool-zgexelfysbv5', 1099511627788, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 9, 'b65cdec7-e45d-4a3b-af62-52ad81ae8525', 'stored-pool-zgexelfysbv5', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483163298.8388293, 'b65cdec7-e45d-4a3b-af62-52ad81ae8525', NULL, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 10, 'b65cdec7-e45d-4a3b-af62-52ad81ae8525', 'wuu4nvgbuzdn', 'OS::Heat::None', 'CREATE', 'IN_PROGRESS', 'state changed', 1483163299.0821052, 'stored-pool-zgexelfysbv5-wuu4nvgbuzdn-yxeezo6ub4fr', 1099511627793, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 11, 'b65cdec7-e45d-4a3b-af62-52ad81ae8525', 'wuu4nvgbuzdn', 'OS::Heat::None', 'CREATE', 'COMPLETE', 'state changed', 1483163299.0821052, '6a576c44-efd4-48ea-ad41-2e66b8db0deb', 1099511627793, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 12, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'slow', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483163299.1327033, 'stored-slow-g6f25niacepx', 1099511627787, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 13, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'slow', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483163299.1327033, 'stored-slow-g6f25niacepx', 1099511627787, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 14, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1483163299.1587214, 'stored-group-jgkvd5mhoxhh', 1099511627785, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 15, '07736753-f61b-4585-afe2-933b2477eea9', 'stored-group-jgkvd5mhoxhh', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483163299.1587214, '07736753-f61b-4585-afe2-933b2477eea9', NULL, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 16, '07736753-f61b-4585-afe2-933b2477eea9', '0', 'member.yaml', 'CREATE', 'IN_PROGRESS', 'state changed', 1483163299.223234, 'stored-group-jgkvd5mhoxhh-0-rcth5qpqnl7n', 1099511627795, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 17, '4f80988d-2c38-4c6d-a5d0-ab3ee88162ea', 'stored-group-jgkvd5mhoxhh-0-rcth5qpqnl7n', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483163299.223234, '4f80988d-2c38-4c6d-a5d0-ab3ee88162ea', NULL, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 18, 'b65cdec7-e45d-4a3b-af62-52ad81ae8525', 'stored-pool-zgexelfysbv5', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483163299.223234, 'b65cdec7-e45d-4a3b-af62-52ad81ae8525', NULL, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 19, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'COMPLETE', 'state changed', 1483163299.223234, 'b65cdec7-e45d-4a3b-af62-52ad81ae8525', 1099511627788, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 20, '4f80988d-2c38-4c6d-a5d0-ab3ee88162ea', 'line', 'OS::Heat::Value', 'CREATE', 'IN_PROGRESS', 'state changed', 1483163299.4942605, 'stored-group-jgkvd5mhoxhh-0-rcth5qpqnl7n-line-ymedjjripjyh', 1099511627797, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 21, '4f80988d-2c38-4c6d-a5d0-ab3ee88162ea', 'line', 'OS::Heat::Value', 'CREATE', 'COMPLETE', 'state changed', 1483163299.4942605, 'stored-group-jgkvd5mhoxhh-0-rcth5qpqnl7n-line-ymedjjripjyh', 1099511627797, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 22, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'IN_PROGRESS', 'state changed', 1483163299.514289, 'stored-grow-xphttxt4i24w', 1099511627786, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 23, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'COMPLETE', 'state changed', 1483163299.514289, '7e348c46-b38f-406b-ac48-0da03ac0ff6c', 1099511627786, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 24, '4f80988d-2c38-4c6d-a5d0-ab3ee88162ea', 'stored-group-jgkvd5mhoxhh-0-rcth5qpqnl7n', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483163299.660436, '4f80988d-2c38-4c6d-a5d0-ab3ee88162ea', NULL, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 25, '07736753-f61b-4585-afe2-933b2477eea9', '0', 'member.yaml', 'CREATE', 'COMPLETE', 'state changed', 1483163299.660436, '4f80988d-2c38-4c6d-a5d0-ab3ee88162ea', 1099511627795, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 26, '07736753-f61b-4585-afe2-933b2477eea9', 'stored-group-jgkvd5mhoxhh', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483163299.7314644, '07736753-f61b-4585-afe2-933b2477eea9', NULL, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 27, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'COMPLETE', 'state changed', 1483163299.7314644, '07736753-f61b-4585-afe2-933b2477eea9', 1099511627785, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 28, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'stored', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483163299.7578464, '59f789bc-ee76-45ac-8e55-de8c40b56c95', NULL, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 29, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'stored', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1483163299.8684554, '59f789bc-ee76-45ac-8e55-de8c40b56c95', NULL, '{"v":1,"user":"admin","road":"heat-api","request_id":"req-6fd8284d-ecfe-4c00-adb0-72f68bb7c793"}');
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 30, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'Replacing: its type asks for it', 1483163300.0520947, 'stored-replaced-36skfejjop3t', 1099511627790, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 31, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'COMPLETE', 'state changed', 1483163300.0520947, 'stored-replaced-36skfejjop3t', 1099511627790, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 32, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483163300.0520947, 'stored-replaced-hl47btf2uwpv', 1099511627814, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 33, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483163300.0520947, 'stored-replaced-hl47btf2uwpv', 1099511627814, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 34, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'UPDATE paused until Hook pre-update is cleared', 1483163300.0520947, 'stored-gate-bwrminquxl2b', 1099511627789, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 37, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'slow', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'state changed', 1483163300.1689534, 'stored-slow-g6f25niacepx', 1099511627787, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 38, 'b65cdec7-e45d-4a3b-af62-52ad81ae8525', 'stored-pool-zgexelfysbv5', 'OS::Heat::Stack', 'UPDATE', 'COMPLETE', 'Stack UPDATE completed successfully', 1483163300.2252462, 'b65cdec7-e45d-4a3b-af62-52ad81ae8525', NULL, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 39, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'pool', 'OS::Heat::AutoScalingGroup', 'UPDATE', 'COMPLETE', 'state changed', 1483163300.2252462, 'b65cdec7-e45d-4a3b-af62-52ad81ae8525', 1099511627788, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 35, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'pool', 'OS::Heat::AutoScalingGroup', 'UPDATE', 'IN_PROGRESS', 'state changed', 1483163300.1211684, 'b65cdec7-e45d-4a3b-af62-52ad81ae8525', 1099511627788, NULL);
INSERT INTO public.events VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 36, 'b65cdec7-e45d-4a3b-af62-52ad81ae8525', 'stored-pool-zgexelfysbv5', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1483163300.1211684, 'b65cdec7-e45d-4a3b-af62-52ad81ae8525', NULL, NULL);
INSERT INTO public.installation VALUES (1, '\x7397eb1792aac25c0be499820e4c12d4', '\xae77590e901b7b612b15790b0bb725583e054d2f6aa74da821a7f4425441dd9751ed5fd166e7eef2a1142bb354fd0214308c589494d4021262454e4dd8db9dc574e28f47d56f21482c153ec1291fc0a8ff2628ec44294215a1262167', 1, NULL, '00000001');
INSERT INTO public.operations VALUES (1099511627776, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95/', 'CREATE', 'user', 'COMPLETE', '', false, '\xd1522c5f645b3c768934c673597a85764228f2bac0c4c49e28947fe8a37750c1123c54', 1, 3, 1483163298.1128778, 4636763298.112878, 1483163299.7578464, '{"v":1,"user":"admin","road":"heat-api","request_id":"req-0b014bb9-d1d1-4580-9d0a-b3a2185bbc5f"}', 1);
INSERT INTO public.operations VALUES (1099511627798, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95/', 'UPDATE', 'user', 'IN_PROGRESS', '', false, '\x51a6f75587efef5f94f4b7a17781c184ec7e96eeb5160d02572a7577621117197d4a4166f212b4fc4fddfdf4fce983e337300c0a4f830c67331632a32476781f4581928d84e5dc6ff78f7ca1fd46aacb503bd5aea61bddaff7e4778b39d17c34d339a09c3cd4143710bfec3a524a576872ab2b18a5aab3b59601357af109e1f0a3dd3ef2b8ff7fae32afd659ad6d127b157a1a1a0d79cfca7ec0ead18c67f1e040dccae94e950e783c390b6735137d769ec7104bf14c14afdb06d4252d6642107e06ee029eb9f80e168c61eab497807d4442ad5c0570e3546dfd2130da385f90b7754cc712d1492675bdb65bacd3bfdb0bdeba499c81a1eaed22859e07ef145a5d0af0410d1a3357505c7871f8c9e421b6229bb235b8535b4f1dd350d5c7dd272f5facfdbe0c7c5f17a3f2fa9f3246fb2e3ab7ced4869af0218acdaee65bdadd07789b79e2d65317fe981c35aedba495d5f57ecde8f59b565dd3d1bed869a0b2b314b0da178ce1c1abe837b3578ff813b11bd5ead9bcd62dad79f2f4766ad7508c1050b035865e9f59bad8241c3e8a71b306c852e9', 1, 1, 1483163299.8684554, 4636763299.868456, NULL, '{"v":1,"user":"admin","road":"heat-api","request_id":"req-6fd8284d-ecfe-4c00-adb0-72f68bb7c793"}', 2);
INSERT INTO public.resources VALUES (1099511627790, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'replaced', 'OS::Heat::TestResource', false, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 2, 0, 0, false, 0, 0, 1483163298.5494366, 1483163300.035629, 'OS::Heat::TestResource', 'stored-replaced-36skfejjop3t', NULL, NULL, NULL, 'da13131b915f11c6196d384c9956d045', NULL, NULL, NULL, '\xe610b6d28fbc6c239c93c3319cf3ee5135c5f10e5215a87396e319725e46e614544434a7bc6a4e6484429b0d03f528ed91b30d39caac5c0996a36bd6366142ce8f90672e870e325981cd16aa2b955a631aaa4f8eec6066e4dbfffef7d1c47cdee19c73ae21aa1a8854db74d6c508599a849d7b8869599730adb2cfcd95498a931cdd6dbcbc55eb22e16943810e9b3001fc3ed2569e416fdbd8c7e6fe8298ecad511865447155601fdcb308952b43d885f4d999fc30b0ecfe010f461c9f95e07b0c72f0e3be7debed4b596b8f99e07b26b228bcbfc53cb878646cd28ff80c348b9b74b3a29b9cfda88a6ec8813d7a847d25adad59703d2002c404e6801d10fa259a6b5bd1194a5d594804e90ff9f6cf6e01', NULL, NULL, NULL);
INSERT INTO public.resources VALUES (1099511627789, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'gate', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483163298.5494366, NULL, 'OS::Heat::TestResource', 'stored-gate-bwrminquxl2b', NULL, NULL, NULL, '65f4895666924e6e20c1fff10045b4e3', NULL, NULL, NULL, '\x6d14e51272a4b76cbe350fa46aba34c10b4acd5380875b601a0b7e7190401818b54f847165a47a0821b943390ca6030e592776ec300b72c2dcc63d79b09f625d61eb5f7749021b3fca32ba1804a4931674c237fd459b44e351239324248c15d433b561f56b694a727574795821eaf192c3121946891dba664ee381a020a8b9730ef13dcf7a06e802b1e7bf1e0912850cc4b41cb702117e74346eeeb93d31c64af69ce230c2696175cfd6dbaed404bf048f034242336cafd6c9c8bf6311bffb9e9c6acf8fd0f57fd1c07814336b04fc7e73d755cab6fb2b2b13982b47f6ad3e35f6cd9a4fddada96e2ce1e517d6a858229f0cfd49138afc52d743ac1a793ef1d243af531ccf15369c9ea152dfbafa7a2487ff', NULL, NULL, NULL);
INSERT INTO public.resources VALUES (1099511627786, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'grow', 'OS::Heat::ScalingPolicy', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627788":1}', 1, 0, 0, false, 0, 0, 1483163298.5494366, NULL, 'OS::Heat::ScalingPolicy', '7e348c46-b38f-406b-ac48-0da03ac0ff6c', NULL, NULL, NULL, 'dcb2de13b7729dd3ac0e51f733795168', NULL, NULL, NULL, '\x5c840155340f0dff93ace9048ff072a7fe26c90ca56fb776e4fcaae109a7e77273ce7f5bb5fb90a39090f8e15f2cfd6762679fa4331424a40c08edb22160723b7bb345fefbf33ffa53fc8a515f4d633a79d31159ad63ced70d9d0e35b7feecf4e5842e010996fd4d48a95ebf57b7896625bc3a4e09360c4c480dfa458cb31803dfaf389743d5689550c70ab80a4a5d1f483e1a39e0baba471420582828ad98a2b2068891162c73f4d08a1b84d8a8699345d0a736ecf08a5015984f17172d0c8cf77cda680c0928ce9177a0106f1310d6155c2c09f7a96fe5bef9f00dc84f161407502a272d32de58becf83d798f2f2ef01d2e755a0a12a37a6b12ec8b3c963e7af201d321b6cc7c8d3298ec3004a665e2abef8445bd1b3d8b7e1a3ef1dc3ce56f689c56b915f2dbd7b2bad58104edda317d5065b3e1e4f68150734ff0140f012d3ad81eb35aa0f4b89ce6ff6ec430409a8bc3b53b79e9cd59e8578ae61c8205050e550887c0fda830f634cf5c066e0e21037807062194eb51c615023984bd16c3da5db9a687dced4a4784fbf64232813aa4eb5342d5b883b9b046a1dcb773870c5482b214be58ee527f46d2622611ff83c083e5c724d310191aed773a9196d9bfdb84873569a4d4e9c1ad482d45808590467275cf018f1a3115a9a64fd23a707ed1ac90887ae3f8860f754f955d0e712b8b290777c285e79c977145e2682c0f86d986c1776fcde32d3a021ce56ce08380449b66ca3c429c449c3003d22ac97cda8f1b040492b76e205b7dc6f2988', NULL, NULL, NULL);
INSERT INTO public.resources VALUES (1099511627788, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'pool', 'OS::Heat::AutoScalingGroup', true, true, 'UPDATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 2, 0, 0, false, 0, 0, 1483163298.5494366, 1483163300.042786, 'OS::Heat::AutoScalingGroup', 'b65cdec7-e45d-4a3b-af62-52ad81ae8525', NULL, NULL, NULL, 'c3d85a88a3e5e124ee38354e6c555f7f', 'b19cb21ab1bce390a7129e84da950ed3', NULL, NULL, '\x6d478955cad904661c71878aabb41c70c7bf1ad67f334ed8d471349a82abb8cd6bd8ab4ced7481059c7168988c6fdd2b4d4b99fc1d3ae728a785881e679330342cd88bc261215322ecfc1807e70a5ac17ac01aa318594586ad8bb76ba16597a2ae0bd22a79e92aa882a8d44642b256dab16cdfd2b6e812cb35bd843c749826d03e5b11a734babb0819522bd0afe7a322820a4b42cdddb4374d91a905c3d566269ac47f73202e5975fe0a209c7bf0c668c8683cdf32bc790751f4a0f3372d669ca7b93c875ed817bacdf1b06f0fde588be0e614740c29176d64e91eb15a552f0360401d8d', NULL, NULL, NULL);
INSERT INTO public.resources VALUES (1099511627791, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'salt', 'OS::Heat::RandomString', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483163298.5494366, NULL, 'OS::Heat::RandomString', 'stored-salt-u5vgjdu4dcd7', '6531737a1bb4646499c349b86c05f211', NULL, NULL, '5115169d2fc2bf6c39fbdb7c9b73f3c0', NULL, NULL, NULL, '\x5948f55810a41bd7c9788a28132b2b8ba57c6118f5e4a19f81b943933844154abc8b768f46029d9882e1aa12bb4979107f3dbf1d80d9dd2ac177b5d2e3d3e96f2c4afe0810bdba2275af3294a36b8ed5471d7c0715d7d9d976f5b68ee30a4a1b1102ec939b6a6646704d64c2d195ed22dbe973f078fefb676a228ac22c438e2fc3b61a48a4855eed1d6be2beff0d8c10b609b1dcaa88998a6671e8cc8b0852a3886ddc55fee7a814d1f98fe1670de438709323ba0a8c504494425bfd12f39d1827ca20680fd5333b2936d1ee0600e5ce07ab1645cad44c328a9b9caa3d8bbc4f4bc497dc5ae35715e5adfa7769504cf2d59bcd8ec026bc7945d79b0af83e355a7bca728cb65cb48167180b0a02e5d1560f37f61ca7fa3c66db594e3948eeea9605775f61436ab96351ff55', NULL, NULL, NULL);
INSERT INTO public.resources VALUES (1099511627787, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'slow', 'OS::Heat::TestResource', true, false, 'UPDATE', 'IN_PROGRESS', 'state changed', 'Delete', false, '{"1099511627790":1,"1099511627814":1}', 1, 0, 0, false, 0, 0, 1483163298.5494366, 1483163300.122401, 'OS::Heat::TestResource', 'stored-slow-g6f25niacepx', NULL, NULL, 1099511627805, '83080e03f5b2073f4214753697eca156', NULL, NULL, NULL, '\xfe3498ff60549c49951ef0eaa530e2df31ecd1063c547eb4e507478e6b68ac74fd3f4cdecc13bf323e28ad76015d483c31f0450acba27ee5ac2cccff1bd3dfe0d170fdf490cd90e4fff64ea196917e570b1443a6573eeffbd7cae2bbfff6ac0c81a92bceec045ee4f1ced6b0ce54cac2e6ad19c26effbad40b51d7ff13215ffebf6911bf48a783c1abe4b3c4554d972f805f3b0e86d00e0c863d3e70f43599cda38da95362f6900ccf9611b0b896a6af524135776ea0780367fab20ed8865ff8a9d617b1554bbfe24e15b707a948d1a2ad81d528e1dbb6dd03ecf461b15342f881af7e0ab7422cbaf44b8c209e3c2c064c5e79a361146fbe9608d2e788d6233fafba90e0b99068405aa1a23bde0a2b681694f13826ff09969a7d42348e8b626a548a29899300d86132651594dadd54e0505b9c5dbe4d', NULL, NULL, NULL);
INSERT INTO public.resources VALUES (1099511627785, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'group', 'OS::Heat::ResourceGroup', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627787":1,"1099511627789":1}', 1, 0, 0, false, 0, 0, 1483163298.5494366, NULL, 'OS::Heat::ResourceGroup', '07736753-f61b-4585-afe2-933b2477eea9', NULL, NULL, NULL, '79c7b4ffc355881a3f1edfba813340e1', 'd24094778c0053a9f5a54a346f9b9db2', NULL, NULL, '\xe53743c7d2b74daaf7c42487ed911c647132718890671f959221e74641d1d9601196fa2d5e9e0ba6926e4071798972960f88cf9bb6520fc899a8ea9a16672f0f55f28aae053ebfe452a9b96b366d2a2ebce26ad43803eba5b9dd3fa5934635032b587b7c4c3501bf20985f6b80bc9622ea100e302d8b81fa39157cf42a00e808d32f117843858105bb990079b3eb0bda1b9809597d2e9422b8ba4a94f7ba74170c84acf0dd5590a3814d3947c622e08158e3bb03497d12c2a012cc39e2edc1a0169bcf28e54b13f3b3323517258c63c9bb708de428fb9d8215fd2b0132fe9299d585eeec7c4dd5ab8dd5cc31b97f6ca9e4bd7ed71e8eb29261b2654c1f5ce10ef8b96e1ed6c91851ad4bd11e2ba313389380baa6458f', NULL, NULL, NULL);
INSERT INTO public.resources VALUES (1099511627793, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'b65cdec7-e45d-4a3b-af62-52ad81ae8525', 'wuu4nvgbuzdn', 'OS::Heat::None', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483163298.8242888, NULL, 'OS::Heat::None', '6a576c44-efd4-48ea-ad41-2e66b8db0deb', NULL, NULL, NULL, 'b274785ed944370e7bc8d4dc61a5151d', NULL, NULL, NULL, '\xe05071db1dfe86c27b451257b9cd05724b221dff64f510488fd80c1be507d7e4a919cd', NULL, NULL, NULL);
INSERT INTO public.resources VALUES (1099511627797, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '4f80988d-2c38-4c6d-a5d0-ab3ee88162ea', 'line', 'OS::Heat::Value', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483163299.2084997, NULL, 'OS::Heat::Value', 'stored-group-jgkvd5mhoxhh-0-rcth5qpqnl7n-line-ymedjjripjyh', NULL, NULL, NULL, '4cb2da2623adf4c1c3e7541de021fc95', NULL, NULL, NULL, '\x266f29e9804b3d27eca438671a9814b49d7ca8a45ed5130b12072c5d5728d5246b221894dea7b2c9804f55c5ebd744591bc3349c892a912bf430970752527ac48eee981b4871903b55ec8136b88205476bc189fc266337e5eebc7ce92c44a0c4575adb971e53d78aea3172e1396151245a9467d4664c018c833018dc8b20a7cedae01eedd0b7ff934548bd57', NULL, NULL, NULL);
INSERT INTO public.resources VALUES (1099511627795, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '07736753-f61b-4585-afe2-933b2477eea9', '0', 'member.yaml', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483163299.155076, NULL, 'template', '4f80988d-2c38-4c6d-a5d0-ab3ee88162ea', 'ca2b25281ff3f8b592ec5c1c7ab9a207', NULL, NULL, '2b041e41226e67f9c3c6f685bec21513', 'a5ebe90f3e183676823121fdf55943a4', NULL, NULL, '\x47a3df65306fafb1b912fe4130583eae71ed9186d9a3d7b8454bdcf94a432b31f5fa3a2e49f80908381fd02ddc62f6d1a331bae0116524776439cfdc699c03f3cd149971ab3ac30ba8faefb9c04eddef2aee79ff3bb77221c0079547c394aa65af1e9e94253c4127d098c3864a948ff2710dee12a213f53bec94d2c8412d65701ee435fcfaffdba5a59460d9014a1cce1baeb320e0ba1093c882f04ff6879151d7797a74ba12663477642caf9ca8aceb2865339efe0a3e8b30259b1e3ddd89e3c1388e9701e152060c18c717b843c1b598a5ae763588600333dffc13', NULL, NULL, NULL);
INSERT INTO public.resources VALUES (1099511627814, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'replaced', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483163300.035629, NULL, 'OS::Heat::TestResource', 'stored-replaced-hl47btf2uwpv', NULL, NULL, NULL, 'b38fe3770f530e1e28c2176975533f10', NULL, NULL, NULL, '\x918b9f8a4965a3b3a7da099ec39ff01bc88dd717d7b63a98043ddb68de836770b76f7020a081c2d17bbb128ff47ecc667cdb897da1de0774cb3ea1aa483a3577f89b42fc2dc299bcb50899b2c35c3e8f2f513e0ab864f5f6a8dbb3d11e83551207212a429b34fcec376098e574b4e4d26a0a40a7afc1ac229d18212911a07aadecd84c870bc8f1933dace3fd05825da051694b7b752a7dbc8129353b6b41b6ea43ccdeb7b5082271b949bc7bf5d5722c9d0fed7caf7398684a8beea635a5d6249642c2cfe9e1cc950a577492f9a295089841de6c1ddcb4e86f7dc47514f6f7e88e7a1c8b57339ecf532967347d2770b69eb66854ef568fbe9b41488041371449afd7272d14178781394c5924f1b6a49cff5ca30b6d3897d56f59c169995f7909065873ae9b', NULL, NULL, NULL);
INSERT INTO public.revisions VALUES (1099511627776, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 1, 'CREATE', 'COMPLETE', 1483163298.1128778, '58b44919bb41fc2e28eadf063b1cc515', '\xd6e5da01ae7b70a51686ff44bc410e47d34804ed54d9441082585ba081d8216c7fb0ad9e7f50f1fce68f2cb239b59c8817dc1524436023a7a3563f7e0e856df42cdff62b34254fd52535966cc577c99ba46ced13409ee764bc90557b9f57289bdfeb759e228e59d74bd1ff4c89f089334075c9ee59604800095186683702ab4f49b5417e60426e5c0f03785a22bc8c52636b431cd3e5fc006b3685276ec1cfc0fb90438e9ce736', '', '{"v":1,"user":"admin","road":"heat-api","request_id":"req-0b014bb9-d1d1-4580-9d0a-b3a2185bbc5f"}', NULL);
INSERT INTO public.revisions VALUES (1099511627798, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 2, 'UPDATE', 'IN_PROGRESS', 1483163299.8684554, '5593d5b8138c49a759bb33f44c3cb16b', '\xe83015a9187ba4443a718f4ed80df496e8b03c06d3789b2c2ee6f988adc6c469fb239204ffb00fb42d1e3a627e1c98567d57a825f05310f34e61526dd3f498f7d4a940f79156d0eef73eb2e164157a897582eb70bf3c959a7a685edd1b1d81795a6ae6be4426ef9e5b422df9226c7d09880a4d11a311450312ffcb70aca73eb972480c3f159e5ba0325fc5062e134b00f640edb245a106b6f30667122e844f7a3b06ee79aba15e', '', '{"v":1,"user":"admin","road":"heat-api","request_id":"req-6fd8284d-ecfe-4c00-adb0-72f68bb7c793"}', NULL);
INSERT INTO public.schemas VALUES ('0002', '0002');
INSERT INTO public.stacks VALUES ('4f80988d-2c38-4c6d-a5d0-ab3ee88162ea', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'admin', 'stored-group-jgkvd5mhoxhh-0-rcth5qpqnl7n', '59f789bc-ee76-45ac-8e55-de8c40b56c95/07736753-f61b-4585-afe2-933b2477eea9/4f80988d-2c38-4c6d-a5d0-ab3ee88162ea/', 2, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', '58b44919bb41fc2e28eadf063b1cc515', '\x2a4368d8c9e419a195762632d66b2ee63a61a80c7f6c33667231aaa02e01eac54849f8eca5373116fbe81284a77590c443ae97f3585c0b649406d24de5c34eca448c44e3c08c3ea0564403140c991dd62119c47e04798a1c9de6ece9aad8610438a14013a7dc2536a03f99628ec2fef825312abe0882d6b3659d5c4a7d1238046a0d17ea436948dda1acabaca90fefe2cfbf1c9d6c230459eb4c8360633535febdc4468f11290f8079c50be18b731007b5b3774efa94718f64eff8ae94eb04ea9f8ba8e6afc2c71b22e4ba1fd9ea3ee3753cb65f76142c465a7731f98fddbe3285e3f1226403f6c58e83c742d5', '', true, 1483163299.207934, 1099511627776, '07736753-f61b-4585-afe2-933b2477eea9', 1099511627795, '0', 'admin', 52560000, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('07736753-f61b-4585-afe2-933b2477eea9', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'admin', 'stored-group-jgkvd5mhoxhh', '59f789bc-ee76-45ac-8e55-de8c40b56c95/07736753-f61b-4585-afe2-933b2477eea9/', 1, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', '58b44919bb41fc2e28eadf063b1cc515', '\x0e04df268b85dc63ea6d9fec5fd32fb09383935745a73f220fb6deb85aa9b0797a642db73a939767c83c9c5b47f57418f366e70bc0b2ad3a1cd939dbe3c6e17146aea2e6f2cd3bfc3f715c3f44e64c0e15ed5e6c513c623ca5620bd44f9f7964f4e7b05ea03712806d1f0af6754cf61b', '', true, 1483163299.151493, 1099511627776, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 1099511627785, 'group', 'admin', 52560000, '{"v":1,"member":"2b041e41226e67f9c3c6f685bec21513","files_digest":"fd18d98823369bbed02c5931d2c720ae","settled":true,"count":1,"planned_by":1099511627776}', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'admin', 'stored', '59f789bc-ee76-45ac-8e55-de8c40b56c95/', 0, 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', '5593d5b8138c49a759bb33f44c3cb16b', '\xe83015a9187ba4443a718f4ed80df496e8b03c06d3789b2c2ee6f988adc6c469fb239204ffb00fb42d1e3a627e1c98567d57a825f05310f34e61526dd3f498f7d4a940f79156d0eef73eb2e164157a897582eb70bf3c959a7a685edd1b1d81795a6ae6be4426ef9e5b422df9226c7d09880a4d11a311450312ffcb70aca73eb972480c3f159e5ba0325fc5062e134b00f640edb245a106b6f30667122e844f7a3b06ee79aba15e', '', true, 1483163298.085563, 1099511627798, NULL, NULL, NULL, 'admin', 52560000, NULL, NULL, NULL, 1483163299.8684554, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('b65cdec7-e45d-4a3b-af62-52ad81ae8525', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'admin', 'stored-pool-zgexelfysbv5', '59f789bc-ee76-45ac-8e55-de8c40b56c95/b65cdec7-e45d-4a3b-af62-52ad81ae8525/', 1, 'UPDATE', 'COMPLETE', 'Stack UPDATE completed successfully', '5593d5b8138c49a759bb33f44c3cb16b', '\x7887a9946fa0b643dbe8dcbd95aa13dcfba836b08b4edbfc11ed901d75fb5a39740e5dbc20a5b4731436c84ea83d07761deebf795cfa707d30ac752058d656d6d3b1d29c6927dd49206a0e14d025dd8f94819decd2fa3d26', '', true, 1483163298.8192167, 1099511627798, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 1099511627788, 'pool', 'admin', 52560000, '{"v":1,"member":"b274785ed944370e7bc8d4dc61a5151d","files_digest":"76c7e1c08235cbb9328de574c08c3512","settled":true,"count":1,"sizes":{"minimum":1,"maximum":2,"desired":null,"cooldown":0.0}}', 1, 0, 1483163300.042848, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627778, 1099511627776, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627791, '{"v":1,"definition":"5115169d2fc2bf6c39fbdb7c9b73f3c0","new":["salt","OS::Heat::RandomString"]}', 1483163298.568537, 'vm-6025-677a', NULL, NULL, NULL, NULL, 1099511627777, 1483163298.568537, 1483163298.6642337, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627784, 1099511627776, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'join', 'done', 0, '[1099511627777]', false, false, false, 2, 0, 0, 1099511627785, '{"v":1,"definition":"79c7b4ffc355881a3f1edfba813340e1","new":["group","OS::Heat::ResourceGroup"]}', 1483163299.660436, 'vm-6025-677a', NULL, NULL, NULL, NULL, 1099511627794, 1483163299.1327033, 1483163299.7314644, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627779, 1099511627776, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'apply', 'done', 0, '[1099511627782]', false, true, false, 1, 0, 0, 1099511627790, '{"v":1,"definition":"da13131b915f11c6196d384c9956d045","new":["replaced","OS::Heat::TestResource"]}', 1483163298.568537, 'vm-6025-677a', NULL, NULL, NULL, NULL, 1099511627777, 1483163298.6555512, 1483163298.8388293, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627780, 1099511627776, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627789, '{"v":1,"definition":"65f4895666924e6e20c1fff10045b4e3","new":["gate","OS::Heat::TestResource"]}', 1483163298.568537, 'vm-6025-677a', NULL, NULL, NULL, NULL, 1099511627777, 1483163298.6555512, 1483163298.8388293, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627782, 1099511627776, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627787, '{"v":1,"definition":"83080e03f5b2073f4214753697eca156","new":["slow","OS::Heat::TestResource"]}', 1483163298.8388293, 'vm-6025-677a', NULL, NULL, NULL, NULL, 1099511627779, 1483163298.8388293, 1483163299.1327033, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627781, 1099511627776, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'join', 'done', 0, '[1099511627783]', false, false, false, 2, 0, 0, 1099511627788, '{"v":1,"definition":"97ed17d52c1c191a7c718823944d80ea","new":["pool","OS::Heat::AutoScalingGroup"]}', 1483163299.0821052, 'vm-6025-677a', NULL, NULL, NULL, NULL, 1099511627792, 1483163298.6555512, 1483163299.223234, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627783, 1099511627776, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627786, '{"v":1,"definition":"dcb2de13b7729dd3ac0e51f733795168","new":["grow","OS::Heat::ScalingPolicy"]}', 1483163299.223234, 'vm-6025-677a', NULL, NULL, NULL, NULL, 1099511627781, 1483163299.223234, 1483163299.514289, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627777, 1099511627776, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'join', 'done', 0, '[]', false, false, false, 2, 0, 0, NULL, NULL, 1483163299.7314644, 'vm-6025-677a', NULL, NULL, NULL, NULL, 1099511627784, 1483163298.303183, 1483163299.7578464, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627792, 1099511627776, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'b65cdec7-e45d-4a3b-af62-52ad81ae8525', 'apply', 'done', 0, '[1099511627781]', false, true, false, 1, 0, 0, 1099511627793, '{"v":1,"definition":"b274785ed944370e7bc8d4dc61a5151d","new":["wuu4nvgbuzdn","OS::Heat::None"],"validated":true}', 1483163298.8388293, 'vm-6025-677a', NULL, NULL, NULL, NULL, 1099511627781, 1483163298.8388293, 1483163299.0821052, NULL, 1099511627777, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627796, 1099511627776, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '4f80988d-2c38-4c6d-a5d0-ab3ee88162ea', 'apply', 'done', 0, '[1099511627794]', false, true, false, 1, 0, 0, 1099511627797, '{"v":1,"definition":"4cb2da2623adf4c1c3e7541de021fc95","new":["line","OS::Heat::Value"]}', 1483163299.223234, 'vm-6025-677a', NULL, NULL, NULL, NULL, 1099511627794, 1483163299.223234, 1483163299.4942605, NULL, 1099511627784, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627794, 1099511627776, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '07736753-f61b-4585-afe2-933b2477eea9', 'join', 'done', 0, '[1099511627784]', false, false, false, 2, 0, 0, 1099511627795, '{"v":1,"definition":"2b041e41226e67f9c3c6f685bec21513","new":["0","member.yaml"],"validated":true}', 1483163299.4942605, 'vm-6025-677a', NULL, NULL, NULL, NULL, 1099511627796, 1483163299.1587214, 1483163299.660436, NULL, 1099511627782, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627799, 1099511627798, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'join', 'waiting', 3, '[]', false, false, false, 1, 0, 0, NULL, NULL, 1483163299.8684554, 'vm-6025-677a', NULL, NULL, NULL, '\xdf158122246bfd53d9701acdde3676e970889eca3d8577e01c7684c145af1c3dbf93b45d148f74b867dae3eaf9e91c18aed8890494d7749e7d341670100708deded5b96e8f35fccc335c83d048c9d5fea3069a92b99e2003ceae738cf6a4616ea202b0f21a010756d319db003ca58a6d01870936a0bb776918d77983e70e659f83d0586b4d4b1b704a28c2b35f610e107b6db3840439369c975bcc3c987dc11521cf280566a52a4f201a1e3623a926eaf42be0833dcd5b3b667ac1c90c7a', NULL, 1483163299.935042, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627812, 1099511627798, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'tidy', 'waiting', 2, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627789, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627811, 1099511627798, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'tidy', 'waiting', 2, '[1099511627813]', false, false, false, 0, 0, 0, 1099511627787, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627809, 1099511627798, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'tidy', 'waiting', 1, '[1099511627811,1099511627812]', false, false, false, 0, 0, 0, 1099511627785, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627808, 1099511627798, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'tidy', 'waiting', 1, '[1099511627810]', false, false, false, 0, 0, 0, 1099511627786, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627807, 1099511627798, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'apply', 'waiting', 2, '[1099511627809]', false, false, false, 0, 0, 0, 1099511627785, '{"v":1,"definition":"5923e1a1b1290e6ddb55ec811c3ff028"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627800, 1099511627798, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'apply', 'done', 0, '[1099511627804]', false, false, false, 1, 0, 0, 1099511627791, '{"v":1,"definition":"5115169d2fc2bf6c39fbdb7c9b73f3c0"}', 1483163299.9844046, 'vm-6025-677a', NULL, NULL, NULL, NULL, 1099511627799, 1483163299.9844046, 1483163300.0312939, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627801, 1099511627798, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'apply', 'done', 0, '[1099511627805,1099511627813]', false, true, false, 1, 0, 0, 1099511627814, '{"v":1,"definition":"b38fe3770f530e1e28c2176975533f10"}', 1483163299.9844046, 'vm-6025-677a', NULL, NULL, NULL, NULL, 1099511627799, 1483163300.0166059, 1483163300.0520947, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627813, 1099511627798, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'tidy', 'waiting', 1, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627790, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627802, 1099511627798, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'apply', 'parked', 0, '[1099511627807,1099511627812]', false, false, false, 1, 0, 0, 1099511627789, '{"v":1,"definition":"38239984479037563db67ddc0ff3e384"}', NULL, 'vm-6025-677a', NULL, 'pre-update', NULL, '\x87f0dceaa81fce7bfbb614f8b611fa08023a46f0a3733002b7439c9628fa31ccca75ce4654f1414747efa02b52c585904bc69c7ce7bfda13ab012030fa11d880d10632ff83ea8a7f7bab3fc7a1d281d87fb875c59fe94281680ca68ad9b3c6a1902657273edccd34b0b4647302948c7859539389', 1099511627799, 1483163300.0166059, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627804, 1099511627798, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'tidy', 'done', 0, '[1099511627799]', false, false, false, 1, 0, 0, 1099511627791, NULL, 1483163300.0312939, 'vm-6025-677a', NULL, NULL, NULL, NULL, 1099511627800, 1483163300.0312939, 1483163300.1211684, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627805, 1099511627798, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'apply', 'running', 0, '[1099511627807,1099511627811]', false, true, false, 1, 0, 0, 1099511627787, '{"v":1,"definition":"83080e03f5b2073f4214753697eca156"}', 1483163300.0520947, 'vm-6025-677a', NULL, NULL, NULL, '\x587242166a825107b02525875ebc47317b6cf714327369bf4ed79b847e231269dcc8fcb57ee6211598ac488d023bfdbf800659f2970826367ca67e14111671945311895d852618d966b11618c0515ee5f6eba284b16496d59d641c5bdac0a3c4be8dda24b3f4b70a61444ab175d43205d1c10150a530df1e86b4f892b03d341475964b4080073c8026d77367513c110dc880ff41a271510e5e5dfd425a135dafb7a3358b425400354af60abcac5e8406e8576ce117f609caefd3c4139ce2a8e9b601028b1acd6db7a26c0ccf56ba4aee0c0e484a7120fd3cdd95ce6cf54918b7b74133e32f18468c33803cd1a6f83832d4852f67db1298a9c72ed69ef28a1d4fa554b37c98d0e806432e863ddc5480894d2c8dfedc117cc2910c7eed21dc3ec8414bc9d8b9db6347d45227e2cd6b18445fe3e47ee2d093695cf8e324c828f26eea950e9703ee6aadd9f7428fbe56e88d75615a2a400fc332d9549ac4935d2a202e1f92cc0a937646bffb6fd9fd95656f9656137a9af1cc058dfa636ecd675fbb71af26ca2a2ca87971439d2ad6deb034c2e1fb40adc2971dbd6cb8d91bfd83ae8ddcd54e573c70030c1a9fa4e2f55ca4a3b7009f86849be79666246542c719278f07e660fb10e855621c47d4dbb45858a46d48ff17d9d0e085d796225e9ce40b9a1b75f0887c25e0f80863af84454690d9f45207c4b7617ab58c2701b2e14a67d3d169d804978d9a32fc25c38584ebe3c98dbcd8d79d311e921a1a4e1a0218391b9944cb85763a4185bfc0a8ae8672f168a0c64f6110e4a6f51bfb76215a5df07316d90b14b5fe76ba942c9420e2982103f4d5bab5134bb63d635176abaa34a9b64931cf9e0b1afd0495b8ae5711c3df59a001c504eb31d56e352580cd9b0b38fc380c1d51a685877b70690b0f0ba802fc816d7a8a2027a4e2abe6168a89d06fef63e4bcc947032f1d728a0753659a7b1da0cc6911a398aa5abeb2b44afbf2aa44898860fbc9f66f453b21d07c12f27485d1fbb4b8c6e7f507775218c136851cd14295145d5c8b901cb285aab94fd191d7e277d3c5ad147e0db982ba3bf3ff583ea11e677825e91b39ed48feb798f1b0970eddbfb54324845c8b40b9505b66073edb7c2796bbe05e3cb838ff9a90621c74d67cbe5b34217410efaab64cabb1d10fc463f1066034c4f5ffb7c74f129f66f15400cc5a6837df635faff1d3fa2ba46e61199b2bbc5a5d73dd21eba2e199ec07823bda9cd16128db8a3f0508f79341b87772d9c41b42b2649d200e2979cae0542c0996c1ed168483fb14eb6c382c50ba46a2fe1a6aae8470cde193539580595c1d8d7670d5498162c7794a9c3a88d05c00e9f82cf2aeb508433e272782a24dd513205da96e9be865faf49f0791def8c55886e2258024baee80c8fa3dd22450b434287e5035fb47ade74c4649ed9d66470a5bb64b6f6b4ba1ec49e29e22d928cda1f8a4857e2812bfbe387cb037ef13be349181855f1cf414170e', 1099511627801, 1483163300.0520947, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627803, 1099511627798, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'join', 'done', 0, '[1099511627806,1099511627810]', false, false, false, 2, 0, 0, 1099511627788, '{"v":1,"definition":"c3d85a88a3e5e124ee38354e6c555f7f"}', 1483163300.2067423, 'vm-6025-677a', NULL, NULL, NULL, NULL, 1099511627816, 1483163300.0166059, 1483163300.2252462, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627806, 1099511627798, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'apply', 'running', 0, '[1099511627808]', false, false, false, 1, 0, 0, 1099511627786, '{"v":1,"definition":"dcb2de13b7729dd3ac0e51f733795168"}', 1483163300.2252462, 'vm-6025-677a', NULL, NULL, NULL, NULL, 1099511627803, 1483163300.2252462, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627810, 1099511627798, '59f789bc-ee76-45ac-8e55-de8c40b56c95', '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'tidy', 'waiting', 1, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627788, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627815, 1099511627798, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'b65cdec7-e45d-4a3b-af62-52ad81ae8525', 'apply', 'done', 0, '[1099511627816]', false, false, false, 1, 0, 0, 1099511627793, '{"v":1,"definition":"b274785ed944370e7bc8d4dc61a5151d","force":true}', 1483163300.1211684, 'vm-6025-677a', NULL, NULL, NULL, NULL, 1099511627803, 1483163300.1211684, 1483163300.1689534, NULL, 1099511627799, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627816, 1099511627798, '59f789bc-ee76-45ac-8e55-de8c40b56c95', 'b65cdec7-e45d-4a3b-af62-52ad81ae8525', 'tidy', 'done', 0, '[1099511627803]', false, false, false, 1, 0, 0, 1099511627793, NULL, 1483163300.1689534, 'vm-6025-677a', NULL, NULL, NULL, NULL, 1099511627815, 1483163300.1689534, 1483163300.2067423, NULL, 1099511627799, NULL, NULL);
INSERT INTO public.trees VALUES ('59f789bc-ee76-45ac-8e55-de8c40b56c95', 'admin', 39, 11, 'http://127.0.0.1:58469', NULL, NULL, '58b44919bb41fc2e28eadf063b1cc515', '\xd6e5da01ae7b70a51686ff44bc410e47d34804ed54d9441082585ba081d8216c7fb0ad9e7f50f1fce68f2cb239b59c8817dc1524436023a7a3563f7e0e856df42cdff62b34254fd52535966cc577c99ba46ced13409ee764bc90557b9f57289bdfeb759e228e59d74bd1ff4c89f089334075c9ee59604800095186683702ab4f49b5417e60426e5c0f03785a22bc8c52636b431cd3e5fc006b3685276ec1cfc0fb90438e9ce736', NULL, NULL, NULL, 2);
INSERT INTO public.workers VALUES ('vm-6025-677a', 'gone', 6025, '', 20000, 1, 11, 1483163297.9963622, 0, NULL, NULL, '0002', NULL, NULL);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.blobs
    ADD CONSTRAINT blobs_pkey PRIMARY KEY (root_id, digest);
ALTER TABLE ONLY public.event_cursors
    ADD CONSTRAINT event_cursors_pkey PRIMARY KEY (root_id, receiver);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (root_id, seq);
ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.operations
    ADD CONSTRAINT operations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.output_links
    ADD CONSTRAINT output_links_pkey PRIMARY KEY (producer_id, output, reader_id);
ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (project, kind, id);
ALTER TABLE ONLY public.resources
    ADD CONSTRAINT resources_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.revisions
    ADD CONSTRAINT revisions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.schemas
    ADD CONSTRAINT schemas_pkey PRIMARY KEY (revision);
ALTER TABLE ONLY public.stacks
    ADD CONSTRAINT stacks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.takeover_writes
    ADD CONSTRAINT takeover_writes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.takeovers
    ADD CONSTRAINT takeovers_pkey PRIMARY KEY (project);
ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.trees
    ADD CONSTRAINT trees_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);
CREATE INDEX events_of_stack ON public.events USING btree (stack_id, seq);
CREATE UNIQUE INDEX one_queued_resize ON public.operations USING btree (stack_id) WHERE (status = 'QUEUED'::text);
CREATE UNIQUE INDEX one_root_of_a_name ON public.stacks USING btree (project, name) WHERE ((parent_id IS NULL) AND (deleted_at IS NULL));
CREATE INDEX operations_of_tree ON public.operations USING btree (root_id, created_at);
CREATE INDEX operations_open ON public.operations USING btree (root_id) WHERE (finished_at IS NULL);
CREATE INDEX output_links_of_reader ON public.output_links USING btree (reader_id);
CREATE INDEX records_by_key ON public.records USING btree (project, kind, key);
CREATE INDEX resources_by_name ON public.resources USING btree (stack_id, name);
CREATE INDEX resources_drifted ON public.resources USING btree (root_id) WHERE (drift IS NOT NULL);
CREATE INDEX resources_moved ON public.resources USING btree (made_in, made_as) WHERE (made_in IS NOT NULL);
CREATE UNIQUE INDEX revisions_of_tree ON public.revisions USING btree (root_id, number);
CREATE INDEX stacks_by_name ON public.stacks USING btree (name);
CREATE INDEX stacks_deleted ON public.stacks USING btree (deleted_at) WHERE (deleted_at IS NOT NULL);
CREATE INDEX stacks_of_tree ON public.stacks USING btree (root_id, depth);
CREATE INDEX stacks_with_deadline ON public.stacks USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE INDEX tasks_interrupted ON public.tasks USING btree (owner) WHERE (interrupted AND (state = 'running'::text));
CREATE INDEX tasks_listening ON public.tasks USING btree (topic) WHERE (topic IS NOT NULL);
CREATE INDEX tasks_of_operation ON public.tasks USING btree (operation_id);
CREATE INDEX tasks_parked ON public.tasks USING btree (due) WHERE (state = 'parked'::text);
CREATE INDEX tasks_pinned ON public.tasks USING btree (site) WHERE ((state = 'ready'::text) AND (site IS NOT NULL));
CREATE INDEX tasks_ready ON public.tasks USING btree (bulk, due) WHERE (state = 'ready'::text);
CREATE INDEX tasks_running ON public.tasks USING btree (owner) WHERE (state = 'running'::text);
CREATE INDEX trees_to_check ON public.trees USING btree (check_at) WHERE (check_at IS NOT NULL);
