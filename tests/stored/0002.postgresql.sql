CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.blobs (
    root_id text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL COLLATE pg_catalog."C",
    body bytea NOT NULL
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
    resource_id bigint
);
CREATE TABLE public.installation (
    id integer NOT NULL,
    salt bytea NOT NULL,
    data_key bytea NOT NULL,
    processes bigint NOT NULL,
    purged_at double precision,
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
    finished_at double precision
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
    CONSTRAINT progress_has_a_task CHECK (((status <> 'IN_PROGRESS'::text) OR (task_id IS NOT NULL)))
)
WITH (fillfactor='50');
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
    deadline double precision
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
    diverged boolean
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
    schema_revision text COLLATE pg_catalog."C"
);
INSERT INTO public.alembic_version VALUES ('0002');
INSERT INTO public.blobs VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', '9c0f00f16d11b8c3a6b1550d53ea54e8', '\x1ba3c764ea1630b66c9b8be80f48bb4614d9216f4d691a37c9e72eeb7018dd2c0ca0234c803a1b90cb3e805f012bdbe58f1ea1a4c6c45375709c2be6197198ab9e9094b5ca593c169895df760dc9dd6f02ff871f877358e0fc063bec1b736c24954455bb19d11dd32d2f05c379fe4eba081ef1e50ebaa0afa9d98f1c7085649cfa648d31a1b91f4044a7c5ce03f068466d94881446625062c559ea543294d57cbd9a28f98d6986de8e888ad3c96f3c0f9bb4c52721e7b107f976a9d03c479f8507d409a44392ea67225b3590bd85b9b8de399db9e6917ff7c4bfca14aedd14026687c265cb8795caef38a3388639ba23ae927423697d0dfb5848d8b8211cff7025bb2826b10cbe71b741171ddff64445dd80e1a9ae6e7e25ab30d571d0c90d66a6f2cb0e7b9927b5c5b696ec664ea50d1d1081be910505955a0d30089f2aa5fc0bfc714b806c89dd6806266cbddc7aa4aea6d1168b6737e42479d6507f6d163dc7bd716dc90563e2ba662ddbf30ec6c999957669ca326d9ea550f6402327eaef253e7e753aa3e6cad63c35e46bd97ebb4a95f76e8ab2e44bec53a755906a6a0c700535040be0a9d3ad9402194b3e92fdb01164f766a8d199257377402a85f94e7fc9bd850aba1762b7f8fbd86c5a85967c6eb76f0dc6ef12cabc06eade96b7545e677047275c67ca69f7372b532f119f9e3282e66820d7f095767d20aea17a87462a84ef15554a9b0482534afe4eff53467938f7f8081ed4b914c9fcc0be98f8d56c08a8d3898aca7c2369be14832f5cc63a82b296a4e0e16f5875c0f4b701cb654f4cd7b36b132892560db61e61113c73bcb555a192564db7a273d9bf4a425f6f0c687536bedb960e189483abaa62a08ddc07cce02437312eda31dc1f5e2b0c49d96661bf28f039ac8a4fd5d986728fb78015047c553eba4ca9f3744ffa11d7781d2674955d9a3f7a94aa918ad801bebbe6c5085886c96038d564615e802c6262255411db2fb08ac33bf5fc36aad780e072eb04d56277ef7d200bb084b71153d5308fd1d903b86b7bbbe0bb57322fa836239961ef6aad2186cb2fb88b9f3285bc2e46dfd4a3d3dd0776e3fd0165f937edae779c2695c0716a81b5f54bab296f8d5552dffaeafb13afd847d512cee3c84195d17423a82c3f1ed7a10aa232ffe52889a4926cb3ae54bb8e25f09a2f246ce815e25f65034940b70bb24a3c4fb9b3dac5a36a38fbf7c185a3d58e79081a1679d456a5f132d9e5317799e295fc095ea63d0b3cd1cfeb4316d6dd900cab2ae5b30ef560bd7ccb7352473115d36ae4c7603ce44a719fe25427283b7726062764035af5cb4681e6c687d13bd137d92893ca992b78cd2c4957563ebdcbcbddb91f06679912c053630b1a472f81b42b4b68717f91fb84187ca0c9abdf84d3f0003b3ca224dd52aa2e09fdc23484cf4a6953bb8d3bd9bfcecd84b02d32235af64bb2c654dc441fa2a9a6b86a83575577faea098f9b22a89abb58c1ba9ef38aca69aa4a61b775c680e09a52b4495578b317f87eb0204c7079e4c08bcd95a3293d5c411212a22161b33c6a6f69b391b19604ce866f6d89578d85a30fc38dc022caa192c32f1e46c8ac5f1d782e8e28150c2c522d4abcd38e55970aecaf2e375b45438e689e18bfd6d8d4bebe2e6d8a617820d24466e77b24e51fb9f79e9c77f0c325d7cc47a0b34e4db5c43c823192c62a2d0a72cc47f297c1b23f008c3b17f25e598247525d150890bbd53d24633f0bfb659506bc686b5d2de08c17e2b88f11b7c1d402b29ee908707f8a1787cf815b567b0cb9cb5eaff46b40f622f8268adaed98486e741b5803260ecd4fa495240e02f52b8daf0b17aa5e297d909c76ea66f94ef6a93a947a2527925fcee0e92dd154ef2af45e88975e080f9bee3fb232ee8cbbc2ac7d99a733c317e1887398a453cc7878e0974b4124a94e042cee1b7f26650e0e962b084ad8e59c904f3a3f013150ed0c272061e97959f35c639512ed658b771352c09add69c8b817e87c24979c0878e6a60e98b8a73fcb39fd763390f8740e3930756a28363f5f8cadaee93705d2ee1f1d564838ed41e7f12b685971a999a0b184b41a48b49eecbc359189e486f031f74918d0dd2d9b1729b10ce18c1fd1ab5418b44f7fb9a1');
INSERT INTO public.blobs VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', '30c9e31d7b5245259aeeedcdb70e31ba', '\x58a310eb51962f808d9ec0d37725593e0072445e59b6b24446f04f49a97c60823c6f8cf02f3706795dd6bcc670008d64f639d14068375f37d9dbe2e62000c50b0a4af757f277d08763fa9683fb9217ee78c564035bfcf57da41c7f06c4d3a0961d94ce9aa58184352be5474faae2a9b8943067d3ac0609b9536c4a0067dca9236ed0b2c9');
INSERT INTO public.blobs VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 'c82afb08aff0fbf5d9f36577f860249c', '\xdfe44981ba845e680436cc2ed4f969263f3ca0cb53b81098fa4fc87558c23b1f3e9993aedb0510258bb434b1f80b68c4bf36c21c7e9871f5ee73cc75eeb998e7bf51bc4f0f67a5c1b5319f5f3263abbd595e3c52422ea08b8109c30740d6556d4c7f71dc6d373d641df45d81bb0cde6d92ddeff59c439edd3887b0cf532f0cd10a572614562770702b545734540bd500e5fe7a30eff3b1dda5735466ab74');
INSERT INTO public.blobs VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', '5edc815625f54105c5d4c9a41c54bab7', '\x72cab9513bb6b6315c5c204a3a3e58d1f1b87c95146b76e7c7b18d238daf0a376f5d45675249cbd504b373bacf8addc5b72ccca967ee1bc299d23526f3bade30f25271555c5b93edacbfaf7a06aa6919ceeb22b63ac4160b7a7131804316a814173ee99053745f8136c6c68d4f88808dab8da9f588a1ff502d459afa0bca95e78c6ada8728c058e038d8e34ea17ba1f61b014de47c6048bfed36e9b9c03005837325456a919eaae6b19089f8e96b2dc456ec3a23795758834967487849def16bef7c187f0eef15035f21326f08247a9778d3263aef3e755dcef6621e982e4403f4dead8bd83d1fd7629416e816653358bfacec67624dfccfe2e194522b1701d25685036371c05ddad79c231604df07b91dcf9e8ab8ee3c8865e950ce82565ae9ed495e54ac7693f504e13eb0dcdb56843c4b6b0c5829646e5ac3edc22479cee3a626b9680b455bed57d6cd53d2c2f0a19d635c0410103697581b826dfb3363a06a04543a61ec886ad670a19ecf6f76b7d5c06fcbbe96a1b99a4b0cd69672c8a9cfad389422bf7f3e3429d1b5f6a20559d6a392bccd588c9c9b2d763f6262eae64a3b7a87f52491c1dcfe0243e5d89817b2b04155a222f6b310b48df93d6131c17b733d57f2647cc60d4d8b9a9b8e97229d01adcd10ef26d4fb0bbe539b79d676a7c28d5800f8b7ae60b5103cc268392e64d435a21e1e5ab0e7d765f890f4a1af17c7b15742f07751be9313c8468c80fdbbf43b639f8d293bb8cd41a9a2703780e087582f357cc392a665f1f986a9d8d607be33d96b602ad89046def2bba443b9f08df7fabaaad0b890a872cde3a97e7ca9e583e61d59e3500ca4c780671ae097aafcef762d03a6fae5e2937568d6bbfef547623ebd734dab5a771a3e07bc5537117fe0978a2ac8263a27f2bd1306b20b0ed7a48f268f77f6b8e2d54794c003c3eb1f419d3409f7aca898d78d6d949de0927e938c958dc8090f316f739f9beecbbc491785f6d7a08e7031678eae84fb724f364ccf41f31636a1d9dab0adec4b4ab2068153bf38866686272d7bad346ce354b7c3068afc08409cfc40b5aada764bad683e898176bfbdf3dc123656c469d55a7a0569afff5c9e4e9e23f24a54d6ea0e85f056798a45a6d810ac0ebedf2840c666967956c1665c6f7533c24a0131340a00d4a1e7c97674a0fc9afc4361ef147586f770d7525ba3aa2ad16a5dc498ced8de5fda8a86b9c089b0f8dbb1069cbb4a26291c313b74639e709fa8ee4aa4ddf8fb410ea98ffea93cf5b2307838507751ffc0d67c39a9032379a28030ed6049e58d730e1022e70f649cfb1d65d1f4257ef3d0071e58ecca93381749845f9912a46ac1e5b447e055f7e80fec9f61c5503eeaa0b8ecf4dd4368105c142fbf8e3de2e1a2a49ec52fcb7ea383d972be632b2c8b4e3a489069e4aad9795bc751550211851fc9a35247d98a35baa23ad0c371c8a9377c43c06df5025cbc9dbc92b817bf4c0a0492a88d5c127fac6c12979a4d6d3d03f2adb4329563b0cf28290834deb621553ac39149c1cff737b910fb78255ce6dec2f33905f629b7efcbb05a88e63c50ef07bc3c10d112b3c84c3f63664d083cbb0bc9e14ba9ebae74fff3b6b4c16535ba74d5b746730f10eacd794ef79960f817c9c2d85137211db95d0c94c2b137749a624a87989a78d52b67d7494d9e9e7db0047e6ff76a9c813b9f95c3f4f1968b553dba71c99494bf77025985cc8659f3e9529d265e9b10bb610baf1fa771e53d83c347e5dcc771660553e649a89d4895e32231a99d73513d2383b8961ab40d916dd3e3c7fa98726c94d7a1a74c926be63c3343439226cf4b2929a890ac805904c7f4f0b85280502a7509c1784658a58e16e581ff6eab7e0dcd70a5e24daa70395284f2259f0a9108ed5092dc4be9ac1a43508166786839a911e295219e09a56b955900bc461f4cc8148f28882c8dad778a8d27da2c1bf8d23418a852810e2485f4d6500a636ece91af4bf935c9d9531b78089b624db910db2cce18268ce799939270a5d9ec60683c0a41091edfb926354f32b90792036dc214478932f0be5fa009968d330722a4947e540cd85ae5ef7fddf2ee6722b14931991fba8b3565c82622d47005f580479c7fe90dc61fe19144136f8436c8db0647677e802e75e7cefc52d22901103a8150113728050e18cd1c52939d8caeb5001bb5243328d67cf7e175a19527680cf597345d84746d1d662b5c54dc89cb1c3acfdf7287de5aaa9f7f16b5697b2b45');
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 1, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'stored', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483157075.2442918, '75865dbd-5b02-45e6-a33c-bed96ee54a82', NULL);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 2, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'salt', 'OS::Heat::RandomString', 'CREATE', 'IN_PROGRESS', 'state changed', 1483157075.5032551, 'stored-salt-ivl6mo5ctcas', 1099511627791);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 3, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'salt', 'OS::Heat::RandomString', 'CREATE', 'COMPLETE', 'state changed', 1483157075.5032551, 'stored-salt-ivl6mo5ctcas', 1099511627791);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 4, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483157075.5032551, 'stored-replaced-2um3gmxjppxx', 1099511627790);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 5, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483157075.5032551, 'stored-replaced-2um3gmxjppxx', 1099511627790);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 6, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'gate', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483157075.5032551, 'stored-gate-js74uerirxih', 1099511627789);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 7, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483157075.5032551, 'stored-gate-js74uerirxih', 1099511627789);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 8, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1483157075.6047053, 'stored-pool-nzvvkqua65vw', 1099511627788);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 9, '62795687-da5f-4fc1-a9ca-48b85390ffd9', 'stored-pool-nzvvkqua65vw', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483157075.6047053, '62795687-da5f-4fc1-a9ca-48b85390ffd9', NULL);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 10, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'slow', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483157075.6047053, 'stored-slow-lvz335yqyokk', 1099511627787);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 11, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'slow', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483157075.6047053, 'stored-slow-lvz335yqyokk', 1099511627787);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 12, '62795687-da5f-4fc1-a9ca-48b85390ffd9', 'rjwc6juf4nvc', 'OS::Heat::None', 'CREATE', 'IN_PROGRESS', 'state changed', 1483157075.6888146, 'stored-pool-nzvvkqua65vw-rjwc6juf4nvc-2myf3h4zgrsz', 1099511627793);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 13, '62795687-da5f-4fc1-a9ca-48b85390ffd9', 'rjwc6juf4nvc', 'OS::Heat::None', 'CREATE', 'COMPLETE', 'state changed', 1483157075.6888146, '22b9606c-6286-4fea-a8e9-aeac138f6e77', 1099511627793);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 14, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1483157075.7658072, 'stored-group-zjqmdoipgcfd', 1099511627785);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 15, '5c3cff5c-57e2-485e-aa8d-02afc4c65fe3', 'stored-group-zjqmdoipgcfd', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483157075.7658072, '5c3cff5c-57e2-485e-aa8d-02afc4c65fe3', NULL);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 16, '62795687-da5f-4fc1-a9ca-48b85390ffd9', 'stored-pool-nzvvkqua65vw', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483157075.784929, '62795687-da5f-4fc1-a9ca-48b85390ffd9', NULL);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 17, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'COMPLETE', 'state changed', 1483157075.784929, '62795687-da5f-4fc1-a9ca-48b85390ffd9', 1099511627788);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 18, '5c3cff5c-57e2-485e-aa8d-02afc4c65fe3', '0', 'member.yaml', 'CREATE', 'IN_PROGRESS', 'state changed', 1483157075.784929, 'stored-group-zjqmdoipgcfd-0-i76c2a4olnew', 1099511627795);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 19, '5f4959cc-a78f-45dd-a165-77180163811e', 'stored-group-zjqmdoipgcfd-0-i76c2a4olnew', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483157075.784929, '5f4959cc-a78f-45dd-a165-77180163811e', NULL);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 20, '5f4959cc-a78f-45dd-a165-77180163811e', 'line', 'OS::Heat::Value', 'CREATE', 'IN_PROGRESS', 'state changed', 1483157075.807299, 'stored-group-zjqmdoipgcfd-0-i76c2a4olnew-line-dfnymiw6kms3', 1099511627797);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 21, '5f4959cc-a78f-45dd-a165-77180163811e', 'line', 'OS::Heat::Value', 'CREATE', 'COMPLETE', 'state changed', 1483157075.807299, 'stored-group-zjqmdoipgcfd-0-i76c2a4olnew-line-dfnymiw6kms3', 1099511627797);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 22, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'IN_PROGRESS', 'state changed', 1483157075.807299, 'stored-grow-bok7fcqwtv5k', 1099511627786);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 23, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'COMPLETE', 'state changed', 1483157075.807299, '58f21898-3e33-458b-a6b5-1ab399cebeb4', 1099511627786);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 24, '5f4959cc-a78f-45dd-a165-77180163811e', 'stored-group-zjqmdoipgcfd-0-i76c2a4olnew', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483157075.8762581, '5f4959cc-a78f-45dd-a165-77180163811e', NULL);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 25, '5c3cff5c-57e2-485e-aa8d-02afc4c65fe3', '0', 'member.yaml', 'CREATE', 'COMPLETE', 'state changed', 1483157075.8762581, '5f4959cc-a78f-45dd-a165-77180163811e', 1099511627795);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 26, '5c3cff5c-57e2-485e-aa8d-02afc4c65fe3', 'stored-group-zjqmdoipgcfd', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483157075.8932147, '5c3cff5c-57e2-485e-aa8d-02afc4c65fe3', NULL);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 27, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'COMPLETE', 'state changed', 1483157075.8932147, '5c3cff5c-57e2-485e-aa8d-02afc4c65fe3', 1099511627785);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 28, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'stored', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483157075.903927, '75865dbd-5b02-45e6-a33c-bed96ee54a82', NULL);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 29, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'stored', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1483157076.04554, '75865dbd-5b02-45e6-a33c-bed96ee54a82', NULL);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 30, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'Replacing: its type asks for it', 1483157076.195905, 'stored-replaced-2um3gmxjppxx', 1099511627790);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 31, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'COMPLETE', 'state changed', 1483157076.195905, 'stored-replaced-2um3gmxjppxx', 1099511627790);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 32, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483157076.195905, 'stored-replaced-ydcqderzkxkr', 1099511627814);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 33, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483157076.195905, 'stored-replaced-ydcqderzkxkr', 1099511627814);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 34, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'UPDATE paused until Hook pre-update is cleared', 1483157076.195905, 'stored-gate-js74uerirxih', 1099511627789);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 35, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'pool', 'OS::Heat::AutoScalingGroup', 'UPDATE', 'IN_PROGRESS', 'state changed', 1483157076.222009, '62795687-da5f-4fc1-a9ca-48b85390ffd9', 1099511627788);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 36, '62795687-da5f-4fc1-a9ca-48b85390ffd9', 'stored-pool-nzvvkqua65vw', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1483157076.222009, '62795687-da5f-4fc1-a9ca-48b85390ffd9', NULL);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 37, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'slow', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'state changed', 1483157076.249144, 'stored-slow-lvz335yqyokk', 1099511627787);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 38, '62795687-da5f-4fc1-a9ca-48b85390ffd9', 'stored-pool-nzvvkqua65vw', 'OS::Heat::Stack', 'UPDATE', 'COMPLETE', 'Stack UPDATE completed successfully', 1483157076.280556, '62795687-da5f-4fc1-a9ca-48b85390ffd9', NULL);
INSERT INTO public.events VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 39, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'pool', 'OS::Heat::AutoScalingGroup', 'UPDATE', 'COMPLETE', 'state changed', 1483157076.280556, '62795687-da5f-4fc1-a9ca-48b85390ffd9', 1099511627788);
INSERT INTO public.installation VALUES (1, '\x64734bd1bde431fea2074feeda877690', '\xc9d366cef8862fd2498de7d09a4d7aadbe47129729334a6aedd95db56db61e709ae929fb9ab44136264b22fb59d3bc6790118a32ae7fe7d069d57046caa1f3ed40b9f97f3d12bc4445f2d72bee30d72ffcae4516fdae468624917d30', 1, NULL);
INSERT INTO public.operations VALUES (1099511627776, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82/', 'CREATE', 'user', 'COMPLETE', '', false, '\xcd2cd0c41327f4259d808be4b213e715a1ab6350f6b1e0335bf4030da6fccad1c23729', 1, 3, 1483157075.2442918, 4636757075.244291, 1483157075.903927);
INSERT INTO public.operations VALUES (1099511627798, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82/', 'UPDATE', 'user', 'IN_PROGRESS', '', false, '\x93751e2199c0049d13b7d096ee5165c1266788a6cc28906dd09020cf0347935d6a24504d204bbb8ebce12a78f266a077cd481a0a6011c262bba0531a2c71b363b1717942b3c70aa0038e1c12c1247b927b814d315e076983346335ce3d0b9aa371d804bb505c0547a8c569b7009844fead238a441d16120cd4ead610b6621838a3d6187a7015c70d65060b82c224e35f7dd1658e069a6f1d1edae4ffdae547d31cfd2e17bf5ec4f05403f1854b2964e857c64319d57a9def5c93f35e770903985a9c58705c6339f67fcce40fb9408e998e951fc57f61c7b4c173ec1866436ad73764bd591901e1ba72b73ca7da4da7b38dcd85d64341ae209aa6cc5bfab7f473a0c4292076e588ed72be133b3415bdfc6aa88bbd5d4a650a7235e6ddeb0a9a9c8c005debf1f175e1a71b569031256454b5f1af78efb6a9008e38fc143c2290476b95ef8eb4bad8d4c60a83a95dcb3084079601f7e7efd7aa8943eb43', 1, 1, 1483157076.04554, 4636757076.04554, NULL);
INSERT INTO public.resources VALUES (1099511627790, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'replaced', 'OS::Heat::TestResource', false, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 2, 0, 0, false, 0, 0, 1483157075.416901, 1483157076.1611738, 'OS::Heat::TestResource', 'stored-replaced-2um3gmxjppxx', NULL, NULL, NULL, 'f231ff1658d5e2ac8969ae18c0dcfb17', NULL, NULL, NULL, '\x7f97ee7b2682c96e8e29f5f9a02c295b2387dde1846a0a041336674c919ddf8345080818b5d0053350481c1a0577db1f12f1a64ce767fdb4642e98982a64dde288a65cbc348c442f6229ed7a66a32c093ca15bcb03a347cb473374c6589ffc6b3494299a2afee7125e66ed50ca80d03f1582eed41fd0ab7fc2ca4d2b9869c3c1673b61670fdb6b837ce9ed27707b8c07c0c4ed431311559c9b36a92c313feb9e8211cf7f737df329e72078e6ede49ae0f02f8764f28a07b250338f12e15ea25099d59c913175e3fb447c7e2afe5905287ba3de52527d011000136247da163a6d1d1a93d09166cca2bddf7c660d2c6a5c822a403d9087c20f0ebd11abe13251da96e5ceafb67ce2990c740e189341b27f17');
INSERT INTO public.resources VALUES (1099511627786, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'grow', 'OS::Heat::ScalingPolicy', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627788":2}', 1, 0, 0, false, 0, 0, 1483157075.416901, NULL, 'OS::Heat::ScalingPolicy', '58f21898-3e33-458b-a6b5-1ab399cebeb4', NULL, NULL, NULL, '1d5546cff716f63981577c992c5c6f6d', NULL, NULL, NULL, '\x05b69a735aa155f2aa84e04e7029e934902785fe8afbf6d2d7933b01f81c1acd0b2bd60b55db722879b1ce0cf653e86fabc7c40f122b997f9a864cf42c559272c09d754355d5bce2f1261660c0bd23725f8c3534712cda9ee5be09d3e0e0cc3093ca58b94a79223f4088ce65925eaa50a9edf4859f35ee3db45496433e3a7546e77288318462dd8dbc39bcbd426ebefb6e5255248b50a32749d224906bfffaf090de5ab2239634e0f6771f0ee4e6a7eb54b41ba4bbfb41c683953b3975f78e703566284c47d3213ed24ded25d3f06144bcd785d3d320e0dd5c83fd20c62212c7c68ed1ecad7f0888c18b1b3805ae59c07a70d879c4ba5eafb86b21ee8f087a9aa1a85bc6593fee5e821d038122f243f9a986423222217ed7e1a6072265ee73ccb3e2151e22e0b9e1f9085d91d10ddfc918d0a5d26553f4ce5dcbd94f99f63fa7378089cd969981fc573d0c0c7a9f5b5d58b4ec9ef7e1b501c1e8cd9ee0798681b6a7ff76a7b8c5f537f84acd5300cc986afd368890bdaae41b8de03f414a54c9ad95a45cc28ee657a772a35ed1d15f08f76d27483cd531e4244f7a1ccd6586391f26ea29dead92eefcdec2f0c1ae810252d1bc6b79539893086af11bd08f37f346a599ac84ade68a027b9be70284da664e04a0d39da3ca7aba9704cc493038c66f6dc2303609dcaa5be122a2374c7eb1750c02c0a7099887e7eb3b9d14207a8f275597bf85979cc0dbad785de95ca900dca51e2e1c2622ac68edd7ac754290f66eb9fd97a1ed9e326961c752bfa9');
INSERT INTO public.resources VALUES (1099511627789, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'gate', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483157075.416901, NULL, 'OS::Heat::TestResource', 'stored-gate-js74uerirxih', NULL, NULL, NULL, '13d1f0397cec140914a5db4682c02b21', NULL, NULL, NULL, '\xbaaa019aba5b8b869f9a6acde0b421eaef5ca86276d08b4cf24c1cba7aac5212de72d055d842091e2447fa79314272478e696c7f0b09829d89755f7302757e8e6b62a17a458b24ee998dd359d145d680735a73a122c6217933d641257b249e8caa2d067b942fb728f3d4e56aa8b23796d949d6dc22b332a1129bee0ae7019f961672c6691fe0c7082495e93ce3720aab01461e2dc005279c166047049f1681936dd5b656e14352109d5c7cb9630f437eebe4500f452a593c98b0b0d97529377d88b515c7b3ce0c1cfb9489110d13a2c99f77e5a72b453a9131e386abc36c612b249744a38e448cfa67defa85716c475c738f4e83f18f2558252df07982061039ea93649ce9ce012a6970aa907e89bfb15bdc');
INSERT INTO public.resources VALUES (1099511627788, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'pool', 'OS::Heat::AutoScalingGroup', true, true, 'UPDATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 2, 0, 0, false, 0, 0, 1483157075.416901, 1483157076.172594, 'OS::Heat::AutoScalingGroup', '62795687-da5f-4fc1-a9ca-48b85390ffd9', NULL, NULL, NULL, '6a47c0dca97eec87fde77a28131f5cd5', '020631a79092b0fd721e70660978b957', NULL, NULL, '\x3bf5c1c397136cd7cd6eaf41438e11acd70e72099fbb2c0ecf200a0775af3afe39f9aea08bf325feee72a631020e4880760a1f7ccc309a931a824ceb6a15db3b1f7f9fa2dc39676ead5503f335075d47fe88f121b4ac305733df3d83ed847cb408f9f3b14c92fb48449899a6a11722a5ef1f72ecbfd8938b0e8de564d87621cd4efbec4ac35c0aa1a840458b449c87597a149789193daf8ec5ca56787488183d3522e5e14d45083dc876b1f3e8d2a77ae36361950fc3bbb7b02c9d092cb7949cc678126ef8ccba235d309fcd46e156f15b3829a45e34285b4ed063200fdff13bfc09fd29');
INSERT INTO public.resources VALUES (1099511627791, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'salt', 'OS::Heat::RandomString', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483157075.416901, NULL, 'OS::Heat::RandomString', 'stored-salt-ivl6mo5ctcas', '0cce5aa20616a049dd75f15dbbe7341e', NULL, NULL, '4ee03032b5d27db9b1acbd6e78beb724', NULL, NULL, NULL, '\x34948212984b977b053bd332cf08590898024f85f4468438afff3fc260fad543a09de71947bd1754ccff64a36ca8f594c0a2e309f4218e40c5b8513188f3632a9fde70b8b7987a75420a7255d120fac92bc5d47938343184ac174e8794249f375003e88be931910cf0c77f3ba72ce63daf181e26864326ac754d98b6bde9582eafc794b6753e7d6cc3924ed4c3a4e7ce2171e85c1d3b6df05b789b9f13136bbf0d08b9039339738a0620996e2c5e1604b90deb2673f8c8a1afa5ce5509b63c976fbe93d423891f85aba608f085952acf845368143bc8a56638fda2c4ec6d645b3616f7ceac5277f822e9081e7c6da0f21428a59c41f96fce669fbcda19f02bf4d7ae7bc4c713f87c58809d950ea4ee7ed1f476bfe2193bb325406b1ffc65100e504f4ded09b7f11cea5aa2');
INSERT INTO public.resources VALUES (1099511627787, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'slow', 'OS::Heat::TestResource', true, false, 'UPDATE', 'IN_PROGRESS', 'state changed', 'Delete', false, '{"1099511627790":1,"1099511627814":1}', 1, 0, 0, false, 0, 0, 1483157075.416901, 1483157076.239938, 'OS::Heat::TestResource', 'stored-slow-lvz335yqyokk', NULL, NULL, 1099511627805, '287f273c0a7fcbdb365c6f95f02b0ac8', NULL, NULL, NULL, '\x4dfd67050eff4085783a7c4e4b620eef975ea85e840a57bcfa51f6110afa0563c92647f3dc3844528f065664c0de750d91c0ad3064d1a80fa6ad5db0249a261c6b91b0e046c19c25f9edc4b117ea65ae325d3e183625aa6d4aadf550dbc8a1e92d1379a5272f2b2f5dd995f92a829a57358d6469c96c09c3512078ebe8d9be57f1f8b056e4c1eac26e6e4479f77a267260442109c8ba188ca6db6eabb334e6f50974c42c5b0a708197fb19c396a434917bfe4c0fbec89cd31d6236634d218646c79bce2cae6ac9d48ae8115a7b03ad529760d216f5eab9718dd4ac4d1a6176f1043a27f3098e697ee54f9535c5a17eb7b560768cab246ea8a09350ab304516d3b32e25175a8dc67c53a99d7a1f171ee67d08d286b1f5daffa5a876e7e42e60fec1cf23e5ccfe2fdc425350083a22af132ade16793f0b');
INSERT INTO public.resources VALUES (1099511627785, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'group', 'OS::Heat::ResourceGroup', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627789":1,"1099511627787":1}', 1, 0, 0, false, 0, 0, 1483157075.416901, NULL, 'OS::Heat::ResourceGroup', '5c3cff5c-57e2-485e-aa8d-02afc4c65fe3', NULL, NULL, NULL, '83f1e1d8106d6636d585a1f52886d682', '0aaab7dfe54b8b23c24f4b3b228515c4', NULL, NULL, '\xd345960b6bd63c1de58e49a3fbd60134ef02c5a3224fb1be3fa25af734da01381d895cd545b8f3873d5b25545549789f41c48ab3202c67653e6d945c6af5e3aab52190d1f8a90a1821ebcb601d1d1f89ba198d648e60eba30ee207616bc7a9d2fd804cbf288b4c2172b17a8597025be8ae79c8d7ef88da81cfcbd0205074aaf97b06ff5d8d19c3ee113aa8ebcf627fc7a82c03c311c9f465c5fc571b5dffa03d9fe97ebed9c53b68c11f175a1e2acf84be89d4031dafec730492a1b1304acae1b2d4e9a68bce081c6755f6d68bf2bdf8d9e8f7ad2b1ab790af0399b1876ec53d319f4ceb4896f832d037fd29b374d817ae6901c2c00951914fccfc3387f4a1bcb6e24974b9afc2a6df8f11d1fad78108998fad3831ff');
INSERT INTO public.resources VALUES (1099511627793, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '62795687-da5f-4fc1-a9ca-48b85390ffd9', 'rjwc6juf4nvc', 'OS::Heat::None', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483157075.4854283, NULL, 'OS::Heat::None', '22b9606c-6286-4fea-a8e9-aeac138f6e77', NULL, NULL, NULL, '30c9e31d7b5245259aeeedcdb70e31ba', NULL, NULL, NULL, '\xeeb52ac860e791a523631e2561563f0aeca0969f2b93d7ba9f3b893063b6e2d70834fe');
INSERT INTO public.resources VALUES (1099511627797, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '5f4959cc-a78f-45dd-a165-77180163811e', 'line', 'OS::Heat::Value', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483157075.7844598, NULL, 'OS::Heat::Value', 'stored-group-zjqmdoipgcfd-0-i76c2a4olnew-line-dfnymiw6kms3', NULL, NULL, NULL, '20318d317e948a8c8007271705e44a71', NULL, NULL, NULL, '\x336f45cb128bd0f94581b083e9b22830fed238da3b46b2248ed1e2112c1e3fb98381ed9738f868729fa0cd68832f277bd1bd8d43451c0eec7a86bbe21ae833dfcc1c703a1b4b3e4a1ffd32e2411af91e416eab74ffc32c9ac473c0922cf66983d2749f69e665b615c5da2df49a2fd39c0ac3ed557c563d213509a635baec1ce60fb1c244cbefcb5c9ededf08');
INSERT INTO public.resources VALUES (1099511627795, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '5c3cff5c-57e2-485e-aa8d-02afc4c65fe3', '0', 'member.yaml', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483157075.6989105, NULL, 'template', '5f4959cc-a78f-45dd-a165-77180163811e', 'b610851d5b5caf652d297bba0a4bb58f', NULL, NULL, 'c82afb08aff0fbf5d9f36577f860249c', '9fb55e2c9df867acb39b1fa127433722', NULL, NULL, '\x898eb43150138ca02c015fc6107af22ca91714cd3da8859789f1b7324f85fcb5f674a38a489d7ac6b5033ffdc4e80054034d974d909052ae42fb85b66475f11bd6decfee2c2141bb3a0a6a420c2ba7d442b4c89c104e5d3d2d60986ef63d9caddca4b38163eb5b78d78fdcc817dad07c270e8a67e2fd86ee7d6c4ea3175601ec41e3c7c6b9de7eba0ad200b59aec4b5191e06bf6414b771648b7858f754a174da5755746916a86f9b0db28d05beed2fa9e54a8e7eff98a437bb302a062bfaeccdec6a6b2b6e5a4902da8e9cda78f37573acc590984260413337f5ee5');
INSERT INTO public.resources VALUES (1099511627814, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'replaced', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483157076.1611738, NULL, 'OS::Heat::TestResource', 'stored-replaced-ydcqderzkxkr', NULL, NULL, NULL, '441c1b7b6ae5417be9a1ed6b1a5e5106', NULL, NULL, NULL, '\x822d7c199a2ee90ba0e546277fe0db8845173df1f79a5c357c2a73b46b5a6715ccd5e9b60678c70e432859f60181573d93cd4f3e4f4923f70a5bcbd9c40240e1d9be94be756341d6d256187e634d397113bfad1ce7d68832b0bc77daeaa8cad30bcae9a61a397b6d81483543fd4ec8ed35f48021f0f53743d6f662f71a206f0d74f76f1696a2cbc31b37cad667ceeb61bd952ef60dba5b140415e8753defa821af067f679766198e4fd419f8f3a2fd6bf328bfc4202bcde0f509ba9a3135186809711851a25626fbe519a7e5e30dd6f376709419b0c5e4dee7e6803502f148abcea39eae2b8f60c5769aa804e0ce35af38158e763cdca211c2534a6ac2de3d2536c6085c5a799c7d11630c33abd4abd05c080c0ba6377e92c3a3414ce6aaf1856eb9570f1b');
INSERT INTO public.schemas VALUES ('0002', '0002');
INSERT INTO public.stacks VALUES ('5f4959cc-a78f-45dd-a165-77180163811e', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'admin', 'stored-group-zjqmdoipgcfd-0-i76c2a4olnew', '75865dbd-5b02-45e6-a33c-bed96ee54a82/5c3cff5c-57e2-485e-aa8d-02afc4c65fe3/5f4959cc-a78f-45dd-a165-77180163811e/', 2, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', '9c0f00f16d11b8c3a6b1550d53ea54e8', '\x1f5d122970056e84071c4b8fe304fd670a229e7d065e97f31484c733d234a0b1ee5237c59d41a5079e1286a1413571f66ea401102dd3fae6dbd9a96f87bce5d3ae743cc16090a965a942b1b8b71db2b8c7c9a4ba7c8b669747fb4677aef5a37ae529145ddff9c73c1288c77eeccd93b532ee74e6b964eefaa1eb869ab7cfcd39c1f31c4d06e9243fd9b440b84a1038948161e0e9a9f62af142c1b7841b97a42c307e968a431517a382ba5a410f49a50d0ca2f63e092834d72ee45ec266f468be90e05f39a2f1ffb0131b7a35f4e0b0e3a35379053dc95a091cbad2f04bbdf7d93a67264af11f44bbe3cc2a3fb6', '', true, 1483157075.78397, 1099511627776, '5c3cff5c-57e2-485e-aa8d-02afc4c65fe3', 1099511627795, '0', 'admin', 52560000, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('5c3cff5c-57e2-485e-aa8d-02afc4c65fe3', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'admin', 'stored-group-zjqmdoipgcfd', '75865dbd-5b02-45e6-a33c-bed96ee54a82/5c3cff5c-57e2-485e-aa8d-02afc4c65fe3/', 1, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', '9c0f00f16d11b8c3a6b1550d53ea54e8', '\x9eab8c82a3307bb2076080d87ec153012165362f44fd76529bb329d321554086d029dc8f188da63e5c0bf4cf49babae557276d8cdcc2978ed32f66d688d00790e88e07330dac5fcf68de918fd28905628d271962214b9e6a4ceeced8e8e36efe679fc55a67ab8e8d10adeb9f27ad90e4', '', true, 1483157075.6900568, 1099511627776, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 1099511627785, 'group', 'admin', 52560000, '{"v":1,"member":"c82afb08aff0fbf5d9f36577f860249c","files_digest":"fd18d98823369bbed02c5931d2c720ae","settled":true,"count":1,"planned_by":1099511627776}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'admin', 'stored', '75865dbd-5b02-45e6-a33c-bed96ee54a82/', 0, 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', '5edc815625f54105c5d4c9a41c54bab7', '\x2dec28b415b075fcb425a5b457dfe5f34639188a6635b88cedbf66e67515c6e27945bc00046d74039bd53d435542300939d5c037a264ac721b14c9aa3e7c8d6e9aa1412d83769341053e49887feca3e12112b3118fa55d349f9824d80288307250c184b04504db9e02cc977d0557c978429521552a6c5db86ee413751c82686bec54eb30c3dc835962c2e2969417a48b1d903cda0b16ef0815b848f51bfa6da9e6c4152b26f999', '', true, 1483157075.1945596, 1099511627798, NULL, NULL, NULL, 'admin', 52560000, NULL, NULL, NULL, 1483157076.04554, NULL, NULL);
INSERT INTO public.stacks VALUES ('62795687-da5f-4fc1-a9ca-48b85390ffd9', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'admin', 'stored-pool-nzvvkqua65vw', '75865dbd-5b02-45e6-a33c-bed96ee54a82/62795687-da5f-4fc1-a9ca-48b85390ffd9/', 1, 'UPDATE', 'COMPLETE', 'Stack UPDATE completed successfully', '5edc815625f54105c5d4c9a41c54bab7', '\x6e75e21d539ed2ce812d2f3f33982eee4f7f81b1f25c0dcacca5891dbc51f205d6502414d8492e80629eb5d914c2cd0a4d9a5dbfd384b7079801f8b8e6611b4518b4ee960608421463152e4948d16712f84607be1aa1661e', '', true, 1483157075.4847422, 1099511627798, '75865dbd-5b02-45e6-a33c-bed96ee54a82', 1099511627788, 'pool', 'admin', 52560000, '{"v":1,"member":"30c9e31d7b5245259aeeedcdb70e31ba","files_digest":"76c7e1c08235cbb9328de574c08c3512","settled":true,"count":1,"sizes":{"minimum":1,"maximum":2,"desired":null,"cooldown":0.0}}', 1, 0, 1483157076.17266, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627778, 1099511627776, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627791, '{"v":1,"definition":"4ee03032b5d27db9b1acbd6e78beb724","new":["salt","OS::Heat::RandomString"]}', 1483157075.425402, 'vm-13431-c964', NULL, NULL, NULL, NULL, 1099511627777, 1483157075.425402, 1483157075.5032551, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627784, 1099511627776, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'join', 'done', 0, '[1099511627777]', false, false, false, 2, 0, 0, 1099511627785, '{"v":1,"definition":"83f1e1d8106d6636d585a1f52886d682","new":["group","OS::Heat::ResourceGroup"]}', 1483157075.8762581, 'vm-13431-c964', NULL, NULL, NULL, NULL, 1099511627794, 1483157075.6047053, 1483157075.8932147, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627779, 1099511627776, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'apply', 'done', 0, '[1099511627782]', false, true, false, 1, 0, 0, 1099511627790, '{"v":1,"definition":"f231ff1658d5e2ac8969ae18c0dcfb17","new":["replaced","OS::Heat::TestResource"]}', 1483157075.425402, 'vm-13431-c964', NULL, NULL, NULL, NULL, 1099511627777, 1483157075.4665139, 1483157075.5032551, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627780, 1099511627776, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627789, '{"v":1,"definition":"13d1f0397cec140914a5db4682c02b21","new":["gate","OS::Heat::TestResource"]}', 1483157075.425402, 'vm-13431-c964', NULL, NULL, NULL, NULL, 1099511627777, 1483157075.4665139, 1483157075.5032551, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627782, 1099511627776, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627787, '{"v":1,"definition":"287f273c0a7fcbdb365c6f95f02b0ac8","new":["slow","OS::Heat::TestResource"]}', 1483157075.5032551, 'vm-13431-c964', NULL, NULL, NULL, NULL, 1099511627779, 1483157075.5032551, 1483157075.6047053, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627781, 1099511627776, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'join', 'done', 0, '[1099511627783]', false, false, false, 2, 0, 0, 1099511627788, '{"v":1,"definition":"b64e412d6af1ad3e8640d38d5120e145","new":["pool","OS::Heat::AutoScalingGroup"]}', 1483157075.6888146, 'vm-13431-c964', NULL, NULL, NULL, NULL, 1099511627792, 1483157075.4665139, 1483157075.784929, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627783, 1099511627776, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627786, '{"v":1,"definition":"1d5546cff716f63981577c992c5c6f6d","new":["grow","OS::Heat::ScalingPolicy"]}', 1483157075.784929, 'vm-13431-c964', NULL, NULL, NULL, NULL, 1099511627781, 1483157075.784929, 1483157075.807299, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627777, 1099511627776, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'join', 'done', 0, '[]', false, false, false, 2, 0, 0, NULL, NULL, 1483157075.8932147, 'vm-13431-c964', NULL, NULL, NULL, NULL, 1099511627784, 1483157075.363898, 1483157075.903927, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627792, 1099511627776, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '62795687-da5f-4fc1-a9ca-48b85390ffd9', 'apply', 'done', 0, '[1099511627781]', false, true, false, 1, 0, 0, 1099511627793, '{"v":1,"definition":"30c9e31d7b5245259aeeedcdb70e31ba","new":["rjwc6juf4nvc","OS::Heat::None"],"validated":true}', 1483157075.6047053, 'vm-13431-c964', NULL, NULL, NULL, NULL, 1099511627781, 1483157075.6047053, 1483157075.6888146, NULL, 1099511627777, NULL);
INSERT INTO public.tasks VALUES (1099511627796, 1099511627776, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '5f4959cc-a78f-45dd-a165-77180163811e', 'apply', 'done', 0, '[1099511627794]', false, true, false, 1, 0, 0, 1099511627797, '{"v":1,"definition":"20318d317e948a8c8007271705e44a71","new":["line","OS::Heat::Value"]}', 1483157075.784929, 'vm-13431-c964', NULL, NULL, NULL, NULL, 1099511627794, 1483157075.784929, 1483157075.807299, NULL, 1099511627784, NULL);
INSERT INTO public.tasks VALUES (1099511627794, 1099511627776, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '5c3cff5c-57e2-485e-aa8d-02afc4c65fe3', 'join', 'done', 0, '[1099511627784]', false, false, false, 2, 0, 0, 1099511627795, '{"v":1,"definition":"c82afb08aff0fbf5d9f36577f860249c","new":["0","member.yaml"],"validated":true}', 1483157075.807299, 'vm-13431-c964', NULL, NULL, NULL, NULL, 1099511627796, 1483157075.7658072, 1483157075.8762581, NULL, 1099511627782, NULL);
INSERT INTO public.tasks VALUES (1099511627799, 1099511627798, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'join', 'waiting', 2, '[]', false, false, false, 1, 0, 0, NULL, NULL, 1483157076.04554, 'vm-13431-c964', NULL, NULL, NULL, '\xf4ba1ab9ad426aad5313c3b43d946f22576fd11315738e39814d88181b2da3110106f7539d886c94cc569672642f234a1f72cf0478e9e5d076bd7cd36bc57eba534f3ad9e48a69d85176dbd5d73f6c142797400db3169bccb89e7115c4f09257279e19aff5a9aa673824f0935a92c11bcf73bf226fa3634028a6972ea53e8623c70fc0ff3ccd37cc2531c019a8acfb2f7ed855d2bee03bbc0a6077ce12', NULL, 1483157076.0740302, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627812, 1099511627798, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'tidy', 'waiting', 2, '[1099511627813]', false, false, false, 0, 0, 0, 1099511627787, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627811, 1099511627798, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'tidy', 'waiting', 2, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627789, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627809, 1099511627798, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'tidy', 'waiting', 1, '[1099511627811,1099511627812]', false, false, false, 0, 0, 0, 1099511627785, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627807, 1099511627798, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'apply', 'waiting', 2, '[1099511627809]', false, false, false, 0, 0, 0, 1099511627785, '{"v":1,"definition":"385d8561036753767f0be6b1320ffe31"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627800, 1099511627798, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'apply', 'done', 0, '[1099511627804]', false, false, false, 1, 0, 0, 1099511627791, '{"v":1,"definition":"4ee03032b5d27db9b1acbd6e78beb724"}', 1483157076.1233096, 'vm-13431-c964', NULL, NULL, NULL, NULL, 1099511627799, 1483157076.1233096, 1483157076.1544197, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627801, 1099511627798, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'apply', 'done', 0, '[1099511627805,1099511627813]', false, true, false, 1, 0, 0, 1099511627814, '{"v":1,"definition":"441c1b7b6ae5417be9a1ed6b1a5e5106"}', 1483157076.1233096, 'vm-13431-c964', NULL, NULL, NULL, NULL, 1099511627799, 1483157076.1450732, 1483157076.195905, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627813, 1099511627798, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'tidy', 'waiting', 1, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627790, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627802, 1099511627798, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'apply', 'parked', 0, '[1099511627807,1099511627811]', false, false, false, 1, 0, 0, 1099511627789, '{"v":1,"definition":"ecf0c1c6faeb2ea0448dbef6c228bc82"}', NULL, 'vm-13431-c964', NULL, 'pre-update', NULL, '\xc870ae9305e0b933b97be8ddf3f3492bd9c9ee90029cf791ff9e8b7449002bd9ef6d4b9567780b084433455cffa5b76300604f6db13ca913e2e58b8720ced71d99e285f41be13a816bf5f1666a57dc3d50796baffebe69e0c6750bcf5301516c1d3ca1c9d8f348fd36190a3c32a0e18ff9226fef', 1099511627799, 1483157076.1450732, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627804, 1099511627798, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'tidy', 'done', 0, '[1099511627799]', false, false, false, 1, 0, 0, 1099511627791, NULL, 1483157076.1544197, 'vm-13431-c964', NULL, NULL, NULL, NULL, 1099511627800, 1483157076.1544197, 1483157076.222009, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627805, 1099511627798, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'apply', 'running', 0, '[1099511627807,1099511627812]', false, true, false, 1, 0, 0, 1099511627787, '{"v":1,"definition":"287f273c0a7fcbdb365c6f95f02b0ac8"}', 1483157076.195905, 'vm-13431-c964', NULL, NULL, NULL, '\x10b6d2994445ad3283b71a34796642af96655b9f22a4fb2c8139687d4c23093f94057a2c940991c90993c1bf7f3fb2aee860aa9812781403501d1a21f1f02d13a5c24797b4588c602fb3fb594fc8c3efa6384bdc7bab600834d05f1ad66895c2cec2111847f2d6dc9f3ad46b9cc52d99229306a2f420b6579a2fb20cbca0c377ec09e6ba7110f7a6b7fa93de100474e8666c38e50298a3bf74b06b367d6f784583e086e6d17d3bc8f6332e5330714b9596c098416b6b66695b01742d0c97bd361612810f953aacbb0eafbb9a31dbf9e9b86d2fe663f88aea0bde559e8ecf12efdd63410e7940c592ec5f2d3f023db7c5c83d1046ac223fdd7c802484012d2dbde7adab5e7fb3f9f85a7a2d44af6075aeb20cd3e1557516439da7cf1ae72538b275d6df0603dd06d25895f7f1fe7c5f4087747116d6c94d3c78ff9dcd3cba8bfd01a4b5198668c66186d5913420acfae3b87b5abdf0872e7d338a5ace6a429278a65afe29520050f5fc8c2442bb4e2eface03138fde791911ebea8eae86d77e3fd98367eb7497394d700d6068b72b3a9a1d0dd615162d623d28d2cac01281506ff7e332aa4e264c0baefb784d2ff46a68f5256db36302958f1154e07cb6e3b922b41b08a2970f9f7da228a85646d64772114da2bd63659bc39fb606d9c62437bd70449ece3235aca695f11157c59b0ff89ad7915e4e18649af9678e00c3ad709d0ac7989ef08a70d2e9fca7d42e16d68a16fbc2b9209a2eac2c5afc3c0fd2f35e239cf1f6b8fad38003249829460b61794135413960d3a756438acd13cd1562595e66d4df73541e888c586add57fb9fbce01ee406e3c106ded77a397ef69cfbb42052aebd5c5ef05a07e1faffbfd0828c7d604786c9a75019ea04f62545e09a107a5c2f3c38a53c8e0214298a787ad51f04415e859f5f43e0204e7a4d04c52300d35995aaeaf0d0709047dc2a07487fadf4f771410dbcf3ec8fbf406537cb9677bb4d25d5db87170016b04493309d765cb9f4248ff394867d044094a1b5f137dfc6243c0e1593e31f7ab30a72aae6e2e6bb840007cd493badc5ada8a499dae0053e95a3f09e7bfa2cac3917f3c957843c63898fe4942297ab7fc43a32a28001c628cec9cc6e361ba3416dff0e5f5c4a9497c28a51e2538e1be52269695ee54f17a3e4ea3d26aa98dfdf5f858b684c92743902b9aa6a590a1256097cf3c99d8d2ee00655e979bd3126aec31719e2b1242db7a29edf07e4e7b24e1dbcb5a7b1ea6ae159ff5ea8e62d85a5be1d1fed2de9467568f8d3ad4f7488169f6d7f8da8b7455029d32afc83b72163fe86789804bc0dedcd4660b242128ae42ea9aae1882aeb314493ddf598e07d6a098c02a35f077fbf2f0bca481dd698715723d477336d855298dd2a98cda5ba2ab2c763e024a1696100d38cd49e6417bb5fd21a9206bc7e40c87d9e679a9ca2cc03673636bb55e0777338afbf7b689cfbe0', 1099511627801, 1483157076.195905, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627803, 1099511627798, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'join', 'done', 0, '[1099511627806,1099511627810]', false, false, false, 2, 0, 0, 1099511627788, '{"v":1,"definition":"6a47c0dca97eec87fde77a28131f5cd5"}', 1483157076.2704227, 'vm-13431-c964', NULL, NULL, NULL, NULL, 1099511627816, 1483157076.1450732, 1483157076.280556, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627810, 1099511627798, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'tidy', 'done', 0, '[1099511627799]', false, false, false, 1, 0, 0, 1099511627788, NULL, 1483157076.3077073, 'vm-13431-c964', NULL, NULL, NULL, NULL, 1099511627808, 1483157076.3077073, 1483157076.3171153, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627806, 1099511627798, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'apply', 'done', 0, '[1099511627808]', false, false, false, 1, 0, 0, 1099511627786, '{"v":1,"definition":"1d5546cff716f63981577c992c5c6f6d"}', 1483157076.280556, 'vm-13431-c964', NULL, NULL, NULL, NULL, 1099511627803, 1483157076.280556, 1483157076.2977033, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627808, 1099511627798, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '75865dbd-5b02-45e6-a33c-bed96ee54a82', 'tidy', 'done', 0, '[1099511627810]', false, false, false, 1, 0, 0, 1099511627786, NULL, 1483157076.2977033, 'vm-13431-c964', NULL, NULL, NULL, NULL, 1099511627806, 1483157076.2977033, 1483157076.3077073, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627815, 1099511627798, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '62795687-da5f-4fc1-a9ca-48b85390ffd9', 'apply', 'done', 0, '[1099511627816]', false, false, false, 1, 0, 0, 1099511627793, '{"v":1,"definition":"30c9e31d7b5245259aeeedcdb70e31ba","force":true}', 1483157076.222009, 'vm-13431-c964', NULL, NULL, NULL, NULL, 1099511627803, 1483157076.222009, 1483157076.249144, NULL, 1099511627799, NULL);
INSERT INTO public.tasks VALUES (1099511627816, 1099511627798, '75865dbd-5b02-45e6-a33c-bed96ee54a82', '62795687-da5f-4fc1-a9ca-48b85390ffd9', 'tidy', 'done', 0, '[1099511627803]', false, false, false, 1, 0, 0, 1099511627793, NULL, 1483157076.249144, 'vm-13431-c964', NULL, NULL, NULL, NULL, 1099511627815, 1483157076.249144, 1483157076.2704227, NULL, 1099511627799, NULL);
INSERT INTO public.trees VALUES ('75865dbd-5b02-45e6-a33c-bed96ee54a82', 'admin', 39, 11, 'http://127.0.0.1:35673', NULL, NULL, '9c0f00f16d11b8c3a6b1550d53ea54e8', '\x72826ee30c024ec342f93b00a57db6844b7d69e37b4f000417c9da16413fc9e688afbed2b9c8b996591bce5600f9a5016792d1844351263fb80eed857cde80b647703f83362383bd4c3a09c18bf73a56520b55c4a9db3e4dad9675023149db591cb1d0b60176796062ebcf06fd31c1441ef43138f477604383406d701c160b719bf1e9c58033d7789adb7220eacd4067436daecf448838bac89a84bd01631586dcbe9e7912d30e', NULL, NULL, NULL);
INSERT INTO public.workers VALUES ('vm-13431-c964', 'gone', 13431, '', 20000, 1, 11, 1483157075.12744, 0, NULL, NULL, '0002');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.blobs
    ADD CONSTRAINT blobs_pkey PRIMARY KEY (root_id, digest);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (root_id, seq);
ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.operations
    ADD CONSTRAINT operations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (project, kind, id);
ALTER TABLE ONLY public.resources
    ADD CONSTRAINT resources_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.schemas
    ADD CONSTRAINT schemas_pkey PRIMARY KEY (revision);
ALTER TABLE ONLY public.stacks
    ADD CONSTRAINT stacks_pkey PRIMARY KEY (id);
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
CREATE INDEX records_by_key ON public.records USING btree (project, kind, key);
CREATE INDEX resources_by_name ON public.resources USING btree (stack_id, name);
CREATE INDEX resources_drifted ON public.resources USING btree (root_id) WHERE (drift IS NOT NULL);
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
