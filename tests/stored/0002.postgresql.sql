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
    resource_id bigint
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
    warning text,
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
    schema_revision text COLLATE pg_catalog."C",
    gave_up boolean,
    suspects text
);
INSERT INTO public.alembic_version VALUES ('0002');
INSERT INTO public.blobs VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', '066f614c58d6386aa472e9f21ee2174c', '\x260141042b6c4d69851f7afe05bed3959a7f619f8098e434f2fac2b0fccd99eb5959f613f8151da42f9762703855d4ca922c232043d6c90e65df97e887ebb37c0ce83f61a3911963a55c235c1a0dbdfd24e63ef29dd7959ea8ed0badbd9e389b2a358e94aa7dc9059eaad637d9499f2799b5a940eddf155d06461a925081d91626ef11adb13f532123625513a22e11004d10adb5e06fb9f664c8ee7063bcc8bd73f8e6cb6f41ba695bb7989e6774bc3a516722abf16a3c67321a5c6ffa8809caae981827527b6dbf5319e39a7ed05c091ccff2487bc4f91d5fcc0dcfefc3dcd53d28c7d4018c73d06c4bdcef432216f43308b0cc0420dbf75f92d9344d4bb6365929aefe4ed48d25038e32c7c9879f52b0345232bac0a51ea4428969ce310b3795a09cf6383fda95a388d5cc068445460e4785ab8c7d59b4fa6c644e4040666ef2845954f64ac8e05da8dd1444b68d75361c0336ea55d3eeae3b1f5ca1fc9bf806525cfe2219b6ce00973ec516fd38e37c68445997dbd512a41cebd6f0b4463cb90562c5724c86a541bbd469d061f38e7bf45267d757adfc1d39d4e0c3af80223baa63540ba429aca251bc93e956739ddf68e03af9c97c6412733e486dea67bcf7350d68bf941edc5f4656c3d38e576df64a6a07e42810da1df17693e28713cbf0a1522886b7aa42d4215fdbbf12d4f5dcf3d6c60877cdd053b23895aeeac12b7d3706f9ffc5a617b3678a71f1652808c205c1e0050c1a85f267d50f8bd18111586ebcd3d2012ef7a7f23c2255afc42a073610026af777fa962476296afe45d0dcc2962158060886f75da51097d94e3a6119753d75c2b0da117caa4120ee9a180ccdff194262f66b01cbbc4cbf41dd8a63b2b36ebd54eeb9d9143cd7f9f9380d5fe000bed5d9784daf61d0a202cc8821ab5e95d58ff10024902d0a83e78c45656cc1d75020b3f74e4bce7066a91b179c0c3bc2feacd1c381ddca58e614fde7b2f9e4f91b68fd8ed5a54076d211dbc0e0b02c3925a68b400d16edac3c8e6bd6fe7414b4508a95ac6ad42593393e6df49b6f5d844d2cc6c8aa550266590f9c3967b9104a1872fcb0b30d71822984bc1e7f6dfde471a3d27f0dc1acbcee9e94aa817ab6f9492ec2f57a8e18e429354f0f24c2085349ac997576830718c9fe5297a682a49d68d91a495479b4e3e193d368e158f565025d14add6e8360313f6d6ed1d992c0aa1ede628380407de1e71aa553f1c477f6d4b79ccee8b399cf01854582d212da688945397e3185f75c7b11adfca6c77effe24de1ee21648c9d336cbfc8368b0a81a0a11750030826d610d3df3ddb440b0d444430bc99fd1430e294d5e082d16c389f2679e1775cf212bb4a8a5f99eea499c58107ef8624dcfaf59702c5f4ab447183b05ab9e66cf20e99e2430990ccfd18031c71fbf70ebcf1f1298d0daa2ea22b71564aa96375521a6c862a139f23fb9ba7e0030b834ee764f0c2e44019cdf5f2e4d809ae2ff67878ba623ee5449668945d25a9f94afdea3cfbe6c34385264a4bab1df95bd9e72d9445754ea4deab9a23d60b094a2d4e6f240ad95e8f3148ec202761bbc879b791e5bb6a3f90a7b9bf9a38c02f22d4bf3eb4ec2a368123f8bf5f5f2332b0d991a63e8aad1b134b38a6391d11c7b97e924c34a111a1d08b5d81911db6e6048acde066d791183a3a30bbc18ce158b7cbb0d2a41bade3c61808251efa7add5ee824f1662424c8548ada9328f3fe684d6498e7f85b0ffc08edf22f63421704b284979d901078aa5a7b13ba867b971bfa7c1e74cac3426c7dc1d4699202f1f6219cbf01e7ca80a3d9882e7ba0262436ac42f950272f29e0ba3cbd9b029c04bea69f998b4c9aa4682d79cfd49e51448361e23353dc7dd353182e3a462118169fd76a01500dfdc61ecad4e47e81417e2bcefc36a5048e74e0eaba0a299f054fff472470502ab07b935b5b7cfc92f4a9a7a8581e30781257926f5ff4120e24aaf3173ffd8a1d1664d8f816aeaf7ab161d2f762ba06df6c950dce7ca6351af4f3380d0623282fb14e207872507651617c7654cc9fa1bf45ef91c862c6c755d553e5a91da50d88b4d31ed86a2a452cc01fdf979467c58e2a219837b89a828b11a5f71ff8a3dae26167bc9bfa71222970d75');
INSERT INTO public.blobs VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', '69e0c82c342f6e2f4100baa350671c5a', '\xa0dcd0ed036edde0fec5da90fbb59999ee92745cc1643dafdb4a99f29f68a86dea7dce642f0c698fafa77a887ecd9d95e50f3e30372e24a47b8b5fc9ea15c7f54e68845bf78eefe2770149fa297da66fe100b9e2d46bd0dc4be06e27459ff981a8f26a45539f004fdb8856ee44e1e8fdd6b255ab0b0d3a9b08b59a6c4d10eaaa2aacd233');
INSERT INTO public.blobs VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', '37cadb85740dbc86d4c4af82f471b01f', '\xdb82c21d7c4031b44e93f14ff2bd14a15b3965881d7033e412c8571b35719cc519f9b390bb86e117c34e13a74734a9c619d7565980611e8313e897b22fae3d266450d85c0f9289b70e3cd9324817d5fc7a9c07e3bb2d427e1dd39a869eccb6a4ef481051f5b9aca88cdef7370c4c629655b911492aab707b5dfb5526603f8a7f3b392bd6a2bc40786bf6b47977233654359f8d037b913e2ca02d9ca4ffd6');
INSERT INTO public.blobs VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', '155083d4d83a6b9f6764cf3ba8cc60f6', '\x499eb7e6e6868e9f304adf5d718caee9b9398f3c2f9f33985f7335196f6e6ed8330a1f3d2d59150dfc3c7aac0870cd2118a984f0e8916c529ea9c86aa4d363397dfe89cdad2715faaa7f9fdec0ab0055215e730fe6418d9022898c0104e1dcbc1471b2adb6c8172ae6c6e412594f6faf3880ac4ffae1b235fa4a4f3a1fb28e9da711603a20246bad4e412476fc01f96bbbd06be274508d7ed1395ae588eb24af43d86103585f9026d71794543a69fd7442225ce33a8855bcd9065b42665f084720d4aa721ad761a45572b6c259eaa861cca8b86d920c49fcb2003d83327bdfb18643cdd1e224f8afcd577e6a98fb00f0034ff6bfd6ee3a0d7705fd83b5a755d49448c8cc15eff9e7bf71e060d92b87ba2c32ff176c7ced4bf1de8131f2aea5a653d03c61eac1d3c3799c77841dd6a78878414ab4eb4705568e3b4f829edc5afcb442f94ce8193fd1659fd461146e78d63d1f4a86194e83849168260a164ae65184a4fa21433c1eeba3671482bef522f47fa4f1e1f21fff8bc8f9091a619238927bf1ae6031aea58ab4fd4735f495a0c1e2eac4f08b755fd89d1187ea5ba117754fbf4e816c29eed4f5617fc44c8f984629a5d19369ca00b13d6af5e8c94ed5f609f696619107cd43fe26ab944b3ec3652eae970a380315261915eab035a1c6ee399697c90f019899ca86cb791fd795de956d48f8e988058e93dc1afc6e4230998aadef3172fda78b228e0c8f0a7335999ac58aaab12e20d90ddfac0513a538e7e753baabac85fcb5e9315f086c62447bb016cd2137d96f778e718f0543d35da9c211efab1771f1ffdfc7054f99bc1c37a6e27995469461cb776da5928332f7cdb72686a8cbd87721859f260ce1caf58171296b18152d2266234ac8129957b45e56f311fc988d8e3aa265b723de101e2835699933e628ba9643ad12d7409fa6446389b344b247d8a4415cd665820ddb25b7303aee71a600a8b36e9708e648f46b4cdacd9c930b0f775aa49f9df5c9e3a8e490d0873d2cdf2e2f716417e37ce6c8337a3d7c508e484a4e76c856f3e9a62b6d486da6b2ecba429a25affbd0149a0f54a9f97340d5d11bd98214fd1b59502e4e49d751000a584fa0f9b448fb07766884282d48dee7aa31a05a69f909c8b085ef3e2b2815dd5dcbadc82b0befe9cea2e6d9031684b7335f02ddafcc9459147df5ba7e079e84553edbc031c6d97064ae0374ef784f27961c120d492a08693cbc41411a8360d2b8e882e905ab2be1a73c011906fe5704125e1f6241e29f502813603ce3697766b9f9e2b127c872cba243ab5f5d224531bd3813318128b7837e2efb07f5256ef11682bcc6fb0caaa41455f284f5b5a0905df1600bc6ac6b4ff4bf8a3db2827e25f6fa098d0aa812e1c333198ef7b5600d1ef1838c704aaf54782dc3dbbb07d85adf9dc64d1a19fda69143b887c1366550fc547ac9e8e6c0a25d2702f5445f5a59b2cbe86d0f6399b547560f6e5165458a1462216dac22a1661c781954a0d7687397baff22c2878241a9a326772e13fd638b05921a036c2dd25026170313146da869485a62cb05c84a38174c147bef55b327664a3c5c7bf0457c892de83a1d8e310b2716605ff0e5dda4077a57a3c98ec231f358efa911f91786ba8ac08dc3226827abb68a545b8bc9c2318c82ec2f7ff84f05bd2f2ae641a18d41338ac1ac2dd0aabe50eb4427d7a1c7cbf68cf82ab11b1f5cfc7e4e9e2a0dcfd90f4b0f87552bc4aab5737d4439e107bd2c2874724dbda37a246a11beb2397664eb013f4987adae66e7016c06b78b52a678abb765dd3ff862a94c6de38cbab61081f72923c34fd3ceb397136229620e495234985506ed7ca8a1449b06671e07979b826215f92eb69d5eaf5aab94920a587b4335b02dc0e83ca2e9f6b9f3de02c0604a80b44ab3c40553a3917c1cc5522c9f167133c24dd4bea3df62a8a6830fe8921c061774030d1edcb355e91146e9a190a12889af544d88e8cc54b76caa8c4631033e16b9cd9b8332e8600de620f7bd8cc5ae7a3ab8cd59dd26f5052224dfaea66a24c61eef0acabb7c9bf8e0def6e3c9b27080ea9af266c49f30c3d9b985cfd21d69d52ee64e9369d78a2cdfd11684e056d39ca81b3461d82d7d9a680452fa6498d07aa37b5c45754f375e0985d74f047bc4441366481e753ee429225b64910b56404b82e54b0e2ba53992432a47cd959201c4d3be324ae6a81079b9747ece90b3f737429358208ff5f2a94fbae6b01a766e03ebac8902');
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 1, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'stored', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483163027.1721523, 'c8054168-1e46-4002-bb7e-43199b8ce980', NULL);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 2, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'salt', 'OS::Heat::RandomString', 'CREATE', 'IN_PROGRESS', 'state changed', 1483163027.7105463, 'stored-salt-lawmmmab43mb', 1099511627791);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 3, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'salt', 'OS::Heat::RandomString', 'CREATE', 'COMPLETE', 'state changed', 1483163027.7105463, 'stored-salt-lawmmmab43mb', 1099511627791);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 4, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483163027.7105463, 'stored-replaced-qft6l7wbeim6', 1099511627790);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 5, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483163027.7105463, 'stored-replaced-qft6l7wbeim6', 1099511627790);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 6, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'gate', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483163027.7105463, 'stored-gate-ku335yjdbani', 1099511627789);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 7, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483163027.7105463, 'stored-gate-ku335yjdbani', 1099511627789);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 8, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1483163027.8125262, 'stored-pool-zk7y6g4gdk77', 1099511627788);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 9, '8af1d29f-b3ca-4de2-a2ad-027e5e6701aa', 'stored-pool-zk7y6g4gdk77', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483163027.8125262, '8af1d29f-b3ca-4de2-a2ad-027e5e6701aa', NULL);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 10, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'slow', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483163027.9791873, 'stored-slow-cjo7jh4znebc', 1099511627787);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 11, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'slow', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483163027.9791873, 'stored-slow-cjo7jh4znebc', 1099511627787);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 12, '8af1d29f-b3ca-4de2-a2ad-027e5e6701aa', 'zv2hskugylte', 'OS::Heat::None', 'CREATE', 'IN_PROGRESS', 'state changed', 1483163027.9791873, 'stored-pool-zk7y6g4gdk77-zv2hskugylte-xu7zim2lced3', 1099511627793);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 13, '8af1d29f-b3ca-4de2-a2ad-027e5e6701aa', 'zv2hskugylte', 'OS::Heat::None', 'CREATE', 'COMPLETE', 'state changed', 1483163027.9791873, '4c5f3b5b-cb82-4a3d-a269-9494f7611c58', 1099511627793);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 14, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1483163028.093627, 'stored-group-tjtdmj326ewe', 1099511627785);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 15, '9cb7c51a-c98d-4c28-aad4-4cfac4ff4891', 'stored-group-tjtdmj326ewe', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483163028.093627, '9cb7c51a-c98d-4c28-aad4-4cfac4ff4891', NULL);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 16, '8af1d29f-b3ca-4de2-a2ad-027e5e6701aa', 'stored-pool-zk7y6g4gdk77', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483163028.1343079, '8af1d29f-b3ca-4de2-a2ad-027e5e6701aa', NULL);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 17, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'COMPLETE', 'state changed', 1483163028.1343079, '8af1d29f-b3ca-4de2-a2ad-027e5e6701aa', 1099511627788);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 18, '9cb7c51a-c98d-4c28-aad4-4cfac4ff4891', '0', 'member.yaml', 'CREATE', 'IN_PROGRESS', 'state changed', 1483163028.1343079, 'stored-group-tjtdmj326ewe-0-zxhse2khooeu', 1099511627795);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 19, 'e02b5718-b7a3-4537-a727-d8d1be84bde0', 'stored-group-tjtdmj326ewe-0-zxhse2khooeu', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483163028.1343079, 'e02b5718-b7a3-4537-a727-d8d1be84bde0', NULL);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 20, 'e02b5718-b7a3-4537-a727-d8d1be84bde0', 'line', 'OS::Heat::Value', 'CREATE', 'IN_PROGRESS', 'state changed', 1483163028.173949, 'stored-group-tjtdmj326ewe-0-zxhse2khooeu-line-tqjbgvzr4zmn', 1099511627797);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 21, 'e02b5718-b7a3-4537-a727-d8d1be84bde0', 'line', 'OS::Heat::Value', 'CREATE', 'COMPLETE', 'state changed', 1483163028.173949, 'stored-group-tjtdmj326ewe-0-zxhse2khooeu-line-tqjbgvzr4zmn', 1099511627797);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 22, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'IN_PROGRESS', 'state changed', 1483163028.319906, 'stored-grow-5wkou5e2vqnl', 1099511627786);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 23, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'COMPLETE', 'state changed', 1483163028.319906, 'e884b765-a772-4be1-af28-ee6a1c05a7f5', 1099511627786);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 24, 'e02b5718-b7a3-4537-a727-d8d1be84bde0', 'stored-group-tjtdmj326ewe-0-zxhse2khooeu', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483163028.3350155, 'e02b5718-b7a3-4537-a727-d8d1be84bde0', NULL);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 25, '9cb7c51a-c98d-4c28-aad4-4cfac4ff4891', '0', 'member.yaml', 'CREATE', 'COMPLETE', 'state changed', 1483163028.3350155, 'e02b5718-b7a3-4537-a727-d8d1be84bde0', 1099511627795);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 26, '9cb7c51a-c98d-4c28-aad4-4cfac4ff4891', 'stored-group-tjtdmj326ewe', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483163028.3641317, '9cb7c51a-c98d-4c28-aad4-4cfac4ff4891', NULL);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 27, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'COMPLETE', 'state changed', 1483163028.3641317, '9cb7c51a-c98d-4c28-aad4-4cfac4ff4891', 1099511627785);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 28, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'stored', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483163028.3952134, 'c8054168-1e46-4002-bb7e-43199b8ce980', NULL);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 29, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'stored', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1483163028.6497664, 'c8054168-1e46-4002-bb7e-43199b8ce980', NULL);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 30, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'Replacing: its type asks for it', 1483163029.233769, 'stored-replaced-qft6l7wbeim6', 1099511627790);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 31, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'COMPLETE', 'state changed', 1483163029.233769, 'stored-replaced-qft6l7wbeim6', 1099511627790);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 32, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483163029.233769, 'stored-replaced-34pcy3xmpzeq', 1099511627814);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 33, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483163029.233769, 'stored-replaced-34pcy3xmpzeq', 1099511627814);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 34, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'UPDATE paused until Hook pre-update is cleared', 1483163029.233769, 'stored-gate-ku335yjdbani', 1099511627789);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 35, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'pool', 'OS::Heat::AutoScalingGroup', 'UPDATE', 'IN_PROGRESS', 'state changed', 1483163029.3387086, '8af1d29f-b3ca-4de2-a2ad-027e5e6701aa', 1099511627788);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 36, '8af1d29f-b3ca-4de2-a2ad-027e5e6701aa', 'stored-pool-zk7y6g4gdk77', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1483163029.3387086, '8af1d29f-b3ca-4de2-a2ad-027e5e6701aa', NULL);
INSERT INTO public.events VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 37, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'slow', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'state changed', 1483163029.475777, 'stored-slow-cjo7jh4znebc', 1099511627787);
INSERT INTO public.installation VALUES (1, '\xbf7d25c7f6a99cde980fb8b7d382c81e', '\x7717bc64410e4ae6ba962bae8fb3897167d3573530393db7525b5a358673a7a68f6926288a209b20dfa37606846e97af0e5cc9c43f334a5035ec067d474b9c1b39fec1894910a7fa6086dcba7bd214e960cb836a65f12b08c136a491', 1, NULL, '00000001');
INSERT INTO public.operations VALUES (1099511627776, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980/', 'CREATE', 'user', 'COMPLETE', '', false, '\xc114de9da54572f62e475fe117a7f12d0059e382ac34bdde663e9c25c5c937fba80952', 1, 3, 1483163027.1721523, 4636763027.1721525, 1483163028.3952134);
INSERT INTO public.operations VALUES (1099511627798, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980/', 'UPDATE', 'user', 'IN_PROGRESS', '', false, '\x3a36437892d1d755fec09edfa9b9fe9eb351259af15ecb274096d19252ad29706b71150b2f84ac3f0dfeed9efd701ba728aa8eb528b3ed726b34a980034661ac98b39dd95c793b327ad1c5be018cdfa5f4575cce4c1ea5f055634b1a7287047095b583b3557fdec8883b346742298f7da556a813f862c99d35b6fdbe28f85d4886a7dadfaf6172d6aca2138fe4e646783fc9344590e186651ae5bb3265c79b148a28f8a0268ddb272fe506ccd62edfeb67af6b818c5effe9ca8421f8cb918d27ec042525ae805540d81b72afd4447868cf9d692034c60c36eff5bca5a6564a09b307ead791139cc2c609cf6f9400de1f727c328bfdf975443491183d6ad992ee6b276db852ae0b10b155981fa979722d00ccb4abb8ce9dc6c183ccfd27627ac460c871c4ce5768217103ff7f7b19c2afa3edc3fa1b11cd15470c63c15fe197a5e0c323823ad9cfa95025da8947865d6777e4716be18a4af3ab452c02', 1, 1, 1483163028.6497664, 4636763028.649767, NULL);
INSERT INTO public.resources VALUES (1099511627790, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'replaced', 'OS::Heat::TestResource', false, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 2, 0, 0, false, 0, 0, 1483163027.5657344, 1483163029.1010041, 'OS::Heat::TestResource', 'stored-replaced-qft6l7wbeim6', NULL, NULL, NULL, 'a6206a71b74e6b5045ebcc53c69ad350', NULL, NULL, NULL, '\x6141983b073a606236959fcbfa607f501405ab93de1b2729521de50d614030edb850c4add205f86b4e2fd574317560686c08344deac9fe88d43858f6474fa1ffe6abc491f0604b400ed49c238ab08627dd96ff103a731f46f5a546605ff52d7113c8095051503aadaab0b4d626a608c1d0ed1e49dc5a55df52df52c6b8fe9366fce09898972e238058ed71e66ad6f34205e854223845cc9b34211a938c74dc7f0122854a31e865956870ba38a76b2a18da4f6fe7dd7a47dbdf65dd6b5bfa06a5a0c65a6c1f065cf75977bdaaa3ab8718746a03caa7b4d77b43656c1c3cc7199a9b2b472cb386f1b7e42f8683770ed60ac19f14396f86e8ad90354d6daa1831c129716b6f6a27eec9449ff61858d91cbd11', NULL);
INSERT INTO public.resources VALUES (1099511627788, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'pool', 'OS::Heat::AutoScalingGroup', true, true, 'UPDATE', 'IN_PROGRESS', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483163027.5657344, 1483163029.1442227, 'OS::Heat::AutoScalingGroup', '8af1d29f-b3ca-4de2-a2ad-027e5e6701aa', NULL, NULL, 1099511627803, '3af6aad1e750b562f1a5cfa5a5ba3e32', '80a9624d86039c6f8f3cd97adf348098', NULL, NULL, '\xbbd7f1ac0354afcfebacdf416247c63ce9146a452b9766b5e9a6fd757ae162db15eae86e6b0ce6497bd0efc0da58ff4fa9268ece23164aa6f46b8e3264304ba0ca4e3f1b4cf1d5ae44e97afea8dab85c537264bfb6b8c708bc605e2a8f7a179e7c31fc77d84a7a55dd335a678ec29b1fe3f173faf8a30f59d84d136747c7de49cf00ea586183a1df804a913b9c42d745e3cc7b5e2ce3f9a9e3ad4e6f90face154c1b9f681b7d17b888e68f5c7b46b1a793fa90c3aa78e3e68ddf31fb893dae1d9c21bc501ca6a6036ccd6a733a8482754b40cdb04b5348edb71029fc54219899d5529431', NULL);
INSERT INTO public.resources VALUES (1099511627789, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'gate', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483163027.5657344, NULL, 'OS::Heat::TestResource', 'stored-gate-ku335yjdbani', NULL, NULL, NULL, '920f02170b6a2174da073e0716b0b712', NULL, NULL, NULL, '\xf63cfbb6eef668b03139a716b6ef31b3cc3cdcbf27f34fcbb14a912ba8e6e0f42c4c6abcafa52525198493a2e36cc3998c8ce506febe7912ef258ed064ec4c2f343f4fe2be9c1cb89f6d1747360a99ed242cd134f69eb7531f0503c16f974cad02b727bcf45a536e28c33ecff706804da273d46ee20e71bfc854466c6a4a021db7a562287f91b91840314a457b7405481ccf7d1fc2d8fd654f2f5c81cbfe856765d6d20440625159194b7243c211d7d820efff1ca28fa68e8f6903441a54a88968a318bdf73bda63b7e6718dffda165a3db2d431ad4b8cef97d02c15771c58c4c35d1035bf118c59b09ae2489bf4f279894255d5800733da1d6c36044c8627162838e15fe64429f4463e6e712d527f8c2077', NULL);
INSERT INTO public.resources VALUES (1099511627786, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'grow', 'OS::Heat::ScalingPolicy', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627788":1}', 1, 0, 0, false, 0, 0, 1483163027.5657344, NULL, 'OS::Heat::ScalingPolicy', 'e884b765-a772-4be1-af28-ee6a1c05a7f5', NULL, NULL, NULL, '48823470c1aecb68961a79dc071c8469', NULL, NULL, NULL, '\x23bbc22476046627e04901d3d5fd682df10817a03742da40edb4e1439c08a3f1490bb4504b807ca267196cfa54e0bd2d37a6b92d4491a5b7c92b651cf088f84fb5ac00d9e0bebc72092c94d442fc556f2cf36fb91bb912924156554c26b25449787747871e55cea6a19dd0098aecc574d55baa8bf2108b05f70ebe5e6caa8e786f24f2f1be8d01b914a9ced1068cf55c0cef6db718b4d5ea8f1ea61bdbea18c01275f0a64cdbfd33c11f9091712367f22b82d9ec2ad9aed887f7073e98e3cafc095d29d82219efaadb7af4286caff3fd40a4343b7185e10254c554f2fc500a070f34605f99922c4e92426809400b4e1922f293e41427ea63046e905e67dd082616ddc70f3dc8bb28429307163a27ea305a678fce3aeec21a3d0faaab873deceadf5873f4dfc445c512c58049f493e151a19a657db24d53537dd9df35003fcd9dcd82edd538919c7544b81af759553cb1c88dd4d348ab5e9c25110a8678503c43e26cd2f3dbb7d22664d4b657bc764d6eedb551f1df50f33ad0408b6a0e7967fd2bae71ee21bfafc1cabc39beac72ab5fb66fce5ce6d95a9815957a0756c63d6b76909d8101d79f4e88a33bcee4e4bdce9b8a311bb2e2c1709016eddc213bcf2e7dde1becc8d776c82f2e557cf04098e500530a13d16602c4da1c98addf1c255d934fa00f23087f8cc90c7482539ab41ef4ecdaea54820652fa959fb77d34e3757580a8fabe7a7374bce3dc8ea7843dbae362e152fc124ab127326c3f8d7d1b8811f13f4a4255662f9eefb0fa345c', NULL);
INSERT INTO public.resources VALUES (1099511627793, 'c8054168-1e46-4002-bb7e-43199b8ce980', '8af1d29f-b3ca-4de2-a2ad-027e5e6701aa', 'zv2hskugylte', 'OS::Heat::None', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483163027.6921444, NULL, 'OS::Heat::None', '4c5f3b5b-cb82-4a3d-a269-9494f7611c58', NULL, NULL, NULL, '69e0c82c342f6e2f4100baa350671c5a', NULL, NULL, NULL, '\xe3b3a613acf03e44c249204ae133cd89573f1f692b5e70a8b66e788c93821fe9767693', NULL);
INSERT INTO public.resources VALUES (1099511627791, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'salt', 'OS::Heat::RandomString', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483163027.5657344, NULL, 'OS::Heat::RandomString', 'stored-salt-lawmmmab43mb', '99a98e91bd1239bd0194b9709d4f1e63', NULL, NULL, '8ddf79650137001b4e9599ae9bb60aba', NULL, NULL, NULL, '\x44d1681c8e18d1c1b517cec6a14446eaaf00d774aa4b56452c7e6f740c8a00b5d9503e65596437cffe117dd6229e48d7c7be9e03ab08c0c032ef9a1b33a343df3fc197f694479a6c1f5c724e6e87fef5d5c66ce0f91db43795dd406740a47a263fec54ba4cd987f75e6c75c1ba3ee8e4e05c869bc31bdfd51a46bb00186a37736017f53cb0b00ad88b479eb7cece0f394684a843828092059fa8b1927a343b6f263d88b8807e34062c19549f7a5612d0bfdaf006bbf8769dae87ab648d1e7f40f8844d35cebd1f6ae9eef0cdbbb192dc016736673affb46636bb976dc4d4fa35519cbb11f7adbcc51c02b610e6b299c980796104d76cb7937596e2751360a40bfef98ee0ac3388c0718f57003bb38868c0222e88f1893e50c333df6423b1852ffbbb5a0c4c809fcd60194f', NULL);
INSERT INTO public.resources VALUES (1099511627787, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'slow', 'OS::Heat::TestResource', true, false, 'UPDATE', 'IN_PROGRESS', 'state changed', 'Delete', false, '{"1099511627790":1,"1099511627814":1}', 1, 0, 0, false, 0, 0, 1483163027.5657344, 1483163029.3971152, 'OS::Heat::TestResource', 'stored-slow-cjo7jh4znebc', NULL, NULL, 1099511627805, 'bc6257513ab5b5a630be288adf7f3155', NULL, NULL, NULL, '\xd45daa8558e66213b6728d5102bf8b38e1e590cbdb8094ba5a7f769b14573b2411eabb7df64444eb46a7de32231e786743dcbc15586d2a12b5372270668115213d7853eefed180aff6bfd35e85f467871298f0f732f48a8eb4b856e0eadb9124236dd9e05d06aeb47478b6773534cb6f1e33718bde3e971307d94ac283edb5934eddfb9c7564ed3687eacc87d14aa7246b0154f622c76567856ac722c13a3ec4871756a1dcc8907d91c5073f42686ac24881c2099fbde7c1051f44ab40f18e9d5f73036c4d06a8de4932e32ba6341c771d458af19902c6fdf7f03eeb787f8f4a8fdc549e9b1c191f6d388e0f3f622a2f8d02985168f697afdf8689b74d2ba03e419c9277a9102ff509f8599347ee720a9a2117c2e64b2e1c858754a404fd27af49c929849a9f66c7f50520b5e5d98a8f1222fdfa0821', NULL);
INSERT INTO public.resources VALUES (1099511627785, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'group', 'OS::Heat::ResourceGroup', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627787":1,"1099511627789":1}', 1, 0, 0, false, 0, 0, 1483163027.5657344, NULL, 'OS::Heat::ResourceGroup', '9cb7c51a-c98d-4c28-aad4-4cfac4ff4891', NULL, NULL, NULL, '8e0671f992002c236b75a7e4e277a725', 'b64f59d092a653075518bf92d2b6098c', NULL, NULL, '\xc09989096b82d46fcd1ab8c24b66be297ff3e3090d8bd187a517c0d6e24bea982486d27204add7afa134c7f3c1ffd65badfdd5139d00aa10f69b58af4885fb31377956968a473962905672f5f491eec0d472e256c5e58e74e5fbc0058a653afdd07ff5f0ec1d13c3bbfa449e5d1e7c2f4d0f58f79883723038e2373122fc600f452e8c0935bf72bca5e338c2eb4af7fb154655776bbda8d012288fecb70aa36d7420bc2e78661708a9712dd481a68faab0d15efaa8a81e1fe1a9659a4cbf1bce4f39a5403710e637e91a7002812c9275a8511decb93ed1fb13f36a353179fc2ff555f91d1ee45a4e4f931d750934f1fd8671f594914627e3c567498db1dae02724632b7dee0b2ab9157713150164e523695ea5f6725b', NULL);
INSERT INTO public.resources VALUES (1099511627795, 'c8054168-1e46-4002-bb7e-43199b8ce980', '9cb7c51a-c98d-4c28-aad4-4cfac4ff4891', '0', 'member.yaml', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483163028.0835571, NULL, 'template', 'e02b5718-b7a3-4537-a727-d8d1be84bde0', '3aa30aee3f9ad1260f053537262d0b35', NULL, NULL, '37cadb85740dbc86d4c4af82f471b01f', 'd1803f773f8c6e491ab839e7ceb968ce', NULL, NULL, '\x52016b6fff81ed43742bebf9ee353134d7052f1cb0ea467a01a595a85b2a19dcc68fd51f52decbccc10a309630607df386a25497d8031ece4e70f85bb4da5e06e1ca4fa6d1ae7fea71e0de8a53e0cd2cf397fa290669585f71764e2b0b512924bddecc8a11844d02fcf06ce99772602eeb0e1a42cddf200099b646afb389fd38caac9a8a3ae405481b59eaf94b02e970207dd988f2b3b20f98993a881ef8085e838af230c1e1ab6fb54ab6e9c1a645ed592a911237740200e39dfcaa90100fc4b2258125705a5a1c6836a86e4bf659971193fb46913e27cb720b59de', NULL);
INSERT INTO public.resources VALUES (1099511627797, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'e02b5718-b7a3-4537-a727-d8d1be84bde0', 'line', 'OS::Heat::Value', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483163028.1260047, NULL, 'OS::Heat::Value', 'stored-group-tjtdmj326ewe-0-zxhse2khooeu-line-tqjbgvzr4zmn', NULL, NULL, NULL, '3388fb6e2b03411eca5dce279e267577', NULL, NULL, NULL, '\x30bc9fc3bc633430b5f1d1e04b3aa6b1f18dd31ecedabd1bca42d8397dc1f05e3eb48172b04f9b130d29ade01711ff28c37eb88278911a4bd4087a89916a67c6b23f0aa915004f8d6f4e6a9c8e346784de0d48529a32da3068ee47cac6c0b1eeda67c360e303e4b2466cd005cc97d0cc25ed0ee9f52e851c571da12de2121c1645bc7bfa59359f420447af8d', NULL);
INSERT INTO public.resources VALUES (1099511627814, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'replaced', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483163029.1010041, NULL, 'OS::Heat::TestResource', 'stored-replaced-34pcy3xmpzeq', NULL, NULL, NULL, '8548b71a2038e049ca07b70c7bce1aa5', NULL, NULL, NULL, '\xb585be4e9322897715eebd8a5d69dbb529a0add9507930e017d866468842af89d43863bf3f347c7bf49dd1f9b23b5ff01ede660c50380513c7a36587bb1cf5e11e25d1bbcc42d04211674040366943eb8a2c89a135beda3cf4481087595a0ce758ad44ab70f879982e2e862e34da89e517677faefa2106856a2019edd2405c83f9e1eb555a2404ce58b77c4995d136219d5243cf77a5ab33d74a3bdb2ef73ca2f3c527e3d114efe0e1a42d83f43e432508a043f47ef3163075d7c7ddaf6c82f92bf46bf0d33daeab1802f391f61ff7dbac72fa3f9cab47ca3638e174d405b79149db7033fa83faf337d2143b5c3785760336b0bc0d944e16c3b855b92fbd1af63c4e4150b1a0b8e8db7782e2e8253ff8c3dc74db7bd480422c8288cb108e0a5828ce6d89ea', NULL);
INSERT INTO public.schemas VALUES ('0002', '0002');
INSERT INTO public.stacks VALUES ('e02b5718-b7a3-4537-a727-d8d1be84bde0', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'admin', 'stored-group-tjtdmj326ewe-0-zxhse2khooeu', 'c8054168-1e46-4002-bb7e-43199b8ce980/9cb7c51a-c98d-4c28-aad4-4cfac4ff4891/e02b5718-b7a3-4537-a727-d8d1be84bde0/', 2, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', '066f614c58d6386aa472e9f21ee2174c', '\x1a9593cebb38a9d1ad47918d8236077181354104dcbcff0ff42bdb0c69fc18d2bd214894727c02b85b1179a89e86468a68adeebfe3bdfb5b0b45ec93632555799b55df4fc58144c6d963ec317133273fb326feb7728cd7b4c6a4fdbbb0fcdb254ae301fb756bb0bdf10edc36a9a0f293937e2c04dc5ebd1a8af610c95ba3472d81f2d2b219f5c690dee74748d17fb5879be464125ba1d95939655543fcbfb8b83471ddfa2279f2adce04640708baf69c57e8c144ea2331d12aaec5a5416be4fd727fabd4cc536f1c28a9b958bd5af6c4835532733caea2e5188e3cc8a3035675ee102e241162056150e5efc9be', '', true, 1483163028.125442, 1099511627776, '9cb7c51a-c98d-4c28-aad4-4cfac4ff4891', 1099511627795, '0', 'admin', 52560000, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('9cb7c51a-c98d-4c28-aad4-4cfac4ff4891', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'admin', 'stored-group-tjtdmj326ewe', 'c8054168-1e46-4002-bb7e-43199b8ce980/9cb7c51a-c98d-4c28-aad4-4cfac4ff4891/', 1, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', '066f614c58d6386aa472e9f21ee2174c', '\xcbbda6118fa0c64dc3f214d6dbda85952a4c0d708cc058c3ee8007b5651beaf486576cb1c0d736f570b9228568af04c36fc1a83e02bb68230c539570d537f4f253fb3f7df9b9d96ef5e2311e4561c525c8179e35bc439b3a95359d0afbeb289e57b40db19573253c8b1980312db7dca9', '', true, 1483163028.05731, 1099511627776, 'c8054168-1e46-4002-bb7e-43199b8ce980', 1099511627785, 'group', 'admin', 52560000, '{"v":1,"member":"37cadb85740dbc86d4c4af82f471b01f","files_digest":"fd18d98823369bbed02c5931d2c720ae","settled":true,"count":1,"planned_by":1099511627776}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'admin', 'stored', 'c8054168-1e46-4002-bb7e-43199b8ce980/', 0, 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', '155083d4d83a6b9f6764cf3ba8cc60f6', '\xe62535a961e6dbf8df329602dc6c60882f8756e1977d1dfb9c71be6e890f8b6af65c2d9ddbd515af21e7a45fbb9ea1bb500ffc821fe84d28e30dce6a26d629592ed0737f79b57ae821f731845fb3bfe7bc7bdf276247dd6f32be9f43624ad2f2a125c88cd2d53669d134ddd49291c34378da62c609fabb525f49a5e285ac219fbf1127a786e776152d7b85f4459471eca74c457cbcb709d8d855a55f3ba3ab5db4410fc14866dd', '', true, 1483163027.0822923, 1099511627798, NULL, NULL, NULL, 'admin', 52560000, NULL, NULL, NULL, 1483163028.6497664, NULL, NULL);
INSERT INTO public.stacks VALUES ('8af1d29f-b3ca-4de2-a2ad-027e5e6701aa', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'admin', 'stored-pool-zk7y6g4gdk77', 'c8054168-1e46-4002-bb7e-43199b8ce980/8af1d29f-b3ca-4de2-a2ad-027e5e6701aa/', 1, 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', '155083d4d83a6b9f6764cf3ba8cc60f6', '\x0cd081ff22a000c270f7aa3d5fcf90037a9202195803093ecc2a4da72d04442d528159abb82c516ee3b4eb740d900163d7ee6898aeba0b5c839390e4aa938a7eaffa9712bff49bd6059084a0d58458a2314716aa71650094', '', true, 1483163027.691383, 1099511627798, 'c8054168-1e46-4002-bb7e-43199b8ce980', 1099511627788, 'pool', 'admin', 52560000, '{"v":1,"member":"69e0c82c342f6e2f4100baa350671c5a","count":1,"sizes":{"minimum":1,"maximum":2,"desired":null,"cooldown":0}}', 1, 0, 1483163029.1443388, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627778, 1099511627776, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627791, '{"v":1,"definition":"8ddf79650137001b4e9599ae9bb60aba","new":["salt","OS::Heat::RandomString"]}', 1483163027.581984, 'vm-2837-50ac', NULL, NULL, NULL, NULL, 1099511627777, 1483163027.581984, 1483163027.7105463, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627779, 1099511627776, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'apply', 'done', 0, '[1099511627782]', false, true, false, 1, 0, 0, 1099511627790, '{"v":1,"definition":"a6206a71b74e6b5045ebcc53c69ad350","new":["replaced","OS::Heat::TestResource"]}', 1483163027.581984, 'vm-2837-50ac', NULL, NULL, NULL, NULL, 1099511627777, 1483163027.672365, 1483163027.7105463, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627780, 1099511627776, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627789, '{"v":1,"definition":"920f02170b6a2174da073e0716b0b712","new":["gate","OS::Heat::TestResource"]}', 1483163027.581984, 'vm-2837-50ac', NULL, NULL, NULL, NULL, 1099511627777, 1483163027.672365, 1483163027.7105463, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627782, 1099511627776, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627787, '{"v":1,"definition":"bc6257513ab5b5a630be288adf7f3155","new":["slow","OS::Heat::TestResource"]}', 1483163027.7105463, 'vm-2837-50ac', NULL, NULL, NULL, NULL, 1099511627779, 1483163027.7105463, 1483163027.9791873, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627792, 1099511627776, 'c8054168-1e46-4002-bb7e-43199b8ce980', '8af1d29f-b3ca-4de2-a2ad-027e5e6701aa', 'apply', 'done', 0, '[1099511627781]', false, true, false, 1, 0, 0, 1099511627793, '{"v":1,"definition":"69e0c82c342f6e2f4100baa350671c5a","new":["zv2hskugylte","OS::Heat::None"],"validated":true}', 1483163027.8125262, 'vm-2837-50ac', NULL, NULL, NULL, NULL, 1099511627781, 1483163027.8125262, 1483163027.9791873, NULL, 1099511627777, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627781, 1099511627776, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'join', 'done', 0, '[1099511627783]', false, false, false, 2, 0, 0, 1099511627788, '{"v":1,"definition":"03576801f4c031e20ba1231f137ce133","new":["pool","OS::Heat::AutoScalingGroup"]}', 1483163027.9791873, 'vm-2837-50ac', NULL, NULL, NULL, NULL, 1099511627792, 1483163027.672365, 1483163028.1343079, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627783, 1099511627776, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627786, '{"v":1,"definition":"48823470c1aecb68961a79dc071c8469","new":["grow","OS::Heat::ScalingPolicy"]}', 1483163028.1343079, 'vm-2837-50ac', NULL, NULL, NULL, NULL, 1099511627781, 1483163028.1343079, 1483163028.319906, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627777, 1099511627776, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'join', 'done', 0, '[]', false, false, false, 2, 0, 0, NULL, NULL, 1483163028.3641317, 'vm-2837-50ac', NULL, NULL, NULL, NULL, 1099511627784, 1483163027.4230268, 1483163028.3952134, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627784, 1099511627776, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'join', 'done', 0, '[1099511627777]', false, false, false, 2, 0, 0, 1099511627785, '{"v":1,"definition":"8e0671f992002c236b75a7e4e277a725","new":["group","OS::Heat::ResourceGroup"]}', 1483163028.3350155, 'vm-2837-50ac', NULL, NULL, NULL, NULL, 1099511627794, 1483163027.9791873, 1483163028.3641317, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627794, 1099511627776, 'c8054168-1e46-4002-bb7e-43199b8ce980', '9cb7c51a-c98d-4c28-aad4-4cfac4ff4891', 'join', 'done', 0, '[1099511627784]', false, false, false, 2, 0, 0, 1099511627795, '{"v":1,"definition":"37cadb85740dbc86d4c4af82f471b01f","new":["0","member.yaml"],"validated":true}', 1483163028.173949, 'vm-2837-50ac', NULL, NULL, NULL, NULL, 1099511627796, 1483163028.093627, 1483163028.3350155, NULL, 1099511627782, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627799, 1099511627798, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'join', 'waiting', 3, '[]', false, false, false, 1, 0, 0, NULL, NULL, 1483163028.6497664, 'vm-2837-50ac', NULL, NULL, NULL, '\x615ae941fe890620949d05aa13ec28193bbdbaf4fe6ab4ee3653101d7a270e7b1b9d91f8d28a2e68042a036dbe9ba0ef49ce030a087e7eeca6564a30e2845d85ea12cf75bfd185ad911dd5a5ca4117037cd2d8ba3c9cab6caa3978a80f8cd2f0e8cdf503edee9743f17c17fe66a9cdcda6ee864e26bbaccc4acc2202dd116e43642db237f797739de691cb5bfa6520b290de9ad4d9a17ee7698eca7b06', NULL, 1483163028.7502832, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627815, 1099511627798, 'c8054168-1e46-4002-bb7e-43199b8ce980', '8af1d29f-b3ca-4de2-a2ad-027e5e6701aa', 'apply', 'running', 0, '[1099511627816]', false, false, false, 1, 0, 0, 1099511627793, '{"v":1,"definition":"69e0c82c342f6e2f4100baa350671c5a","force":true}', 1483163029.3387086, 'vm-2837-50ac', NULL, NULL, NULL, NULL, 1099511627803, 1483163029.3387086, NULL, NULL, 1099511627799, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627816, 1099511627798, 'c8054168-1e46-4002-bb7e-43199b8ce980', '8af1d29f-b3ca-4de2-a2ad-027e5e6701aa', 'tidy', 'waiting', 1, '[1099511627803]', false, false, false, 0, 0, 0, 1099511627793, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1099511627799, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627796, 1099511627776, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'e02b5718-b7a3-4537-a727-d8d1be84bde0', 'apply', 'done', 0, '[1099511627794]', false, true, false, 1, 0, 0, 1099511627797, '{"v":1,"definition":"3388fb6e2b03411eca5dce279e267577","new":["line","OS::Heat::Value"]}', 1483163028.1343079, 'vm-2837-50ac', NULL, NULL, NULL, NULL, 1099511627794, 1483163028.1343079, 1483163028.173949, NULL, 1099511627784, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627812, 1099511627798, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'tidy', 'waiting', 2, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627789, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627811, 1099511627798, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'tidy', 'waiting', 2, '[1099511627813]', false, false, false, 0, 0, 0, 1099511627787, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627810, 1099511627798, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'tidy', 'waiting', 2, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627788, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627809, 1099511627798, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'tidy', 'waiting', 1, '[1099511627811,1099511627812]', false, false, false, 0, 0, 0, 1099511627785, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627808, 1099511627798, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'tidy', 'waiting', 1, '[1099511627810]', false, false, false, 0, 0, 0, 1099511627786, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627807, 1099511627798, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'apply', 'waiting', 2, '[1099511627809]', false, false, false, 0, 0, 0, 1099511627785, '{"v":1,"definition":"73846b78cd2213abbd4bd81d6d629a33"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627806, 1099511627798, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'apply', 'waiting', 1, '[1099511627808]', false, false, false, 0, 0, 0, 1099511627786, '{"v":1,"definition":"48823470c1aecb68961a79dc071c8469"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627800, 1099511627798, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'apply', 'done', 0, '[1099511627804]', false, false, false, 1, 0, 0, 1099511627791, '{"v":1,"definition":"8ddf79650137001b4e9599ae9bb60aba"}', 1483163028.9627807, 'vm-2837-50ac', NULL, NULL, NULL, NULL, 1099511627799, 1483163028.9627807, 1483163029.066266, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627801, 1099511627798, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'apply', 'done', 0, '[1099511627805,1099511627813]', false, true, false, 1, 0, 0, 1099511627814, '{"v":1,"definition":"8548b71a2038e049ca07b70c7bce1aa5"}', 1483163028.9627807, 'vm-2837-50ac', NULL, NULL, NULL, NULL, 1099511627799, 1483163029.041617, 1483163029.233769, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627813, 1099511627798, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'tidy', 'waiting', 1, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627790, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627802, 1099511627798, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'apply', 'parked', 0, '[1099511627807,1099511627812]', false, false, false, 1, 0, 0, 1099511627789, '{"v":1,"definition":"ffa5009feae956e883b36346104ac509"}', NULL, 'vm-2837-50ac', NULL, 'pre-update', NULL, '\xec528137174a95a7d09ef7edc962052e116681ef372305b9ac3756381e7bf20386a27953919e5236d196b3aaab325eeea6f9214d8ce88e38dd5dedccb1bc2d6348cbf7cf3b5445c0a0b03de7141ca1e8bf408c19d716f19f7ebe199e19c36e3492e1158c764289d683c36d6e5d2825e56793fe65', 1099511627799, 1483163029.041617, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627804, 1099511627798, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'tidy', 'done', 0, '[1099511627799]', false, false, false, 1, 0, 0, 1099511627791, NULL, 1483163029.066266, 'vm-2837-50ac', NULL, NULL, NULL, NULL, 1099511627800, 1483163029.066266, 1483163029.3387086, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627803, 1099511627798, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'join', 'waiting', 1, '[1099511627806,1099511627810]', false, false, false, 1, 0, 0, 1099511627788, '{"v":1,"definition":"3af6aad1e750b562f1a5cfa5a5ba3e32"}', 1483163028.9627807, 'vm-2837-50ac', NULL, NULL, NULL, '\xefab2d757ef390993ba9dd41f03cfcf0ff5a0dca1d927e5d79fd9de6b80a12f1571ecb94e0222f08a3a12b80d8dd0de911595f8fbd9a8b78a4145d3081f4412e3175fe5774a63c88f2f52d1f7bd73206e1f73d418e0a14678008a3817c6197f0523e3b5e94b3bf744f43d4d17fdb3212e43df5d03f5178ce3fa19a7d11a56243e239c69d981ac89d8c5e9b21648a5f9a27d27309b2c5140163ebeedaa7df5027ec0526dd92a554476788cc726ca76554d3178bbaf34473102c5a25e4a431a6ea33657d7762ae01162c24ce8881bd7b7fe7d951800e20adf84b92ddccb89b6ef4e37fdb12c19bedd09d8752fe3742916ae2ae9aab52312951eee7fd720cb4ba2116fdda63bbe39b5dd24da9bd1c03285015d2514493fd7bc5aa83ea47343e687e951f28dfe159a1ec3d59090c2459cc06fcfc238a751834c6e9dbc73d61bf34adf1dc33661ac426f15d049f8e9d09e46825e321ff784ab3194064014da45f2a885a08e580b63945f0b42f8a7ea7978e6ba681c0f41b3b65360d37d8a329a920a73441bf60911b3999aee4b747d233e48bc5ddfa154cd1a1c3e50a', 1099511627799, 1483163029.041617, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627805, 1099511627798, 'c8054168-1e46-4002-bb7e-43199b8ce980', 'c8054168-1e46-4002-bb7e-43199b8ce980', 'apply', 'running', 0, '[1099511627807,1099511627811]', false, true, false, 1, 0, 0, 1099511627787, '{"v":1,"definition":"bc6257513ab5b5a630be288adf7f3155"}', 1483163029.233769, 'vm-2837-50ac', NULL, NULL, NULL, '\xe0e99ebf549cc6c506d2a45db074f1c95158bfd2134b2f9fa025c11f646305e4863e16ca16096921a6560119ea818521bd4ba41f48e4334e1063495fc637a8be3158d2ad39977eae39cb15e5e243c89dbb6015637604e37aa4d215c1f77528c8b828fa3b9bead5dcc4fd3b7834649c9c1312acecfed1ff71047c5fbe35c805b1deef5d956d90261099b42f401e3e8b2c2c1495823cd48fbcf80640c9749e3bd59341b2647642a59dd03684e0bedb21f764d7e8ad9fb305994b0406518b1aaf9feafb97560981faa6d8860329f216a6191203403510244e73681fd26e4a476f15ac3646b7309c710009c1dc79e236507d0d31353e1296909f4c88208aa36828d08c27cc3cd29152bce596f8d4de27c6cdc6ace9c5f53b9f512cd7357d7ea4db75b152d3bc21d8c67e75ac1c1f9e8667fbc876fbd711f29bee1a537462ff8b58412b65c103a1cedca6b9de9449f35f51286114781cd00540256759c6db8265dd0848c120eee98d51cf52dbbc5f91da1901259ab6ca777c5ae11400e35c15852e34fea30a1032f53855a5a308a6bd38cca21d217f2adcbe17b09070b1395de1d31bdeeebf492dc55e6a8bc619daae13542493fd4e543cc7af1972e46bd58b9cdcf881f9bc0ce93cb4dd2f05d3a85cc5abf86306b7d734343bce6fb12779508a64406bd1382134396d45ad979f3c2a90b92d9b4d5da83f7a896c1d38ed9bc353c5b7fe1f5b614b15c3cc78c25c286b8778a51752df2c69beb58f9a5ef8533775164cb6d011076f40ddbc4acc46262ab20e096379cc1803865e0fd5fb33f4748b66b9e7e778f7079a5a98a01d0be6b43bf7df21f93f53e27639cac7a23f040721d2c7f0a2d576f6c9934bfdd431bda6029d7be0c98cca20d67a07d3fcb3a101a34f9c92c26edffee166c3e1cb9b8c0d9f1ba5d9f17c56be536f8ae6f80defdce167435803ad38392e6acc26139ed22103c98a3f75444453987a0c012b22449a8c2af1cd9fa7e0295e1f10dcb77d2cea86b75f648fbed87c29aa44e77416b1a3492ae89d97636c30f352db4563085543aedd9c4a39ff997f8173cafc82ef5675ee264a0ce52d8ff578be20e5b4669b756f948e7732b9fb56fe6581ada7dae61274738ca11c9b69b848b1d036c7bf3a2734257c107e4b2250060a81c0a0448163f6dd524b7636d50cafef24dc631a954058a60b29547550cd6ca31e697beaf827f0b8d3e0b4a8a0132d985ae73c0f59752d5ae0086f86aafbafe89ec18e96e738456aa2366b1ce1d3545729b699ea5bdaf1a842d615dcc82836e77ecb7fcb0b4ad5fb07233f9d4762b16f2aeb6d851bfdc023c47ae9d5f9ead29d1bd0020aa9b5ac0999e34331a49a2a83ea08a34441d02045a643848142e7dcb834dae92a82e4285d57794795d990297d28f54ddef945e20611ff78dba361a4e84259202347c48a250291ae532a55d9ed67bfb319b7dfea72ed868d5238440f9348e133', 1099511627801, 1483163029.233769, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.trees VALUES ('c8054168-1e46-4002-bb7e-43199b8ce980', 'admin', 37, 11, 'http://127.0.0.1:46841', NULL, NULL, '066f614c58d6386aa472e9f21ee2174c', '\x2ff4b0ab9af5c5668be537bbd63883d71787b8f6cb4d01622834960bcf8cdaabaf63efbc3f1a6f89f56228ec8711f39e0788e4777a340905223c6dc19ea882c605178633094d51dcb080a453d07cd6ba5d88a7d3b6cf9e2e31e495593e0047079834ec97dc9dcf53ecb509663055347a5700a1232c3951a32549b030c1a33ec208f3236a94606559a474b3b0895646c07a9cf581bfe0f4a99043f01f80dc1ca495ba962ddb1315', NULL, NULL, NULL);
INSERT INTO public.workers VALUES ('vm-2837-50ac', 'gone', 2837, '', 20000, 1, 11, 1483163026.8775156, 0, NULL, NULL, '0002', NULL, NULL);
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
ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (project, kind, id);
ALTER TABLE ONLY public.resources
    ADD CONSTRAINT resources_pkey PRIMARY KEY (id);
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
