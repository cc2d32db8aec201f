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
INSERT INTO public.blobs VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', '904e17504f941fc1810fa69282108b8b', '\x33f897e1d121c388f791554ebfffd4a7832dd72e80cf0a861d40e204da7af992ec759b1c8ad4da6b80f11372183fdd12d087a852b68c237245e2d35f069b27c6b2093f9f1383b49d70040ac344f836bbdbf22193e410dd22127793c5df8b8433529274359bfa5c51a15e0cd751bf806d4a9a9e40d75d127d2c1d1e1d209ada4b4c8749cfaff14dd05286f85f2ddef2dd874a0f6ded45cebd317f8757f1e42afb42fbd2ac9e036f14c042a7e895648f2552f2ad82c59e09b035e4a386274ba23525d3a1112e917fc7d75275a60f2bf588a2fa05a510fae8fc2184b3b443778550a67fb9d7b729d110c383b4c8c450c7c90d2ad676e0bc726a086bdf6f878ad52bb14a8982f121f8842a00dc555e54dc58fea9f8f6a8f7e4a711aded338e8aafa0f15eb26057063c31e7f8275de37582cd0024f9df8922a2da19c6e5ea1670d50b00589fcb0218997b0ecf4905b708d8202e4fafdf45c71d2482e2c83df6c8d00e1e6ad6ad85add639db328424178c3056553e8f1e832fa516a82dcd3720d0d3e95ee6c550023ef5b6d42635fa274f0730d42c6c5062ac1468839b98ecf01a3ee9cada1a4eb12a16cdc73ea2b0fc4e872489dc9b7395103995555a1adfe07af9a5b1c79e234ff88626e1b9747bd7e67af95b1ff9fd3034e5ebd81273f23f59f95fcba2a828776b5df299ec896fb6cbbc99fa2cd42138580d0c80e1b65b171ba34909b45e4b5b87f07eaefe95c792e47d4cc2ff04590d0bcb3d36aa69a90b5d3a9f40b1287dacb31bab5aad92384a7e61d80717e17c0a483590e19e1281207a9a877977a577bb851849893359de6253d52e08f67ac61421c3ff85ee2319cd49d4b02d8eae1558856271a5a93f30cf2814398e58c4addfbaaff690a7684e9b2c81451b12c4a5a8578a472f1a7f6813ed39eb980f9a23ac1944b2c837e4ba425745cb53daf70ad97fc7ca02dccb87e9e5f41eb0d728be53e3f398c8a3685e6ae695f8608894bee4fa4222a9b3a75b7d296b60ef4eca95774849595a470401a8f4630aca298f3c48e244a7129820f71a0a15f262d0690d70ed7427a2275e5baa8af7ec0c21e3117757d609b69744c672ee80a9e269d4fab7aa180b4e082310f38908f407a9f41d1661a105f3bbe6f635ce292bcc7de29e39dedda283f557e17d22db9903dee2659b30ad1018b27e99ee1e2da890b34a43db3fb23cc9102ebcfee8263319e61de830840743d5df0837f6e4ff2fb0ac81e531c29a955bdf9c877f1414f71e6608928fdb04c5ac50db0066fa6af82cb3e1b16946d711ade18d493c7bd5536cc850db742811577b496b814cc7220b3f1057b408a4ba04d6dd3cd6dda22dbbf81690f841619fae894bc3f8176041044c59fb05873e51efa8f86afb8cae400fa1e28444c0d916aa1cadc9fea08e515f53622f638300f04804556d31e7f8e9940ace76929069c9408def63b1c3e0ea80da430dbc9b2a9f7a3962f4c68359506a7d647a132bd4fae3c17321a9fdaba9adea636d48885dd579a02f2cd408b3ceddb012d9b4ddf79ee43c0ddc1616bad9c8f3d3f1c70376ef80b96d34ff8ef42fccd2a7abcac56897beae913f97f68e9924d245ab70bf7570d18873952e2b568b43a5b0bd548c3cfbe519002c4d18856350ca6c2a9b617aa15223a14ca9ba0650e633de35223da856897710d60f51e579d00c6b8dac736c4bbc40762079a748ea662a754fe0467b7f4db96fb00cdf9326e25db0727390d6eb639a31bce3d93de6a252c9815a018f8bddd3919ce048c9a02f59b404d46a74a4f6225fe6184325992b5f24e2a1e78b6eb13314702fb4a9a191a8189b7907274bb79e0bfa3412e804ab4c829df98417602fc13939919430e5ebda3ca6e88fd14e06a5de594b019ea832871e3a7894ca246d6078dd9230199e1f13ef2a9269f22c3b49ce39a5e01668cb4e74aa83fc6f812187edd19351a9d05881f83c996c81d4601390fb7e50867deeccdb129529a7d5363c47488edd3fec3852f961cec379c81162f92ef6ec6aee9f190db13ec9f44dc1e89ac402d6a216340a5c382e4fdb46488ea2ca7faca63a18e7e017a01b3dac07417592ec52082286792c1c18443a174aa0450f2083f7c3a0b439e0e7e77121e713a5aed84d168f75a3f17aca2a3c');
INSERT INTO public.blobs VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 'b2c8709596ac9783e8b87044697151b4', '\x53bba1f1bea5bd75968e4b7e6e0621642e36f64cf07cc7a8a10c12fd75f5b728c7862916d7827fcfd13bf9d73c669e7d5ae4ff37f9101dbd4f129681383ce1ef4eb3b0432ba52fa6f0e0a39e0d9adff6db4e40e03257bbdb178a90f5a9b59b65861a932ea6513739bc7c092019ae906e0e2007a115a9c81de07f92a1de6f6eaf2afa478e');
INSERT INTO public.blobs VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', '8fe2cc6b8777696b182b1114418c7d03', '\x32b98a1117893b709b692837eaf2ca9130d321e305f9c18770759c35753679d776cc67f03bd835abf0294d7bd3fbec51ecbbfb04c7cf5a865d52b0f419c1bd1b2d9611be291a8d4194fc3cb536886929e3a45a50b4da9f0328354c169586055769beb66baabbb980a5a349ed526a99935e83be4282a177b9ce04f4579a76c520990444f7e037a158d042f3c6e2a5408bfc998d9018214e76438175be93fd');
INSERT INTO public.blobs VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 'e454091bf35d93634db53c985a5de6f9', '\xc21bd6a258c43efb39995b621b50aeb4adddfcdbdbdf5390f578ca750c96f6ec4bcc53e40e2ae5bddae656e826831838b758aacb6140f6748a0decb7960972a18950aababd200ce51d12c16620a771ecc7da2c745b43fb05c0cf7ed65113c8e475f3496ff2deb769e0ed86d0562861c526adf9c3167f3ab949986db1fb996860fd00b00512c13273eaa6e080f2b083bed815b94bada68cba19df0d9090971b3a5bc36f95cc5ad23ba00ee56643866a1591660757d6e54c9c277a2feffe1075c532a118b01f4328cffc96f7e2018e4991309710bad4d2481ecc12cf720748c38713a395bdbf492167e02fdc1796a4e35d611fe072a87bb84e35691c9d05c66a514f9fec5dab2f8c0784aad5cf26deea38f1d30532ace906dae608df77d9f86bca8eedff7d99ea30ac0093761f9fe0e8486b4407a89ab48160feb953f2bc25de2b43a3cf2240d490b9f3858f8bf96985378cd58c28f3ae21023bec0327b2216d5f98b92a70ad9be8d7882ece85e9f39a27d8f0935b754513a3b80b28ec8561dd202a4bd2a416ae474d554165d7004d48960357f2f8fb947cd394f1d37ae3ea6d5c1855b581188ee8991c5d8c5052a4e7d73d5067e61a297bde45210f0b1845d17417fe9056126bff829794b9e0bbf9bd77dcb8f5f8ba9e05b19fa7013f079fca6db3efccd71138e069b55537b2d9e40b7b6f3deaa6a8a725fb264a854dda1ff6727cbd5eb34a76f317b88731148c0d0eea83fc72abb57415836852346bf371e047aa431cb3ed89ec346e0712e74498d942e34ac7fc6e0ee05876c3e18ad94848155482a8dbe5a337c4724c4bf6f0080ceb903067132c453f2c310db2beb9e295a86447f310d4a036b8227dacc4215698af5b0a6404fcc828d3a029223b88eac5ba2fbcbe02deae2ed31c47e640fa973ddaf6582402eb15036816af11ac03e6e197d11cdd45ffcbd9af6eed7e6ef379f117b25a8899a01ccf84b57d35365d8ae84f67e3a50c6189da215a76ad8623e21b60004870498f8585baaa20fa730c9037cf34da3f86644de45278d5f8979d7d66719e044c0fc3c3439fa29fd9e37d4c6468f90d03497df1e7aaf443aff5a2275d0fa56439dceed341521372a780a9efb452a60ec75774db85b4ca484c4178b9548c8a436c1b94a4a951da133f3f6e49fc28b97a7e4cfb04632be7622d0bf5dd6a786e2035466ab5875fd4c1342a4cc1c16a1b2efec6f0753b1e0e88794091284f9a505f48978d5dbdd3fb51790d641c51c95b4d021b60f5e0bf8186d10185b4f8cdc21246ee37ea41dc7b9714cf1247ebe07329ba97d40a01cf71a4d6b9c038a4305f5da70480661b719350c9e945ebceb3853bd51b8a4ec2d786855594a461150d7a1ef6e51f2fd2a51702b6527dd46b0bf0c3f1be479778f2e85ff31f3e60a983c6e07163a9966485a593f876d5e7a80f792453b9ee22ab52d9e10d7ddb7b223a3253b004faad021ff7747370d52c632bd54e79c7e83bb0600cbd76c18a05a81cc587b32a1f726ed31edeb52b480661452f4f01ed165b9b112c0a96e5ee4b2ea2d504f1f95b0c11d0353f1add9dc4b80a860be3e45a07a536ff362f58c501faded9a54cd9c8336be878dec9f3863e0afcd448e91e6e681d5113b61fdf46f5ae10ee3ffa87897ecb793933f461a69df5a1a6c7ed715b87cf321103df14d351b1a8ee90d1d896297616a38517f41deb1cfd5b0e8badd791cfadc8948ca97104798ba318fbb1317bf131a74dbf5aefb25d58c2b6ddebee19c5accc304513ff677633f62d6b710e8b9e6cf064abcf368102ddf80a59c232423ec64916e9be3d8240959b41b6083de5219fe395e522143d955e113d31feb8b20c69e5730332700167e6eace416221ef21d6c34b7228ea131b2d4a96b72e67da9fe93793c8dd51e98c4bc39bdaf64593ee139d80e2c4a6db300d46cdcb9591d8274b4b8c4ca59eaa468d62eced6c649c9a20f6eff3d6225b36b005956b39a3e4900f3d8738c4972d2689fa83c659c00ffc6d848d656a2f8e9047607b6846e27433d0cc32c7cc7c1146d9653b30fe2a641d665b84dee5ceb46ebc75dae2ee75adcda160de784ce722b9ab7bb81c25687d153a20b83608d61cd2d74d33e6ee85aa1b82f1a33c3bb61b0171f728b11cfba80b006df35e955d9b2e29e7d9fb9ed027753a74f8844f069c2d756b66c21000f12b488d582cb7b1a26c88fa1359e5bdf25c173e24c98961d0000c261b904d98db1b83f4cb700469471f1956d15203de052a3c');
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 1, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'stored', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1482998304.2544913, '7182a381-a3f7-4e4d-8652-33f5666ddd82', NULL);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 2, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'salt', 'OS::Heat::RandomString', 'CREATE', 'IN_PROGRESS', 'state changed', 1482998304.4990606, 'stored-salt-vuuek7kmtw2s', 1099511627791);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 3, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'salt', 'OS::Heat::RandomString', 'CREATE', 'COMPLETE', 'state changed', 1482998304.4990606, 'stored-salt-vuuek7kmtw2s', 1099511627791);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 4, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1482998304.582866, 'stored-replaced-vunbwzv67kgo', 1099511627790);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 5, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1482998304.582866, 'stored-replaced-vunbwzv67kgo', 1099511627790);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 6, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'gate', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1482998304.582866, 'stored-gate-osaubo44xurj', 1099511627789);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 7, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1482998304.582866, 'stored-gate-osaubo44xurj', 1099511627789);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 8, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1482998304.582866, 'stored-pool-vyxtxvixra67', 1099511627788);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 9, 'a8ec3e75-f0fe-401f-a81c-f547e4a8c13f', 'stored-pool-vyxtxvixra67', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1482998304.582866, 'a8ec3e75-f0fe-401f-a81c-f547e4a8c13f', NULL);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 10, 'a8ec3e75-f0fe-401f-a81c-f547e4a8c13f', 'kl2nq44awqcc', 'OS::Heat::None', 'CREATE', 'IN_PROGRESS', 'state changed', 1482998304.6319628, 'stored-pool-vyxtxvixra67-kl2nq44awqcc-2vedjl45gx5y', 1099511627793);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 11, 'a8ec3e75-f0fe-401f-a81c-f547e4a8c13f', 'kl2nq44awqcc', 'OS::Heat::None', 'CREATE', 'COMPLETE', 'state changed', 1482998304.6319628, '21c499e7-393e-4449-afd2-21e524da77f0', 1099511627793);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 12, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'slow', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1482998304.6696246, 'stored-slow-kmc7tfha62fb', 1099511627787);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 13, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'slow', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1482998304.6696246, 'stored-slow-kmc7tfha62fb', 1099511627787);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 14, 'a8ec3e75-f0fe-401f-a81c-f547e4a8c13f', 'stored-pool-vyxtxvixra67', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1482998304.6940749, 'a8ec3e75-f0fe-401f-a81c-f547e4a8c13f', NULL);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 15, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'COMPLETE', 'state changed', 1482998304.6940749, 'a8ec3e75-f0fe-401f-a81c-f547e4a8c13f', 1099511627788);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 16, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1482998304.7349286, 'stored-group-kxczz2xrzx6v', 1099511627785);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 17, '3869b363-2ba9-4c6e-ad36-7d011b76040e', 'stored-group-kxczz2xrzx6v', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1482998304.7349286, '3869b363-2ba9-4c6e-ad36-7d011b76040e', NULL);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 18, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'IN_PROGRESS', 'state changed', 1482998304.7488744, 'stored-grow-tub6kauxehis', 1099511627786);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 19, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'COMPLETE', 'state changed', 1482998304.7488744, '45489db0-f177-4219-a271-d91ccaef1938', 1099511627786);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 20, '3869b363-2ba9-4c6e-ad36-7d011b76040e', '0', 'member.yaml', 'CREATE', 'IN_PROGRESS', 'state changed', 1482998304.7488744, 'stored-group-kxczz2xrzx6v-0-4wxnvjzpipy3', 1099511627795);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 21, '9cc246ec-517e-4aca-af6b-7fee9ae375b9', 'stored-group-kxczz2xrzx6v-0-4wxnvjzpipy3', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1482998304.7488744, '9cc246ec-517e-4aca-af6b-7fee9ae375b9', NULL);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 22, '9cc246ec-517e-4aca-af6b-7fee9ae375b9', 'line', 'OS::Heat::Value', 'CREATE', 'IN_PROGRESS', 'state changed', 1482998304.7566512, 'stored-group-kxczz2xrzx6v-0-4wxnvjzpipy3-line-4wbjci3reede', 1099511627797);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 23, '9cc246ec-517e-4aca-af6b-7fee9ae375b9', 'line', 'OS::Heat::Value', 'CREATE', 'COMPLETE', 'state changed', 1482998304.7566512, 'stored-group-kxczz2xrzx6v-0-4wxnvjzpipy3-line-4wbjci3reede', 1099511627797);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 24, '9cc246ec-517e-4aca-af6b-7fee9ae375b9', 'stored-group-kxczz2xrzx6v-0-4wxnvjzpipy3', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1482998304.763589, '9cc246ec-517e-4aca-af6b-7fee9ae375b9', NULL);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 25, '3869b363-2ba9-4c6e-ad36-7d011b76040e', '0', 'member.yaml', 'CREATE', 'COMPLETE', 'state changed', 1482998304.763589, '9cc246ec-517e-4aca-af6b-7fee9ae375b9', 1099511627795);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 26, '3869b363-2ba9-4c6e-ad36-7d011b76040e', 'stored-group-kxczz2xrzx6v', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1482998304.7912626, '3869b363-2ba9-4c6e-ad36-7d011b76040e', NULL);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 27, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'COMPLETE', 'state changed', 1482998304.7912626, '3869b363-2ba9-4c6e-ad36-7d011b76040e', 1099511627785);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 28, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'stored', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1482998304.7960613, '7182a381-a3f7-4e4d-8652-33f5666ddd82', NULL);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 29, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'stored', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1482998304.8478057, '7182a381-a3f7-4e4d-8652-33f5666ddd82', NULL);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 30, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'Replacing: its type asks for it', 1482998304.9294903, 'stored-replaced-vunbwzv67kgo', 1099511627790);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 31, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'COMPLETE', 'state changed', 1482998304.9294903, 'stored-replaced-vunbwzv67kgo', 1099511627790);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 32, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1482998304.9294903, 'stored-replaced-bm5bqycapgjd', 1099511627814);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 33, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1482998304.9294903, 'stored-replaced-bm5bqycapgjd', 1099511627814);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 34, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'UPDATE paused until Hook pre-update is cleared', 1482998304.9294903, 'stored-gate-osaubo44xurj', 1099511627789);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 35, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'pool', 'OS::Heat::AutoScalingGroup', 'UPDATE', 'IN_PROGRESS', 'state changed', 1482998304.9772766, 'a8ec3e75-f0fe-401f-a81c-f547e4a8c13f', 1099511627788);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 36, 'a8ec3e75-f0fe-401f-a81c-f547e4a8c13f', 'stored-pool-vyxtxvixra67', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1482998304.9772766, 'a8ec3e75-f0fe-401f-a81c-f547e4a8c13f', NULL);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 37, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'slow', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'state changed', 1482998304.9772766, 'stored-slow-kmc7tfha62fb', 1099511627787);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 38, 'a8ec3e75-f0fe-401f-a81c-f547e4a8c13f', 'stored-pool-vyxtxvixra67', 'OS::Heat::Stack', 'UPDATE', 'COMPLETE', 'Stack UPDATE completed successfully', 1482998305.0070362, 'a8ec3e75-f0fe-401f-a81c-f547e4a8c13f', NULL);
INSERT INTO public.events VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 39, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'pool', 'OS::Heat::AutoScalingGroup', 'UPDATE', 'COMPLETE', 'state changed', 1482998305.0070362, 'a8ec3e75-f0fe-401f-a81c-f547e4a8c13f', 1099511627788);
INSERT INTO public.installation VALUES (1, '\x74549f2e8417c909403c3d92f6d10689', '\xf6760d8b3b291d1b72f7ee8cbb1b187e0fac0fd1f4a49078a7ebf38b35be9eba75bb2716e4e76d4d5f22ed57d9d89e44cb93488d70b09ba07b1154742efcb359843bdc48bd880a5cdbb1539e371081a946c78c2bdd6f4c127e3ecc1a', 1, NULL);
INSERT INTO public.operations VALUES (1099511627776, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82/', 'CREATE', 'user', 'COMPLETE', '', false, '\xe856ef5dd4680380610bfd2a64838cd50684f064a41cc2e213e0ba4b3fdbcb621934cf', 1, 3, 1482998304.2544913, 4636598304.254492, 1482998304.7960613);
INSERT INTO public.operations VALUES (1099511627798, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82/', 'UPDATE', 'user', 'IN_PROGRESS', '', false, '\xeec9f8d988b6d36c23eaac0db48e6e98eed95f2d317d7cccd5f5050b1c472ca7b0f71332cece0c42a9d9957d47475100b3847996c8a67d1f82c56aac5259c667204b1a8e36ba86233b411ca25a2d6983a57060e90e03d47eb301a8a52a8ca352bff1c510e8bd7d2e983a443f6d8b176dd03fc77ea7ba47d4a379692c1b684bd80c1282655822682555f30ccae0e41f4d8d5f8d1d079a6aff6ff8aa9977ba09da0b855186054c52adbe7c915c4f5ac1f171392c243c2ba92137d7959e0e0682605585f5662cf95face397d44f26ea49512383441a4e3ad6ecd5303287d2922346b3aa016e7632d11ef70b9ed837986b257f0d815edf453203ea74fe136aeef12f8d74e604ba4b94a3329b09da733193ce3474d894ceb7a504e1de940389ab18c94e7da904417a6c567561d0d2602540010564483bd4fe0b2e75245ed1e1521d6578093d6d5fbcbd7c652af9b21d100a23f25a71cc6af9741beded6483', 1, 1, 1482998304.8478057, 4636598304.847806, NULL);
INSERT INTO public.resources VALUES (1099511627790, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'replaced', 'OS::Heat::TestResource', false, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 2, 0, 0, false, 0, 0, 1482998304.4730031, 1482998304.9258895, 'OS::Heat::TestResource', 'stored-replaced-vunbwzv67kgo', NULL, NULL, NULL, 'e7af2f805863402615aabf7827d065c9', NULL, NULL, NULL, '\xff41276279ec74a97121b2c70205a7b092eb6b331d5d320ae1c5fdd6ca89b108a01f5aba4edf79f83f9df62c31d4d5f94357e7342c9d514da4305427ce9ff38a1db80c7f583f0a48b2f141194429e40f72f0df12760879b180593949b0c113e70ffca74bed185744c14b4ae451f238c063622f29ce8964dd43df13cd4ee4e594666bf8947787d9cd7bbf20ce2c2470d4f2e06b281ca6c3b44d6f0a80431859f81d431920fa2a2167cd3b72d8a58b07285ae9e082c11d08c92e5cbb65de07f2c1964e071a4cfa0950af5160cd4a14ac4b0f67fe15deb6e5d0e7796988760ba180ec954820fd20687241c51672a966d11e76912cdd9faa18fe4ae820f267e87c378c0af55468d2b22185459a2eeb94772f9a');
INSERT INTO public.resources VALUES (1099511627789, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'gate', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482998304.4730031, NULL, 'OS::Heat::TestResource', 'stored-gate-osaubo44xurj', NULL, NULL, NULL, '072c5c4bfab9ad771228c3dfd5c8e696', NULL, NULL, NULL, '\x8b8e2162cf1f2840628ad5dc6db219b726a38fcac1ef800ba1cdde0ae23cdee16c91d7ae232e8d0cedb385908659b6fbf79cc0b25b6174d4016dc6c15511aef39445f286b56b23fd55f912923e3cc03bfe0de240193cf35905aa64e34d45863544fc697dc9581036eed7b9b45398f004e4df30cc558aa2f278f8d8bfd49238cde36f053195da89074d0cd6242cee8b17b3a961c759edd65f30afb002297d18f8eebc36ea53d1f6b1fa933b5187c83730a6caadc1ff50310da1808c23e7be0e8dad8c46644bb033cc23270cbdc4db3a702dc689694bfc6a9e27012c25521e0fe871a97c57ad454f6f63b606f9feee19f97754282a086ca0d493d2226b07cca28520f66dda8ceee6a8169dab10fc6f67ef9fcf');
INSERT INTO public.resources VALUES (1099511627791, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'salt', 'OS::Heat::RandomString', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482998304.4730031, NULL, 'OS::Heat::RandomString', 'stored-salt-vuuek7kmtw2s', '9428339729bcb7abdcca29b3f66f7c3e', NULL, NULL, 'c37b867724716e4bc83895f9189667f7', NULL, NULL, NULL, '\xf2fdb8ad577cb3f1a094be7cf45259c2aec779658e2bdd5afdcdbb3a262439ab8a4c7a35c4467d96bbe3bc8c9166ae6d01684315aed346a1ca2f76bb26922b38a0d90589e64cd0e433d6b3d995dd021f7610715c801f5f7098f2c77f81e6e103986d93e1be95b81709b9c8bbe66c4f44589295d31d94517c710b925b5194c24765f4c146ff0b5cd9577a077b9a6eba8cf62484090263258724c7fce07b89835dcd876f8e1a16f4d80ce5cca3f180c7ef3971da1c49f5821c236cbf078cfd228dd7f09eb5dda42660545c8142e04125e9afcfad3e1ec0a070047526d274037c74c9d7db725d06bea2dd55f2b092943f291dc610a17cff61a8f6865bdf215c9d99dd1e084aaeeff7f24611ac423594eb50a0dc64710dccfba871872d0563d39925db34a2ac31465669e57d51');
INSERT INTO public.resources VALUES (1099511627788, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'pool', 'OS::Heat::AutoScalingGroup', true, true, 'UPDATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 2, 0, 0, false, 0, 0, 1482998304.4730031, 1482998304.9344997, 'OS::Heat::AutoScalingGroup', 'a8ec3e75-f0fe-401f-a81c-f547e4a8c13f', NULL, NULL, NULL, '4f706935927cba5c8e10cf59b3b21e16', '1082e38a4ffd4d36d1b510fb313552db', NULL, NULL, '\xea905ee372478369ac96320bfc9b732e19877ca859cbfded8346d3fb9ee27e6f76fa41e30dcf1f6d90c944da5ef591354f5ec19c7df9381ead3386d03238d28d8e3b725452b0f60856f7da920efb886530e631b9a867507eef5787c39a587483cb74864a8feb7b76d48cf4770ac36a0f5270140bbef8f14bbce5d0bebe9ff154b537f87ceca373712edad8d189084085dbcb8631bead5f19a48c3a322048f4396f6ebfe58977f989c784007be10959c52e964f04aae624a4464c201ca46d02cf2f72ed5603093f94b591a6ca13eaf3df17748e1eadbf5154802688ff3e254b0d14cf4354');
INSERT INTO public.resources VALUES (1099511627793, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'a8ec3e75-f0fe-401f-a81c-f547e4a8c13f', 'kl2nq44awqcc', 'OS::Heat::None', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482998304.5712829, NULL, 'OS::Heat::None', '21c499e7-393e-4449-afd2-21e524da77f0', NULL, NULL, NULL, 'b2c8709596ac9783e8b87044697151b4', NULL, NULL, NULL, '\xe5fea5ee8e949a70435b710bee26840e8229f55ec3b6118b40ee1d30c356b66fca3d94');
INSERT INTO public.resources VALUES (1099511627786, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'grow', 'OS::Heat::ScalingPolicy', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627788":1}', 1, 0, 0, false, 0, 0, 1482998304.4730031, NULL, 'OS::Heat::ScalingPolicy', '45489db0-f177-4219-a271-d91ccaef1938', NULL, NULL, NULL, 'af37c5ee5d1e61e91bc926e1c3434bee', NULL, NULL, NULL, '\xc74847029dc9b8a1572c7197a5536a72b70153adab343b826d8b7e7eb8aba0b1f8731b4246a2bdb0fd2bcaa6c1ed60672ccab8354861c123b295519c40f67e3ba1961f570998e86cb47726319c3509bba7483043f4d8d9db6a401058a9c9c00f6a2d38cf3cf0cb67470e82bb6e09bc994495c582dc8018a61d22be163cdd49dc8e3be1c46b479c3e7a29dff18e2ac5f2ebc9e4e69ca975e405e06159221533ebac1e48e564c3f4401de9654ec7686fc1b9f2e7662064635fb104dd6842df7266c7852c14d86d21253fbd778e97ff759a782a707295ff7664d0cc8a35d4a982f58ef9861b82252b5022c3c9cfe02a250818c539bf6f25a820b5a2fba42470713adbf71e89cac3140ae356fe2051715697bbcf9d06eea7c276bf7a525b887d2f22976a66f56af8d70ccb3907b8217d119e8a10e448b4197cf51e6a72764d5af4eed285b6d0d66b32d878820c71bc9e9200b1ddd005808562b181b613e2e23bb174787569c4808b58bd915382fe555ae39c8bee51530fb9c949cb03eac2d926bfd5f26d60fd48b2d5d9817ff37d485019c069d8ca5791793ab56700f7fd8509520e19ae543ef94aa473b6311e01587687d9a221b0dd01aa5e124670ce562c333e91c417857dd6512aced959f3535cdae616abee973386cf7eb0ec54a7c43ed816d65e31bc275452e417478dacd1d256c443c5cfa52bf7e30dde2c2bfe4b4f9fc331c9bd17fcd1d994ff49c433464e2b655dd07dca51a96fbab3b9ca7ad215c31d57b4c5de64d12a8a7e4ab6a4b9985e');
INSERT INTO public.resources VALUES (1099511627785, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'group', 'OS::Heat::ResourceGroup', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627787":1,"1099511627789":1}', 1, 0, 0, false, 0, 0, 1482998304.4730031, NULL, 'OS::Heat::ResourceGroup', '3869b363-2ba9-4c6e-ad36-7d011b76040e', NULL, NULL, NULL, '0d5fc13800ffaaf66b862e16fc11e1f9', 'd96ec9556aae3a2f9a55e907418c1d69', NULL, NULL, '\xa378a649751a4429a3c7ee914bb2c3e6b54bee77681618428fcd1221163827bd9facfc8a791df4b1e50c7ff7e3fe87ced52e191135698906ede6336ceae720f94c154ee387f3e89d8ef272ec6ee158084afd7542087f777ba41e8dbd6358339a8c888528f2c6e927b85de67c3df7b806f09a9cb10ff71fb6f63a5a2d023ee06c0db012a00a4bfa44ea5229b88af635c20d265840b36220c4c3c80d11cdc0e8a28910d6c44ef8ef6ae8bbe48957f34e783b9e958973f14d498b973703811906a0a000e439308b8fe4f87a2bdf3a233eb27b42c933ab5db56660b7b48d89c8d65eeeac9a3ddee8cedaaaab135fb83336c3daf83fc2c3182569186f7308c826ceb5241eb67374ad8ebc2de87e3be6532b3d14aaed4d5bee');
INSERT INTO public.resources VALUES (1099511627787, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'slow', 'OS::Heat::TestResource', true, false, 'UPDATE', 'IN_PROGRESS', 'state changed', 'Delete', false, '{"1099511627790":1,"1099511627814":1}', 1, 0, 0, false, 0, 0, 1482998304.4730031, 1482998304.9705925, 'OS::Heat::TestResource', 'stored-slow-kmc7tfha62fb', NULL, NULL, 1099511627805, '818c8fc4027454188e831d2117b9c69e', NULL, NULL, NULL, '\x043293055c6ac9dde4782ad45b7120587d907619b3c27d03965dea1a16846d13b17664da752abb153e68877802934a29b57f4ab714355b3cdfcc304b8d61b1b475a7036f9aa33389e79a3926165186fc8d117645d383f1918bc1f22df67476fcf647973d3a687651ce32539c5318c789fc1bad3472de2dde35ef635600672c8c4191a08cb8c9a6f6bff702d2559d47fa93c4f249a287ff1bc4c2162c2e3183252a589b2949b2cc4d2067b255f2d35caeb8ac6a35a4b1393d489b7ae6e32bf6c685c288fcc4f056b9989c1c29036ed69e8b02a903dbf0724b0640ba77b5d28a99131039de093a20e71e49250624ce859a4c7309d419b85af43d5c2189efba6ac789aa456f3aa9449b46707dbaca57b5c45997246116a5b6284d6ae65834f548306a3147c732ffde5c8f58bb5e3d97fa86788d7c87dd5e');
INSERT INTO public.resources VALUES (1099511627797, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '9cc246ec-517e-4aca-af6b-7fee9ae375b9', 'line', 'OS::Heat::Value', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482998304.7487915, NULL, 'OS::Heat::Value', 'stored-group-kxczz2xrzx6v-0-4wxnvjzpipy3-line-4wbjci3reede', NULL, NULL, NULL, '9e1cfe5485f320c61ecb4ecfeb9dc91d', NULL, NULL, NULL, '\xe1e53e625b80467333d4e6f3c3a5ae3ec6598039fa8029c6ea785293516d5f825f039a7270641825dd70d2d316491e565f17ca041fe081d01e3981c06f3307e669d7b0d695bd0e62968573cda2b366783eeedbef948f6686f445223bd7fb4d39fff6d2d93324464b07765d9b3549e355a3d6f90115b2c2100bf7607ff8969a7d3f64c9a1900b5f1c78f7f980');
INSERT INTO public.resources VALUES (1099511627795, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '3869b363-2ba9-4c6e-ad36-7d011b76040e', '0', 'member.yaml', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482998304.6911893, NULL, 'template', '9cc246ec-517e-4aca-af6b-7fee9ae375b9', '4d01a5fe65d05856948a0a1ecf478814', NULL, NULL, '8fe2cc6b8777696b182b1114418c7d03', 'febf765b6aa5151f667e624f0aaaf282', NULL, NULL, '\x25e357c6a4c2d302bcb59ff702cb1d770565afe1fc4c122ac88a3927a582e4a9c9afc333f4314cb87d26372545d7b34f3caa492617b61ddea6850feab5f0dbae87fad34dee01d5297fb732fc16c20c39e098e6b03cbdb85b144e9fcb325fd983c42162f41febaecff7359a3b26928d43719d5c3ee117573cc607b5d9af3876aa3d207e37b113ec5488eb3f8421549a26a35b17c03b3d8434328de2627493769f29db5a1c6781296b4898c1e9b5d7641936f488d9b19b506d1ccdcc9ec719b9317ba2cd04a2affb009ba70984081efae8918a97c8944240f63fabbe8c');
INSERT INTO public.resources VALUES (1099511627814, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'replaced', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482998304.9258895, NULL, 'OS::Heat::TestResource', 'stored-replaced-bm5bqycapgjd', NULL, NULL, NULL, 'b8030d35bd9f267bd6d4607001b56b33', NULL, NULL, NULL, '\x4c65fb845930188ad9433429fdb930936c2922964818cbee8921e90ed4d1b09be706b24ac0214005e1f9964185d0a420acf09ded1a5f8c19f60ab487dd5c399f4d3f948bf2d754c4471b5686423f3c2dcd551269d5a8e91d868e48af7ea17bd90e7f155672556231c169e4a4dd567431625c55661466b433891a4c0d99b0eab8ce9ea7558c94113c625578504c05a5ced4e675de371f49a7e642ab93114d2cc48a3ca4b229fca4071de623f442cd064aa3348e185f4f3e2c5b44aa6abb689c61f4e5ea4cdd038b0e8a75465983eaa70f417a5b865b62dfdf85220223373ec10e4c3b23893832dbf850a3e25aff378d43691a194d7d4d9f4ec26cc996b06583c40e3b817e3737a1618ea54acda4e18472c0d6d710e5e74540607c6fd32a4b66bc706d17a18a');
INSERT INTO public.schemas VALUES ('0002', '0002');
INSERT INTO public.stacks VALUES ('9cc246ec-517e-4aca-af6b-7fee9ae375b9', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'admin', 'stored-group-kxczz2xrzx6v-0-4wxnvjzpipy3', '7182a381-a3f7-4e4d-8652-33f5666ddd82/3869b363-2ba9-4c6e-ad36-7d011b76040e/9cc246ec-517e-4aca-af6b-7fee9ae375b9/', 2, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', '904e17504f941fc1810fa69282108b8b', '\x3e5f8ad84fe4e769fd3bc22a84955a5e9491c0e596d09d7da2160bfabcfd93f789cfcbf2e1d072ef3e95b11e64df7c069e1112225fb9e8759c7d1a09d09ae983557c42f518be7f7778992184082154f990f59969a77bd6c1e2e87018e060869a85a78633d91437879a33f8fe54ac188c792063c625cdfa6a12b6f47834ea766219ed6e799c64297ea2551356460eecd98ac81e350019477254cbbba488f94c7b36bfff0583be0917978767be4fbf7080b512ee5c2fadbac7bfa76d5300ae6e478761a3fffc2ae0b537d144b61459b4ebeb3fed7db1e69ca79e44676dd062178d967faa3f7ee11ae32af20999e8', '', true, 1482998304.7482414, 1099511627776, '3869b363-2ba9-4c6e-ad36-7d011b76040e', 1099511627795, '0', 'admin', 52560000, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('3869b363-2ba9-4c6e-ad36-7d011b76040e', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'admin', 'stored-group-kxczz2xrzx6v', '7182a381-a3f7-4e4d-8652-33f5666ddd82/3869b363-2ba9-4c6e-ad36-7d011b76040e/', 1, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', '904e17504f941fc1810fa69282108b8b', '\x3bed5475c9716b3075486d587edd6d00495da262b6231a6295c74158166f2ed0321b233de50f58da23897645c1e016e60f4fd49e1475bb29fcee79f555157635944b31e42907c9eaa79ab5940dba263d931f0338c8f3ee32953d496f9a37565821353c5a49a686e8ce9c1483c5a1d94a', '', true, 1482998304.6874156, 1099511627776, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 1099511627785, 'group', 'admin', 52560000, '{"v":1,"member":"8fe2cc6b8777696b182b1114418c7d03","files_digest":"fd18d98823369bbed02c5931d2c720ae","settled":true,"count":1,"planned_by":1099511627776}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'admin', 'stored', '7182a381-a3f7-4e4d-8652-33f5666ddd82/', 0, 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 'e454091bf35d93634db53c985a5de6f9', '\xf37390fb600c4aad5a524fa92a0f70c3bb16b0533f36790df2e3a6e0d246ecbe4f0ff4d9a62e1b6482402ceb8afe78eeb7ad84462ecd9489704cc43f20b21a85ccd5919b2e94f38f40f9b7ef1b57d9757d7fdc5b624baa34b1a68236320541322aa425d5efa5a93fa352b8cc13df49e624cd9d7f9e6b2ebce340bc855c1ba5b5ed330bf09adebdec578b7e5be58ae23b778be1a10c2ef390320078bd1b857f694d9158e0b43b52', '', true, 1482998304.1902359, 1099511627798, NULL, NULL, NULL, 'admin', 52560000, NULL, NULL, NULL, 1482998304.8478057, NULL, NULL);
INSERT INTO public.stacks VALUES ('a8ec3e75-f0fe-401f-a81c-f547e4a8c13f', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'admin', 'stored-pool-vyxtxvixra67', '7182a381-a3f7-4e4d-8652-33f5666ddd82/a8ec3e75-f0fe-401f-a81c-f547e4a8c13f/', 1, 'UPDATE', 'COMPLETE', 'Stack UPDATE completed successfully', 'e454091bf35d93634db53c985a5de6f9', '\x0d2659b0cd9bd7bf622bac16c2eed93b68fabe5c5d8e3d124f5b0a7058a18e50ad0e3352f985a970d39aee626a95bbfd6a035a7069b85a763b3bb1893e2af03c8061d14ad52b7351a10d9aad468a632b515e12c36b89fa82', '', true, 1482998304.570584, 1099511627798, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 1099511627788, 'pool', 'admin', 52560000, '{"v":1,"member":"b2c8709596ac9783e8b87044697151b4","files_digest":"76c7e1c08235cbb9328de574c08c3512","settled":true,"count":1,"sizes":{"minimum":1,"maximum":2,"desired":null,"cooldown":0.0}}', 1, 0, 1482998304.934565, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627778, 1099511627776, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627791, '{"v":1,"definition":"c37b867724716e4bc83895f9189667f7","new":["salt","OS::Heat::RandomString"]}', 1482998304.4767544, 'vm-1452-810c', NULL, NULL, NULL, NULL, 1099511627777, 1482998304.4767544, 1482998304.4990606, NULL);
INSERT INTO public.tasks VALUES (1099511627784, 1099511627776, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'join', 'done', 0, '[1099511627777]', false, false, false, 2, 0, 0, 1099511627785, '{"v":1,"definition":"0d5fc13800ffaaf66b862e16fc11e1f9","new":["group","OS::Heat::ResourceGroup"]}', 1482998304.763589, 'vm-1452-810c', NULL, NULL, NULL, NULL, 1099511627794, 1482998304.6696246, 1482998304.7912626, NULL);
INSERT INTO public.tasks VALUES (1099511627779, 1099511627776, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'apply', 'done', 0, '[1099511627782]', false, true, false, 1, 0, 0, 1099511627790, '{"v":1,"definition":"e7af2f805863402615aabf7827d065c9","new":["replaced","OS::Heat::TestResource"]}', 1482998304.4767544, 'vm-1452-810c', NULL, NULL, NULL, NULL, 1099511627777, 1482998304.4948893, 1482998304.582866, NULL);
INSERT INTO public.tasks VALUES (1099511627780, 1099511627776, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627789, '{"v":1,"definition":"072c5c4bfab9ad771228c3dfd5c8e696","new":["gate","OS::Heat::TestResource"]}', 1482998304.4767544, 'vm-1452-810c', NULL, NULL, NULL, NULL, 1099511627777, 1482998304.4948893, 1482998304.582866, NULL);
INSERT INTO public.tasks VALUES (1099511627781, 1099511627776, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'join', 'done', 0, '[1099511627783]', false, false, false, 2, 0, 0, 1099511627788, '{"v":1,"definition":"9be80073a5bce860ee4da897de935e3e","new":["pool","OS::Heat::AutoScalingGroup"]}', 1482998304.6319628, 'vm-1452-810c', NULL, NULL, NULL, NULL, 1099511627792, 1482998304.4948893, 1482998304.6940749, NULL);
INSERT INTO public.tasks VALUES (1099511627782, 1099511627776, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627787, '{"v":1,"definition":"818c8fc4027454188e831d2117b9c69e","new":["slow","OS::Heat::TestResource"]}', 1482998304.582866, 'vm-1452-810c', NULL, NULL, NULL, NULL, 1099511627779, 1482998304.582866, 1482998304.6696246, NULL);
INSERT INTO public.tasks VALUES (1099511627783, 1099511627776, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627786, '{"v":1,"definition":"af37c5ee5d1e61e91bc926e1c3434bee","new":["grow","OS::Heat::ScalingPolicy"]}', 1482998304.6940749, 'vm-1452-810c', NULL, NULL, NULL, NULL, 1099511627781, 1482998304.6940749, 1482998304.7488744, NULL);
INSERT INTO public.tasks VALUES (1099511627777, 1099511627776, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'join', 'done', 0, '[]', false, false, false, 2, 0, 0, NULL, NULL, 1482998304.7912626, 'vm-1452-810c', NULL, NULL, NULL, NULL, 1099511627784, 1482998304.3945851, 1482998304.7960613, NULL);
INSERT INTO public.tasks VALUES (1099511627792, 1099511627776, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'a8ec3e75-f0fe-401f-a81c-f547e4a8c13f', 'apply', 'done', 0, '[1099511627781]', false, true, false, 1, 0, 0, 1099511627793, '{"v":1,"definition":"b2c8709596ac9783e8b87044697151b4","new":["kl2nq44awqcc","OS::Heat::None"],"validated":true}', 1482998304.582866, 'vm-1452-810c', NULL, NULL, NULL, NULL, 1099511627781, 1482998304.582866, 1482998304.6319628, NULL);
INSERT INTO public.tasks VALUES (1099511627796, 1099511627776, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '9cc246ec-517e-4aca-af6b-7fee9ae375b9', 'apply', 'done', 0, '[1099511627794]', false, true, false, 1, 0, 0, 1099511627797, '{"v":1,"definition":"9e1cfe5485f320c61ecb4ecfeb9dc91d","new":["line","OS::Heat::Value"]}', 1482998304.7488744, 'vm-1452-810c', NULL, NULL, NULL, NULL, 1099511627794, 1482998304.7488744, 1482998304.7566512, NULL);
INSERT INTO public.tasks VALUES (1099511627794, 1099511627776, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '3869b363-2ba9-4c6e-ad36-7d011b76040e', 'join', 'done', 0, '[1099511627784]', false, false, false, 2, 0, 0, 1099511627795, '{"v":1,"definition":"8fe2cc6b8777696b182b1114418c7d03","new":["0","member.yaml"],"validated":true}', 1482998304.7566512, 'vm-1452-810c', NULL, NULL, NULL, NULL, 1099511627796, 1482998304.7349286, 1482998304.763589, NULL);
INSERT INTO public.tasks VALUES (1099511627799, 1099511627798, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'join', 'waiting', 3, '[]', false, false, false, 1, 0, 0, NULL, NULL, 1482998304.8478057, 'vm-1452-810c', NULL, NULL, NULL, '\xa1e621771c125bc5c4f3053092e25b606a0bd3f695b778abb5a557688dc6a072b1f6c561795a4d6f2e5e43ca1486ace3e27c90b0a7af94ca78411aa827b508f17110213b7a8b31d0c929bb48a53ec79579ffd65f127c76eff277d4b9046c14a4b10e810a5a6c8786eb4247b4c92161e8e632bea6264388a8403549841d748236aa1e61825de42ef42f247dbd1e937bd329731d0a2f527d2465ce8f00e8', NULL, 1482998304.8651516, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627815, 1099511627798, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'a8ec3e75-f0fe-401f-a81c-f547e4a8c13f', 'apply', 'done', 0, '[1099511627816]', false, false, false, 1, 0, 0, 1099511627793, '{"v":1,"definition":"b2c8709596ac9783e8b87044697151b4","force":true}', 1482998304.9772766, 'vm-1452-810c', NULL, NULL, NULL, NULL, 1099511627803, 1482998304.9772766, 1482998304.9968798, NULL);
INSERT INTO public.tasks VALUES (1099511627816, 1099511627798, '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'a8ec3e75-f0fe-401f-a81c-f547e4a8c13f', 'tidy', 'done', 0, '[1099511627803]', false, false, false, 1, 0, 0, 1099511627793, NULL, 1482998304.9968798, 'vm-1452-810c', NULL, NULL, NULL, NULL, 1099511627815, 1482998304.9968798, 1482998305.0010757, NULL);
INSERT INTO public.tasks VALUES (1099511627803, 1099511627798, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'join', 'done', 0, '[1099511627806,1099511627810]', false, false, false, 2, 0, 0, 1099511627788, '{"v":1,"definition":"4f706935927cba5c8e10cf59b3b21e16"}', 1482998305.0010757, 'vm-1452-810c', NULL, NULL, NULL, NULL, 1099511627816, 1482998304.9146762, 1482998305.0070362, NULL);
INSERT INTO public.tasks VALUES (1099511627812, 1099511627798, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'tidy', 'waiting', 2, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627789, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627811, 1099511627798, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'tidy', 'waiting', 2, '[1099511627813]', false, false, false, 0, 0, 0, 1099511627787, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627809, 1099511627798, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'tidy', 'waiting', 1, '[1099511627811,1099511627812]', false, false, false, 0, 0, 0, 1099511627785, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627808, 1099511627798, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'tidy', 'waiting', 1, '[1099511627810]', false, false, false, 0, 0, 0, 1099511627786, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627807, 1099511627798, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'apply', 'waiting', 2, '[1099511627809]', false, false, false, 0, 0, 0, 1099511627785, '{"v":1,"definition":"3a789c53330f19c1e046a09bc49d86f7"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627800, 1099511627798, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'apply', 'done', 0, '[1099511627804]', false, false, false, 1, 0, 0, 1099511627791, '{"v":1,"definition":"c37b867724716e4bc83895f9189667f7"}', 1482998304.8939416, 'vm-1452-810c', NULL, NULL, NULL, NULL, 1099511627799, 1482998304.8939416, 1482998304.9232924, NULL);
INSERT INTO public.tasks VALUES (1099511627801, 1099511627798, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'apply', 'done', 0, '[1099511627805,1099511627813]', false, true, false, 1, 0, 0, 1099511627814, '{"v":1,"definition":"b8030d35bd9f267bd6d4607001b56b33"}', 1482998304.8939416, 'vm-1452-810c', NULL, NULL, NULL, NULL, 1099511627799, 1482998304.9146762, 1482998304.9294903, NULL);
INSERT INTO public.tasks VALUES (1099511627813, 1099511627798, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'tidy', 'waiting', 1, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627790, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627802, 1099511627798, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'apply', 'parked', 0, '[1099511627807,1099511627812]', false, false, false, 1, 0, 0, 1099511627789, '{"v":1,"definition":"76387f0220f8ebc85fd269832ec3490d"}', NULL, 'vm-1452-810c', NULL, 'pre-update', NULL, '\x014257e6d4c9f45c9db53d61daf6fcc0c44e02a2587a9cfaf339a3b1cba7e3dbac493f91d60ed330b21dbe34d28552c14651ffdf6810e7f2e05a844bf7b07fc0703c56960002bee3fff34b96db98c6948697e3cbe701004afdad4a49717a15de9388c540bf79b71f931ee7a6ccef7bbaf015da52', 1099511627799, 1482998304.9146762, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627804, 1099511627798, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'tidy', 'done', 0, '[1099511627799]', false, false, false, 1, 0, 0, 1099511627791, NULL, 1482998304.9232924, 'vm-1452-810c', NULL, NULL, NULL, NULL, 1099511627800, 1482998304.9232924, 1482998304.9502084, NULL);
INSERT INTO public.tasks VALUES (1099511627805, 1099511627798, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'apply', 'running', 0, '[1099511627807,1099511627811]', false, true, false, 1, 0, 0, 1099511627787, '{"v":1,"definition":"818c8fc4027454188e831d2117b9c69e"}', 1482998304.9294903, 'vm-1452-810c', NULL, NULL, NULL, '\xfdcedbf2c0c6b41bcc72f4c1293e4ec3ad273589c0590b8412f6f517fc5d710f3bfe64e5cb2a2974526f98bdaa9d2599f7c7b8afd0a57109f7b11dcffbf863789f75575a00de9e063479a797f7da63c116dc861a24eddc95ea894941797e0526a504690f093b6ee2ca942ce5303b07b8e820f92182e1ead5235dac139c2d90a94223ddf3957e93c35352f9f440a4415121b6f273fc94557bd62f1b491c9d29b18f2feaa53b9bbbfd4726ccfbbc2ed92e2fc1eac179e122fcff48bb1bdcd97fc887869dbd2f94c444a39ef07670f1ce2b8c740a321e5661d87f627bf8c44b64a71b58be00b99cf7875abc6c50eed497e2dba6e45ce972f58932f4630555c356de18c6be74949b34ae8d0ea85bbb00487471512bfd108e18188d2e65bd765d5c54859c639b98a1f8588c80412f0df953dcca7eb676b2f2d3575e69c107bde2f8672163f022d102d06fd6f857d494413326838d2ae4fae620afd37d58beb62593dfdfbdcb6c6e5a94a183e88d2cf40bfdedb6dbe8808d020f348e98eb25ea61bbf6694a81b0995259c46f02a99abd4cdf39b9b8438178e980fd067a0fb4f0c8772ca275377a6ede1d0ca06c01a5665a9f99f554fb8fcc6f60bd6b33b1c862e8e600550918f562479c95477b9b4a6533bd3e96d9ccfd0c81302e9093ede3442d9b39e49ccccc0c899360f144fc84f8f2edc796f0a6b4aa93c60454250700de61b5146056703c369774136a932c3f13d8ddc1a8b5a3e207982dccb9227d07ecadadf42c9ec71547e2b09c5ea8408fd02ef3e5a43898e2ac3fff7c09a1a0a01352d590268c4094c9f820c007cd4a8df543859e7a7e8349968fb6418d0fe760bc33686db09179c69ed45abd878ba051fc0c4e36f073b04478bfe132dc36f347c483abe3b926675ae9146719d779f64132d9cd7d83da71eb525f911001a4fcd3713f2ee39a4646d8caa0fc47d9881d3112215cf8f3233032af9479e1bd9bd530baaffec6e78263eec33330218a5500de63d0cf71c51169c99c77486e7f1712cf7b6a0f703a31d05aa31b7c81eba1c3788e1208718c6b5dff80939c0c80a1e1407f1e63551732a5fbe6e57d1fe5332a6823f75e27b52a82c64b735028eab88e85e129b1df4b6b9a381f5c98e08ee143527e3facc84ddace64c09ab8a1445d33023e63132c41254aeb1d4da8059342f16a264b8a128da3594b4edded2941eaefa473074c0caf93600846014db794bc583e14702817fb305e662b993bd52d53a2e6687a3e194a139d56656e431d5d1923d486d8e2b7021b80e9e65fe986189d714b94edeb638c5246fb1e8d7c7b58b2106396b8de13bb60f9586e43c9c194e3ed08961680eb46176f27b9de61ff8fc2c4b0484b9f5a40cdf4a0843f043d2bb33a544840f31180266340abce3e42f9586078e4b186d7399cc3c4a58a0f6d43589536815738f1f651a4f35830a76d459ee7', 1099511627801, 1482998304.9294903, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627806, 1099511627798, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'apply', 'running', 0, '[1099511627808]', false, false, false, 1, 0, 0, 1099511627786, '{"v":1,"definition":"af37c5ee5d1e61e91bc926e1c3434bee"}', 1482998305.0070362, 'vm-1452-810c', NULL, NULL, NULL, NULL, 1099511627803, 1482998305.0070362, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627810, 1099511627798, '7182a381-a3f7-4e4d-8652-33f5666ddd82', '7182a381-a3f7-4e4d-8652-33f5666ddd82', 'tidy', 'waiting', 1, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627788, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.trees VALUES ('7182a381-a3f7-4e4d-8652-33f5666ddd82', 'admin', 39, 11, 'http://127.0.0.1:42987', NULL, NULL, '904e17504f941fc1810fa69282108b8b', '\x82d468bb95ded0f56fbbf2090604e99e9712a0b2bbe4c475ca22534ccbca21c4116c6bd06eb44eb3c9d985476dd1762337b79ad7f5ac2a58bf9d92113e234519acd97160f6bcc6a07b2f50d19b239c746bc09efd12677328a7a990afd6a8b8189fb46f2ee5cab7269288a57926a2e947831902493bc31c136c5b35cf6bf9e5943638465362305987d411d5cf820b37a2796091da8e01fdaa76350feea89ed06acfaf17f5d0f639', NULL, NULL, NULL);
INSERT INTO public.workers VALUES ('vm-1452-810c', 'gone', 1452, '', 20000, 0, 0, 1482998304.0872505, 0, NULL, NULL, '0002');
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
