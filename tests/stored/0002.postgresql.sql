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
    shared text COLLATE pg_catalog."C",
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
INSERT INTO public.blobs VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', '100fe70d48a07cec04679964d3387b0c', '\xda88680015f32fbc3c9a930984780ac74b8755612815cdc2ac93af33aa2924718ecfe6300159f79aefe9927fb8cf965e18c939b41a659d79dd201c1849beab0d0c15b8a2d25b0909ccbea184ec8f5fe52b163c6cf316eabf6530a0852a8ed679715180cfae8f01ea79c537a87670129427b1ed59d5d333ff871cd8672d79462eb3788a5049fc344e66c10070c08860628b8b4adf0768663f883da74cbd674b19cddacd0b7150b9bdafcb5e08a0d73fbcf422ed9cd6621ebc1a37a15ffccf0ce491a74f96d5876643c482b01947a957cf87d7fc4873bf48712082ad1d143431252b75b2b9d1d5655550077703674566dfa73e9621cbbc9896b6975b0c5701826e768066f9bf2cc6c23554d8a69a39f67eba32cc4f562689664c1adf542cc7adba86a24588c57c12d464b5df3a422c2233ba4bfd8891ae38347cedc4cbd424fcdc461da90a139c6abbc11944c168f6d96b72702e40c9e978fd7f061c4c0c8aa11ff9509c3e509fceeecfd073eff6d50fe94de132c9aeeff12c55eb7c86367ff1c1540dc17fbb04ed146e0e537ee4c1a14ebdb47b0147ab13b577c474f3a92d0efeaf9c7703276090b293503665d41f570eb5d5a9f8eeae41e83163e5c7fb47efc0be995e103459b1f2cb13ef528ae5f254207c66dd29da420a48cb5da770f101696746b863d61ab3336feebe440902c2ef7ad6f41c3ff8a8e2a1488066474d0a79d3cdb90af7b2c0fc59d40a76a06628fca3dadd61095ef32b00e29fec1038a905e6d254b404e55e279c2971f61ecadf8f00ed89b1e230af0cf54affee4860ee9f7ae92811bf2f3e0e96be7f59c6ba99d5b9f552f1ebd4fe425f69809844c3bf8aa3dd5c2f18de4d91327c3d22a9734e23f84e03eaed60572d2b4f77b6c3ade664d3241a54f9304966c5c80d728f72b9b0585a880b777071a982242bf193c594abbf484468e42147ae32556691c19d0dc840f9ae3c91e2c83a4708af32aa63470a2b8053faa2566a0f72ef5102822c7b716c95eef40357413b1d18e6ac385f2c33b458ec4235f0f9b8f429dd09ece1cb8c9e307cb8753ef83e7ebb84618656457a0d536910725838831de5c32d74f0395a4e5d935484f81865b0a1e6996ea11010f54e3db7cf0eef64ea9eb82e06878de6a928e05eeb42bad6060615f9bc878b6f5d106838cb061981ca266b236f8226706d8beebe45daaa733901fcbd469533e1c251c771c3d7591293e372a4eb297674a0cc334448540db29604ac4dadb11f1dfcfd98154d064e45b5288e9b42e5c794bccc8c893c67cf5b50092a1987aa50b9e84ec830c91180c1f70a455b931c512e207dadf0a9f4cd1946b4c416779fc50d5ac26fa97359ffdad73657ab4981db70dd73e948f3f8c438aad191a43f5e81628c0c3113dae2df0fd5a196c09334abc90be8ea02bf18a10b8ce9d21f22a2b66119d5e3d91870223cc880a94d2ca99272d08df7912f1464d4918ed67a95bf4f8008ae79813452470f0f0df47a56e306eb977f6fe85295f09609bdefe1499cfa6a528e802410a971a0cc588ac4de51bc857b0f6106bcdb595a98dfba624c4ac84b80f78545c6f926ea5668bb5b88196cfa9ba26a9f5be49f6e50928e4212476c292de2a08c6b190dce530f552dd408489476b4f9f7fcddf9993873b5845a4070dd0c602e2a3889fffdded1ed1100a9d1c26e502dd9058ea73bad44515c966902cdd4ffd8285fdc5abfc664a79375e1f56a22aab0ccbb58427f5ab0b5bd9906b59d6c2f5edcafe02522359c924e5fbe181e1705542740a82aca264ab858d26fc2eea009e0c98a87388f0bb0b1d35383c9d054da6244fd596135415651f85343a109690572bfd16f76e7775ba3aa35b16663029a0472aef1123e45c2c170acddbbbd3795b9cd34e32b4aaa305d947046289f4aadb65f8d961311082d4df0c8944898839174c22b2e0b87a7d34aa3a68a0c2b3acef49b6e3ee2ac95deb02a5043d2e5030a2e8ab8d62db1467bcf9d9385f36632a2ab570fe8835dce814d182477707c545d7d1442d2e30dfb2b017d92ce38887c35afac2731ef215176c1b4cca47f63d340ff52834376b2abebceb818f92cf969547c0198422a255cbf29eabe0990bd067f5c3e2aa5bbde69b57db1cbe755cbf54b3c6f0533');
INSERT INTO public.blobs VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', '6261f7dfb62ada78956d340129a9607d', '\x77e5fddcc5e005ecd763f12b4d64e2add452fc6f48af8d3fbc1db34caea09f7e7472529355f00a79c349d422e35d38ba16b0ebee7fb8dab8c7132fd4ddfb55cc0d93e313fc4bf1169d82901cc51c0e73e4479d6ba2aa25c6b0a14c23c41cb8e97191b5c4cfa498bec2dc2e59853947f11a617df51abb53bcc3f0428fde81fbb19cd7cfb4');
INSERT INTO public.blobs VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', '77a042652e674d6b2ed68521aeaeb8a3', '\x81514535217bff20f712a2a6ae17cecadd9fb4998c9cf9e8680d1fbe54058a64c43661eee473a0a78b748ac12deba4d49a3afc0479dfd72013f468ed5bd9ea693c932f39970c6287eef88a43883835c7f0ae263e9ffe422d67a266c3a397fa238184fb3370a25cd34aa29ffc382f5c41645be41af6da3f04601825fe1192cdcf88b7b3d14401a91ed557b3d23885e05c5ff209f0489745f74fd7d64220f0');
INSERT INTO public.blobs VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', '78342575bb753c0e8ce7cba44db87439', '\xb860f0e9c11928d959b113005da9b830db03a29ef31dd7cadd1788fb8ec853d3985f92903b3aa5b3f8be6b879d1b270965f5fde4afe8eca9be2c337d900c2bc7501271f61e3f8b1a0ef5cd0e42108d98c79cedcdd6c589271497bd9041eb44a57663f9c3ad31971771e209b4bd18edc2aad49fba42b6e2af675981bcc29134e6003eba3727bb51bcbc1768bff1a1051101ff903c2806f556ae444a80926e2ce0d334097bc39aff890e71ad1e0aa2a6c1fb93b12ad131a099bd111432b70276aa7a7979d9d5785127da4f65340c777dfa3b63f46655e5a796ba6ebe6aab48a37e188d02b6bd9f5dc8a9bbc79b714c120cee0a3dd01d8a325cea1992be1fb6f25bb4827dd477ee3876ef8f57a5e4d850bf4c15c3cca2a74e19c752a589d4c5c4db776b518f49c08ee1227d693c401cb722433258cea72c5dde871e8969f77d080e92d235a6b2a7e06670efa8c91fed884b4a9cc90f5b07b9d1fbe1adab0735e6303e3e4c02776e5eb0867e421c2d469971f34360ca3637bb6651c0031d15e80fb2300ee90650f91940b4b41710682a18c7b4182f926a1a40780719e10d975ea78efe246beff77fb5797e3b5f2db624472216793817e1ccc07c4e80c2264f193c4ae3e5859c3344a554f19ad9461ad6737d537291c9b0aca461f7ffbb5381ed633658f830951c319c22b1716c5038312dfca24b16dcce9d24c4c297dcec2d1b6d75cf13b84c9952c16ca4e65b71d34d440ad396d2618f6d2a47b7a7f448d748a390e709ea123b273c0f58ff7ffd5eb7872ae66395ff7d8c4673ba7a463fd2b0b26d592d524a305a7e58f5193bb42bfb11d4ddd396054597fde57d203a632e7b2e9909ad8c89b403debf90287454c1c456a27c932870636bc39e2d84d0e7ed4cda91d8d97b987e36a34030f486601f2e646401e5b5d1d5b98f562a7b23c260c49192164451a37149988bd253ec797ceffb0780a9c489c3293bd02110a3552d64fcaee0d02b0bef9fa49f95ee9548fe28f7b0fe9bba870f7ba6dac16c50c531a3ffedd45788f8edfbec1b36b93dc55cc63f62f9c21fcc12f44e1b438d492e5e0a21ade26e9aefbf8f4e4534e1d1952d8901a752c616627c02097356870ffd8be92f50be2822e4d7f5fbbe39dba71f0ff9334f712bf5ef4e64f012e5ac4bf11c7f606f08acdff756dd7fdee90c8e8736cfabdd5a459186ff997b606c01180ca7906bbaff3312583c6ea4998ef024d742e4b4560d413f7530ed147c18c442095a11be18f268166e36b61139fefd1382d61704a813825a9c51a1fc36cb857436115daab525b99c2a954811c6225dff346d27b1e204f7b5532ce3b56e964624d31ad35ed3fc38c3c73dfeb3cdee8112cb89a845cb2cfa6f0bc29ab60febce43c59ffff74c095a939fdede04dc9fe6664013cc617f2876f465ebb4fb53d45a8edcbf75a3dad4e29fe099d0612b94cd210300e845247ce57adeb066b2fb9a828db92576ae12514fbe36ca4a8089070a3187234c64d08e3def0a956f794577d4767e9a030b8ca4827293fc36d15a91cd66b33ad6f989ef8aba1b69d07da4b7a88c4fa0057900c0948937946a74a8829e7e6360b7c1a766c05b0853b8cf758bb1ec4fa42b42fc1a35ee629b0e4107872df64d71a3a903cfb295b7be24f47a6e5396d3cabac1a25a325afb5c6769046ca5f8632d5dde77512484d175fc4f83b5d89cb070568c549ef2419aa6711cd7040186724ce26fc2fae9231b0a55017a95d643e89fc66273c3b88ee8c1ce813c1165f7cbc76f16a6a05629663642383c6cbc109744f902dfa5b268fc9748c9d81e9a93942f86fb8d6321ee5755f4606bbf244d914a19fcf50e71ae9e52a2349a6245b028acb1b8b06b2f1fdfcdc330f2f6b14ee84180bcdaceb204c783a2cc74150f0d3641320c1ed9873e9d5a81b63ac98903ec6b523bd9592d9afa2db9b726cad2c5a7ca98444c5fcc6ef73b5988e7235a561cb5c52b3eb5c7648164970d0da582ec59a59031aeb23ef3d8926f5f691e7f6fa1a8028ddfa6a7f84193d2baaea71ef4115341cdf851085510e95fb2e4b87921623e07fb0185321a4a859fc5d908a4f5ed3c8427b69d4f0d2c8e72f88eb679b5b67737026dc9a669b90807eae93fee040708b8f32949de5eb2b6daaae25a6477e9b7c3214b60262be0963700944e0aa2f2c792cb8d371f5ce15ada57370042db26ddbb64351ef8e62c37509b45252230679c5174ccc3d0678fdad85d1a6bbd1f25e429c84548bd0ae72c7af09e');
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 1, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'stored', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483330100.151327, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', NULL, '{"v":1,"user":"admin","road":"heat-api","request_id":"req-09517ea4-e69b-429c-94b4-1d8232e06579"}');
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 2, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'salt', 'OS::Heat::RandomString', 'CREATE', 'IN_PROGRESS', 'state changed', 1483330100.2262626, 'stored-salt-vbt4fte26fmx', 1099511627791, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 3, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'salt', 'OS::Heat::RandomString', 'CREATE', 'COMPLETE', 'state changed', 1483330100.2262626, 'stored-salt-vbt4fte26fmx', 1099511627791, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 4, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483330100.2262626, 'stored-replaced-iqygqx7eoa3c', 1099511627790, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 5, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483330100.2262626, 'stored-replaced-iqygqx7eoa3c', 1099511627790, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 6, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'gate', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483330100.2262626, 'stored-gate-uyrgzpat33vg', 1099511627789, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 7, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483330100.2262626, 'stored-gate-uyrgzpat33vg', 1099511627789, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 8, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1483330100.2262626, 'stored-pool-6ecln6tbtlip', 1099511627788, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 9, 'dd38ecd2-ff56-4eb0-a9df-ed29c028431d', 'stored-pool-6ecln6tbtlip', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483330100.2262626, 'dd38ecd2-ff56-4eb0-a9df-ed29c028431d', NULL, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 10, 'dd38ecd2-ff56-4eb0-a9df-ed29c028431d', '5ecisda5adlc', 'OS::Heat::None', 'CREATE', 'IN_PROGRESS', 'state changed', 1483330100.2519896, 'stored-pool-6ecln6tbtlip-5ecisda5adlc-gvrh4taghelb', 1099511627793, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 11, 'dd38ecd2-ff56-4eb0-a9df-ed29c028431d', '5ecisda5adlc', 'OS::Heat::None', 'CREATE', 'COMPLETE', 'state changed', 1483330100.2519896, 'aed921e2-683c-4e59-ac5d-29f06914c9c2', 1099511627793, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 12, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'slow', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483330100.2519896, 'stored-slow-oatombe3w3cn', 1099511627787, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 13, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'slow', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483330100.2519896, 'stored-slow-oatombe3w3cn', 1099511627787, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 14, 'dd38ecd2-ff56-4eb0-a9df-ed29c028431d', 'stored-pool-6ecln6tbtlip', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483330100.2716877, 'dd38ecd2-ff56-4eb0-a9df-ed29c028431d', NULL, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 15, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'COMPLETE', 'state changed', 1483330100.2716877, 'dd38ecd2-ff56-4eb0-a9df-ed29c028431d', 1099511627788, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 16, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1483330100.2812502, 'stored-group-6ivdtlvwnvho', 1099511627785, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 17, 'a4df0d4b-916e-4006-aed4-a53c1a676c97', 'stored-group-6ivdtlvwnvho', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483330100.2812502, 'a4df0d4b-916e-4006-aed4-a53c1a676c97', NULL, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 18, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'IN_PROGRESS', 'state changed', 1483330100.2812502, 'stored-grow-xsp4ac4m5264', 1099511627786, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 19, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'COMPLETE', 'state changed', 1483330100.2812502, '8591ab08-3e5e-4e10-a410-48c4d5b4e145', 1099511627786, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 20, 'a4df0d4b-916e-4006-aed4-a53c1a676c97', '0', 'member.yaml', 'CREATE', 'IN_PROGRESS', 'state changed', 1483330100.286577, 'stored-group-6ivdtlvwnvho-0-pqqwzw4ueb33', 1099511627795, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 21, '3bb4a3f2-755a-46aa-aa34-b0d1fa9ba1a4', 'stored-group-6ivdtlvwnvho-0-pqqwzw4ueb33', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483330100.286577, '3bb4a3f2-755a-46aa-aa34-b0d1fa9ba1a4', NULL, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 22, '3bb4a3f2-755a-46aa-aa34-b0d1fa9ba1a4', 'line', 'OS::Heat::Value', 'CREATE', 'IN_PROGRESS', 'state changed', 1483330100.3038983, 'stored-group-6ivdtlvwnvho-0-pqqwzw4ueb33-line-p7rf73orqwnn', 1099511627797, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 23, '3bb4a3f2-755a-46aa-aa34-b0d1fa9ba1a4', 'line', 'OS::Heat::Value', 'CREATE', 'COMPLETE', 'state changed', 1483330100.3038983, 'stored-group-6ivdtlvwnvho-0-pqqwzw4ueb33-line-p7rf73orqwnn', 1099511627797, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 24, '3bb4a3f2-755a-46aa-aa34-b0d1fa9ba1a4', 'stored-group-6ivdtlvwnvho-0-pqqwzw4ueb33', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483330100.309487, '3bb4a3f2-755a-46aa-aa34-b0d1fa9ba1a4', NULL, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 25, 'a4df0d4b-916e-4006-aed4-a53c1a676c97', '0', 'member.yaml', 'CREATE', 'COMPLETE', 'state changed', 1483330100.309487, '3bb4a3f2-755a-46aa-aa34-b0d1fa9ba1a4', 1099511627795, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 26, 'a4df0d4b-916e-4006-aed4-a53c1a676c97', 'stored-group-6ivdtlvwnvho', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483330100.3125367, 'a4df0d4b-916e-4006-aed4-a53c1a676c97', NULL, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 27, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'COMPLETE', 'state changed', 1483330100.3125367, 'a4df0d4b-916e-4006-aed4-a53c1a676c97', 1099511627785, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 28, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'stored', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483330100.315853, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', NULL, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 29, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'stored', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1483330100.3675823, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', NULL, '{"v":1,"user":"admin","road":"heat-api","request_id":"req-675df854-34d9-4bd8-af91-37f143a112bc"}');
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 30, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'Replacing: its type asks for it', 1483330100.3934004, 'stored-replaced-iqygqx7eoa3c', 1099511627790, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 31, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'COMPLETE', 'state changed', 1483330100.3934004, 'stored-replaced-iqygqx7eoa3c', 1099511627790, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 32, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483330100.3934004, 'stored-replaced-772xzqtaghmu', 1099511627814, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 33, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483330100.3934004, 'stored-replaced-772xzqtaghmu', 1099511627814, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 34, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'UPDATE paused until Hook pre-update is cleared', 1483330100.3934004, 'stored-gate-uyrgzpat33vg', 1099511627789, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 37, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'slow', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'state changed', 1483330100.4069524, 'stored-slow-oatombe3w3cn', 1099511627787, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 35, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'pool', 'OS::Heat::AutoScalingGroup', 'UPDATE', 'IN_PROGRESS', 'state changed', 1483330100.4018636, 'dd38ecd2-ff56-4eb0-a9df-ed29c028431d', 1099511627788, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 36, 'dd38ecd2-ff56-4eb0-a9df-ed29c028431d', 'stored-pool-6ecln6tbtlip', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1483330100.4018636, 'dd38ecd2-ff56-4eb0-a9df-ed29c028431d', NULL, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 38, 'dd38ecd2-ff56-4eb0-a9df-ed29c028431d', 'stored-pool-6ecln6tbtlip', 'OS::Heat::Stack', 'UPDATE', 'COMPLETE', 'Stack UPDATE completed successfully', 1483330100.412971, 'dd38ecd2-ff56-4eb0-a9df-ed29c028431d', NULL, NULL);
INSERT INTO public.events VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 39, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'pool', 'OS::Heat::AutoScalingGroup', 'UPDATE', 'COMPLETE', 'state changed', 1483330100.412971, 'dd38ecd2-ff56-4eb0-a9df-ed29c028431d', 1099511627788, NULL);
INSERT INTO public.installation VALUES (1, '\x886caea333b92073e81d225fe93172e1', '\x767673a6c241b88244d93791494d43eda37e8da632b34eab8c58ebd75da1891e5f8c6d983c1e34bd85b1ee2e746a91ca9591a92aaeb8652976330aa592014f31968f5cdc1b6bc17f0c532e882b25d956502cfc36c573eb384e07ef96', 1, NULL, '00000001');
INSERT INTO public.operations VALUES (1099511627776, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019/', 'CREATE', 'user', 'COMPLETE', '', false, '\xd49bebdfb34d2bcebb4c9fb1daa3771a8b213e8270d5cf7b55ea94ab2ce1024015d83a', 1, 3, 1483330100.151327, 4636930100.151327, 1483330100.315853, '{"v":1,"user":"admin","road":"heat-api","request_id":"req-09517ea4-e69b-429c-94b4-1d8232e06579"}', 1);
INSERT INTO public.operations VALUES (1099511627798, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019/', 'UPDATE', 'user', 'IN_PROGRESS', '', false, '\xc3d12e0d4acb8b411825b9828d9028d98b9e5595ac6b8bff61922f5e2264a213541321b77494cf6de5957abf79e0a54eb88751165cdf1949779df6db1955be921a21df78354e2723e672aa8480ed55fab8d5252a59a67d3a7a2836eb84b6b7c213a5cf3145cfe1d05bf4651290e5c3f8ce8f99d4efcae18567afeedd4d92f1bb8851ca3d77e5dcd250c4a425c31b3651c9755b1c3d5a39de7c18d990adfd8262664bb7932017dc9c15e9c7914dbd290d24d863019f440f118ad736aa33b7001353b130549f5ec49e8843f54523d2c0f6ee4f8a28dbe35863a04e58c15420eeb17caf0368dfb28f38040098c539570a15f40ea08b2ce6c20b74e6df6573c4ca07b7219d36470c5640cd0fb6d7376dc41facbdc9b6d536fb44388319b2731e382055ae4bec5b428a270c088001bcd077b2bdbb3aae9bd21145afd07d4a85beb3ed6d96633a453089e31db035c0cdd95605427c14683fdc66e78eda52916cb4172b62a2ced1589b1bf86626e5cb9ebb8bdd49e936ac781dcbad9f218e0d5761df034e0ebedae5285e0aaf49c19c3bcf5af7f195cdff33b0bf3489dbd06e85d49caccde644', 1, 1, 1483330100.3675823, 4636930100.367582, NULL, '{"v":1,"user":"admin","road":"heat-api","request_id":"req-675df854-34d9-4bd8-af91-37f143a112bc"}', 2);
INSERT INTO public.resources VALUES (1099511627786, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'grow', 'OS::Heat::ScalingPolicy', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627788":2}', 1, 0, 0, false, 0, 0, 1483330100.2111866, NULL, 'OS::Heat::ScalingPolicy', '8591ab08-3e5e-4e10-a410-48c4d5b4e145', NULL, NULL, NULL, '805ab4082cf8bcc9b0a1fb643ea7864c', NULL, NULL, NULL, '\xc9d1124d93dd10a57317c32daabb32af40b8853c2c3a523d4c56a9f5778b1d4df018f96480ea42a25c8fb71443a3809854a07d228ff69114db7bbb20b6267dd5306487e6f4e8402eda69d4ecf70fdc55c9f3b77dcdff95360a1848dfd6d6f6fd4a32e967787394bebbc8e3cfe23097918cec3836fa4f5a53a93208f048d15d67cc1a0b8fabb1d5ec56f7fe282c6e48313d981784dc15aa7ca2a738760aecb91c2fe6c6b541d07fa1dec7199c2cf8ac6c2098cf153037d3ebf87bd6701e51462e28b9fe4c6d0555d34f94b2d4244452aa1c32198b14bea30958dcaea27568e48e0e9f42a2081d59b1e6df08f02d2d6973e0b5abc1d87f59f75ccf0af6f6bc0c466334ad15d7e6f9be733529f9aec1fa257dc894fb9730f9be27e4de7e4f2aeb0f20cf58656713d1dd545b839acb91f641bfe09562e0be1ab6afe574d119fabbf4ffef6c8aa8a26397f38c2269bde59d4fa27e5b3fb6d5f1eb9389614bd47eebc4c83b8a5be49861ea3ec2fd0c38ad56f76bd2ae78a5371c883333d4714aef151a410eeea0ae7b7349b1420ea881c76ae6da3986ab88f1a163358ff7e2ed307f4ce85a56a870979e84b642e31af259ee43ae4de551e71e91470f72239bd315a8fbe29bda91331c34d4fc754a8aaabe8daa20a07f9ed0cab11f8bf18d74cf9280e8d9f3aa1aadbad5449febf9ba06aebc1d5a18726363880d1be7881b74ba4cfd3754ed99cdc67b4f929128d85883ffc35584bfeca182d71e5aac0e15de3222f68a640c14ef253ab9d7f5ffc8869f5b', NULL, NULL, NULL);
INSERT INTO public.resources VALUES (1099511627787, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'slow', 'OS::Heat::TestResource', true, false, 'UPDATE', 'IN_PROGRESS', 'state changed', 'Delete', false, '{"1099511627790":1,"1099511627814":1}', 1, 0, 0, false, 0, 0, 1483330100.2111866, 1483330100.4039636, 'OS::Heat::TestResource', 'stored-slow-oatombe3w3cn', NULL, NULL, 1099511627805, '4c22d51fa3ccba9c6c4c2c3c69227ab8', NULL, NULL, NULL, '\x4f9f37deead2e18c7d101feb9b08e12822c6d7a5513118a16c1644b96054c254f1b7d68b3792f1b928ea71494a72964c7b02152d9180dd2e47e6f75febbe3ca95c394d49a4ee07ef0075cf510044518218fb09bc550ca53efb8a9639dee581320acfd4329ccfcc463f65f11d4d44493cab3f25298f490d8d13c6993fe776efe095d2cf45fe46e83fabb606ea7b2b3840bf86bedf8b8501162299bb4ab739e2064ffc12ac94787095149ed6562ade62bc2c2caeffeaba8688dc9a6e07de8d153cb5b4c71d4888cb6ec3e25151953aaad5c76f1bb1ed37ae6adc4e0f352614758a85ff1eac7bd9330ddc7051089f2d5512b2b8a71f5dd35663d184b0970809f2f84ec9e78debc1543113cbff9cbafeaf2f6edfc3b25008fb48443a92279f87ebd99e14a38cb3d7b6f98d69a8ed00391f1ae21a65b26d6e', NULL, NULL, NULL);
INSERT INTO public.resources VALUES (1099511627789, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'gate', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483330100.2111866, NULL, 'OS::Heat::TestResource', 'stored-gate-uyrgzpat33vg', NULL, NULL, NULL, '9c5e94b0e6d2331b283ba3b70e0db938', NULL, NULL, NULL, '\x3938396b991f9422589a39dcb64247de49691937071b8aed78f6c8789bcedf0de7e1c7a63b24c8933bd049c6f16c2733c747453294588e3653bd4e8926387f4b80608246cfce11b95758d08741f0649487fd38e1cb97a7f9d0022934ab5de0098061525fbe52f5ff2c5ca417fcdf2a0f13dfd909957a9c9678d25ae097ff54327813d3bafda89c8d3a771bb479f13128bd6e5265580eb43b431e4f76a2ff07a53caba34db9d751b260c02a182a4e39d783d876a2c1db6481f9f0f6bcf929057a2a0e524115ba381a1f9d99f758adda477f8d9f9d4e91fdb8868808b4495667337451a3b127c2fcb2c21a1a49441e0316be6b3fbe1585dd4c2ee17bebcb6d6bb27a7e9c1d1e38ce9a2f3691cafa2a09a5b09b', NULL, NULL, NULL);
INSERT INTO public.resources VALUES (1099511627791, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'salt', 'OS::Heat::RandomString', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483330100.2111866, NULL, 'OS::Heat::RandomString', 'stored-salt-vbt4fte26fmx', '70abda30ec0a99617243e31a8bd3481b', NULL, NULL, '3461b705b18ea4ab48a29b34a6326b4c', NULL, NULL, NULL, '\x41c3b064d31c9056f75a247afea0e2283230911488f754963b479dc537abfceb3bd15d80158402432a43820904f147b470aa4f1a71379ff5e2d2f5efe5ecde1f6d14e96e7f2ecae4cec665d013feb233b5646475717af9452521205fb9796f4beee9634abb474b07df20811aaaaae2fbc16819742607a9a451954efa61035ed136d5bb02d22f01d5868e5897caf54abfeb5d206c9dbee9dfe7fa051abf3370004851e2aaa8dc10a85de85872712519850f00d647339665371c2665e07debe6b164a8f54413827ab7fd0f5841844aa7c6883a4f08a6447c542921fff729ba4f089dce9db17dc451acb81807fdb653ab78eecb72000df4206a353f7cfaa40ada9beb2a92da17ada881d6c102c9395db03d8686e0cd073815a90c215956d9aba7eddf6ddcfec9a5959dea2929', NULL, NULL, NULL);
INSERT INTO public.resources VALUES (1099511627788, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'pool', 'OS::Heat::AutoScalingGroup', true, true, 'UPDATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 2, 0, 0, false, 0, 0, 1483330100.2111866, 1483330100.3950477, 'OS::Heat::AutoScalingGroup', 'dd38ecd2-ff56-4eb0-a9df-ed29c028431d', NULL, NULL, NULL, 'bd70ad7d56a693418c9c97449f1dae93', 'c2d4fe015122de7ec1c63f73dd3430ae', NULL, NULL, '\xa7fc7b785c203de440f3346650807969e044eaad39779f25abcbdeac8a14cc56b5a47f5d15263255f31695c99ca152070cb1e733d1468dc79338aabdaadbaf3920bfdc310d423f131ee245759819f26dbbd7acd0003a0c88d519226d0993e5715425343c765cfaa31c2be6cfa8508ef29694834e956e4d2dda4d5300b7131f5ccd75c1642bc1a59e0079a75d93a819d63185d414c79eef9618122421270fb7b8283a9bea6a4f1f6b9b2e1628cb36474079db30d03ebc6718c6e7bad5536c96b24e635993f95e82da0a27e2a52ae6314ba9fd546d04d572145672144cec63901bc8075178', NULL, NULL, NULL);
INSERT INTO public.resources VALUES (1099511627793, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'dd38ecd2-ff56-4eb0-a9df-ed29c028431d', '5ecisda5adlc', 'OS::Heat::None', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483330100.2241635, NULL, 'OS::Heat::None', 'aed921e2-683c-4e59-ac5d-29f06914c9c2', NULL, NULL, NULL, '6261f7dfb62ada78956d340129a9607d', NULL, NULL, NULL, '\x3e317b9f272c45b15dac364a0ede32b80388edffc753c520f8cc61dacf6364e6adb25c', NULL, NULL, NULL);
INSERT INTO public.resources VALUES (1099511627785, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'group', 'OS::Heat::ResourceGroup', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627789":1,"1099511627787":1}', 1, 0, 0, false, 0, 0, 1483330100.2111866, NULL, 'OS::Heat::ResourceGroup', 'a4df0d4b-916e-4006-aed4-a53c1a676c97', NULL, NULL, NULL, 'f9fd355eb5abcc40dddeaffc4705efbd', 'efff6fb5354850802ee7b15bc94d91ac', NULL, NULL, '\x7cd80e7646328b8f16d1b9ae9e65e8c37998a1bd85af1ab048812dbddc82fea4ffeab72e6abf723ce67f5652cedf1cd3a294aa401ff54a5b312c23788cc686074f5048b772c40cac3e36a96764470eeaa9eff4703dd91ec003f8fb78d227be2a247537522d166389aa26635eb6e506ef38c372183504dcab80447315f6279ec9c2e2d7aaaa92931710fdec9098fa097c7386e0bb392736822d6155f754d8ecbfd5d89707412060ff82a17559646ed756e04ba4ef62e454f9a939d0c72e9bf114f5903919b7b979a64dfcb23fa39e4ea1d0440c35a08db919b8eabf95ba0b27aa76398ca6ae738b4ec969c5a0571a29448160c003a85e717034e7cd6390611c4abc1e3f78e71bc0a48d088e94b6718a28ba218b7ab53a', NULL, NULL, NULL);
INSERT INTO public.resources VALUES (1099511627790, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'replaced', 'OS::Heat::TestResource', false, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 2, 0, 0, false, 0, 0, 1483330100.2111866, 1483330100.3923693, 'OS::Heat::TestResource', 'stored-replaced-iqygqx7eoa3c', NULL, NULL, NULL, 'a41b2493962afda3addb796b04984659', NULL, NULL, NULL, '\x5b447f9070a6c2b321ea67f1d08800293a9a09ef93733f0e25d192920ede720b72cdfb54623461b80c4599cfe5abca01412190b50d10dce20c228863d360961790b6b59f43ba1804d92da8a8760c535950831729bd66be0f7d076d2da31c7dac906605a68477d33cf54f112de4192ac4c3254582ebfb10fff3fd9f11e73b2fa6e8156535924f23ea59439b52b34f2eb5ee81344fcfe021b20fc6b7cd2bb050760be7a8c029bdeb57eea03bc0b4687420b7a1324c1720dfc29c0b430cb53c02f7b85a7291fd6f2616fb2369b1edb71a3569600e72a582b56f5142063b0729396435f222ad73fb493cae4dfe3284e3dfa64fcf6ae5af34cc258f68fcb58e3d84105a752f058fb15099a5fca79d44cdcd21ce', NULL, NULL, NULL);
INSERT INTO public.resources VALUES (1099511627797, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '3bb4a3f2-755a-46aa-aa34-b0d1fa9ba1a4', 'line', 'OS::Heat::Value', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483330100.2857938, NULL, 'OS::Heat::Value', 'stored-group-6ivdtlvwnvho-0-pqqwzw4ueb33-line-p7rf73orqwnn', NULL, NULL, NULL, '0135497c72f4a30dc2b34f8ceb25a9c3', NULL, NULL, NULL, '\x4051070bc07d294e7a0ba4da48b02793da24bd2674109114c9ae204969a6a463181ea1050fcd18207bd592b321a0d4887a0c6b1cd865822219d4f5c56cb430d7859d7ef4ab4b1a1fac9b9a7ca6ea40affb085cdb0abd932c15b3b7967fb659e70be203cc6b248e1db06b18e4ae944d9ff8341a9fc69cfc74a8d21e62607cad1d960566cca65c229b82cb7b76', NULL, NULL, NULL);
INSERT INTO public.resources VALUES (1099511627795, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'a4df0d4b-916e-4006-aed4-a53c1a676c97', '0', 'member.yaml', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483330100.2799983, NULL, 'template', '3bb4a3f2-755a-46aa-aa34-b0d1fa9ba1a4', '77ed5c3050028c1857d0e1567d244373', NULL, NULL, '77a042652e674d6b2ed68521aeaeb8a3', '48a84da932c34cf62e7e54814f3a16b2', NULL, NULL, '\x364a8ef3a34f13cb1d0d27ad67f4b85be74023327112a145ae2079a74db52d0f5dc787a2466ce8f1d67147d34f294a5faf86946dcab9798a2ef2de5ce3f6623cd00b224355d2a0bcad38e8e4726e1391c97ee16885d6e9efc2be01d05aae36165e90cdd7a895c3f620f0ce247258b3924e9bc37937815fd178e1d404af25c3d657ba07f4d3a5bedf5cdf512a36d2b8e060d71b827aa23902bae9fbd09a61de0f1907e55d152388b76dfff143838d1c0d6ee8ea11243c91d6fec3582bc697aaa63ea3ca584abbaebbaa63b9fdaade76da54f3637aab0e8636ba3b51ab', NULL, NULL, NULL);
INSERT INTO public.resources VALUES (1099511627814, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'replaced', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483330100.3923693, NULL, 'OS::Heat::TestResource', 'stored-replaced-772xzqtaghmu', NULL, NULL, NULL, '600172a25878d719dc20774a747a3d01', NULL, NULL, NULL, '\x88d7719f0638d81e8d112b77d8e0d88fc32f4dd4b893c18d03f84130d64227fe5fb28a6cd1cf3f9e3cbea7cb2a71d45f70d2fabfd701d2d96dc7aa4bc8ee8bd01fb8da48cdef70dd77fe249af4b9251f3e16d86405280ba9742df277a876168e07287c813cac52946c285241dada7a9f5842b7cb8085d62e2b5119cdc681d183cb70b2a41d0a45e12b5585584e8d0d2a5a2bd187a0cd400757e2bf19f47d759c453efbb693b8a4e178361069ba6dc845b660fa343d4b3d0e499b2b66919ba9d6f4df6cc354edf9f9a4c5dc84c763c4b61514a43a2209f4414633291d80cd621af32b70e3e4cdb60dc68b3d17d9d41bfc5620c232985010cd51170382915297f2c147c304e15c3853e43ca6623995d86fc4c0043dc453aa0df80645e468f0c72a892dccd8d5', NULL, NULL, NULL);
INSERT INTO public.revisions VALUES (1099511627776, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 1, 'CREATE', 'COMPLETE', 1483330100.151327, '100fe70d48a07cec04679964d3387b0c', '\xb1234c30404ed1816d2703015b80163a4d6e411f645b01558491278e33cbfe3372ab9aed2c521f90b2b992d2178b126e21ae3b099383646eeb8e0449dd070cc2abfbc445bee9131d00a067028aa2524c1481254dd7e715fbc67264424819f11e24e9d6fd5cc9a16db490b50c6bb56442d7393837e6e2834ee13dc13cd8759df7f2d63343c1abcfadb4ad14d061c157bc91f71cbf76e13ed69ffd71f6fb6397deb429326d4ea19a', '', '{"v":1,"user":"admin","road":"heat-api","request_id":"req-09517ea4-e69b-429c-94b4-1d8232e06579"}', NULL);
INSERT INTO public.revisions VALUES (1099511627798, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 2, 'UPDATE', 'IN_PROGRESS', 1483330100.3675823, '78342575bb753c0e8ce7cba44db87439', '\x9f4e7b7e2f939663c090ae6d73d08daf800c6dbb1c0171026d63d3674f4a1f218570035fe3831ff2cc9371c95e5fc8f5923ec3deafbce3d2a3fce1eee1f9fe022c511ea9e4d4e047c7ee10b028dfd65af3d2131e3e6c5440e5cdd234b931c85a3da8c6640e7dce537c78d9833510acc85c5b520ce88b8ae60f465452e6a7dfbe51bd01cdc45fe1ad30a8d943f6f9aa942b5b4fe5eea9c4b52bbd3589b497d465365c0879e2faea', '', '{"v":1,"user":"admin","road":"heat-api","request_id":"req-675df854-34d9-4bd8-af91-37f143a112bc"}', NULL);
INSERT INTO public.schemas VALUES ('0002', '0002');
INSERT INTO public.stacks VALUES ('3bb4a3f2-755a-46aa-aa34-b0d1fa9ba1a4', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'admin', 'stored-group-6ivdtlvwnvho-0-pqqwzw4ueb33', '1fecff4d-c8c9-48ec-8d60-6b979fcac019/a4df0d4b-916e-4006-aed4-a53c1a676c97/3bb4a3f2-755a-46aa-aa34-b0d1fa9ba1a4/', 2, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', '100fe70d48a07cec04679964d3387b0c', '\x413a9a387d059bb9b534b49c77843db2929ea2a0ada1f8bbe8aa143fc5673dcd7a0eb7b287bdccaab1403a367b1bf4fb847d3338316b69a658375e5861d416c4cae9dea62987e6ec505586ce64802320c0e1341fe89b437a72fa8512c33ac1d57f7ad6957cc263ef921715f3673029b42296254949b90754799299eacfec9ebd05fa8b09a222c9fd429705489bc9c29d61defe8b45f74bdc8f6f3b8da1e79fdb93205aafbb4675bed46eacbd01ba0b4f908d12bdd66d5d1700ca09fa54f36c0342df7ddb69e0ed37f4ef7af31611e3503760da6f88faf4170005e29076515498392924deb8428d845d485b6201', '', true, 1483330100.2854784, 1099511627776, 'a4df0d4b-916e-4006-aed4-a53c1a676c97', 1099511627795, '0', 'admin', 52560000, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('a4df0d4b-916e-4006-aed4-a53c1a676c97', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'admin', 'stored-group-6ivdtlvwnvho', '1fecff4d-c8c9-48ec-8d60-6b979fcac019/a4df0d4b-916e-4006-aed4-a53c1a676c97/', 1, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', '100fe70d48a07cec04679964d3387b0c', '\x7b4241f778e457945fac6a6aabbec5442cf4df44ac5557c3e608c80d49512159d87aacaf52dd684ecc8e01e423aa2da00f94e94ad3afc0a96b3bdf44651f1e4ca0c482737d68f8d6ae4968f8b0595b02e9ce6e0b43b9a2a2215d76ad05eb0529b6fa0c76d989060907a4e239e4984574', '', true, 1483330100.2775462, 1099511627776, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 1099511627785, 'group', 'admin', 52560000, '{"v":1,"member":"77a042652e674d6b2ed68521aeaeb8a3","files_digest":"fd18d98823369bbed02c5931d2c720ae","settled":true,"count":1,"planned_by":1099511627776}', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'admin', 'stored', '1fecff4d-c8c9-48ec-8d60-6b979fcac019/', 0, 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', '78342575bb753c0e8ce7cba44db87439', '\x9f4e7b7e2f939663c090ae6d73d08daf800c6dbb1c0171026d63d3674f4a1f218570035fe3831ff2cc9371c95e5fc8f5923ec3deafbce3d2a3fce1eee1f9fe022c511ea9e4d4e047c7ee10b028dfd65af3d2131e3e6c5440e5cdd234b931c85a3da8c6640e7dce537c78d9833510acc85c5b520ce88b8ae60f465452e6a7dfbe51bd01cdc45fe1ad30a8d943f6f9aa942b5b4fe5eea9c4b52bbd3589b497d465365c0879e2faea', '', true, 1483330100.13844, 1099511627798, NULL, NULL, NULL, 'admin', 52560000, NULL, NULL, NULL, 1483330100.3675823, NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('dd38ecd2-ff56-4eb0-a9df-ed29c028431d', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'admin', 'stored-pool-6ecln6tbtlip', '1fecff4d-c8c9-48ec-8d60-6b979fcac019/dd38ecd2-ff56-4eb0-a9df-ed29c028431d/', 1, 'UPDATE', 'COMPLETE', 'Stack UPDATE completed successfully', '78342575bb753c0e8ce7cba44db87439', '\x61836e2296c2c227c28c158c23a236f86752fe775a9300e6b6a14936a2cafbed37d9e22dfbd65078435f991f011728719dc0197921918ca7b0f385ca1e7913c526e52e7c5d505c50e6a5fb221a017210e346d9fe7d49898f', '', true, 1483330100.2224953, 1099511627798, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 1099511627788, 'pool', 'admin', 52560000, '{"v":1,"member":"6261f7dfb62ada78956d340129a9607d","files_digest":"76c7e1c08235cbb9328de574c08c3512","settled":true,"count":1,"sizes":{"minimum":1,"maximum":2,"desired":null,"cooldown":0.0}}', 1, 0, 1483330100.395098, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627778, 1099511627776, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627791, '{"v":1,"definition":"3461b705b18ea4ab48a29b34a6326b4c","new":["salt","OS::Heat::RandomString"]}', 1483330100.212502, 'vm-20392-29e8', NULL, NULL, NULL, NULL, 1099511627777, 1483330100.212502, 1483330100.2262626, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627779, 1099511627776, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'apply', 'done', 0, '[1099511627782]', false, true, false, 1, 0, 0, 1099511627790, '{"v":1,"definition":"a41b2493962afda3addb796b04984659","new":["replaced","OS::Heat::TestResource"]}', 1483330100.212502, 'vm-20392-29e8', NULL, NULL, NULL, NULL, 1099511627777, 1483330100.212502, 1483330100.2262626, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627780, 1099511627776, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627789, '{"v":1,"definition":"9c5e94b0e6d2331b283ba3b70e0db938","new":["gate","OS::Heat::TestResource"]}', 1483330100.212502, 'vm-20392-29e8', NULL, NULL, NULL, NULL, 1099511627777, 1483330100.212502, 1483330100.2262626, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627781, 1099511627776, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'join', 'done', 0, '[1099511627783]', false, false, false, 2, 0, 0, 1099511627788, '{"v":1,"definition":"518d924c3b986288f13bbd902a604ef4","new":["pool","OS::Heat::AutoScalingGroup"]}', 1483330100.2519896, 'vm-20392-29e8', NULL, NULL, NULL, NULL, 1099511627792, 1483330100.212502, 1483330100.2716877, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627782, 1099511627776, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627787, '{"v":1,"definition":"4c22d51fa3ccba9c6c4c2c3c69227ab8","new":["slow","OS::Heat::TestResource"]}', 1483330100.2262626, 'vm-20392-29e8', NULL, NULL, NULL, NULL, 1099511627779, 1483330100.2262626, 1483330100.2519896, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627783, 1099511627776, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627786, '{"v":1,"definition":"805ab4082cf8bcc9b0a1fb643ea7864c","new":["grow","OS::Heat::ScalingPolicy"]}', 1483330100.2716877, 'vm-20392-29e8', NULL, NULL, NULL, NULL, 1099511627781, 1483330100.2716877, 1483330100.2812502, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627784, 1099511627776, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'join', 'done', 0, '[1099511627777]', false, false, false, 2, 0, 0, 1099511627785, '{"v":1,"definition":"f9fd355eb5abcc40dddeaffc4705efbd","new":["group","OS::Heat::ResourceGroup"]}', 1483330100.309487, 'vm-20392-29e8', NULL, NULL, NULL, NULL, 1099511627794, 1483330100.2519896, 1483330100.3125367, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627777, 1099511627776, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'join', 'done', 0, '[]', false, false, false, 2, 0, 0, NULL, NULL, 1483330100.3125367, 'vm-20392-29e8', NULL, NULL, NULL, NULL, 1099511627784, 1483330100.191708, 1483330100.315853, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627792, 1099511627776, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'dd38ecd2-ff56-4eb0-a9df-ed29c028431d', 'apply', 'done', 0, '[1099511627781]', false, true, false, 1, 0, 0, 1099511627793, '{"v":1,"definition":"6261f7dfb62ada78956d340129a9607d","new":["5ecisda5adlc","OS::Heat::None"],"validated":true}', 1483330100.2262626, 'vm-20392-29e8', NULL, NULL, NULL, NULL, 1099511627781, 1483330100.2262626, 1483330100.2519896, NULL, 1099511627777, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627796, 1099511627776, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '3bb4a3f2-755a-46aa-aa34-b0d1fa9ba1a4', 'apply', 'done', 0, '[1099511627794]', false, true, false, 1, 0, 0, 1099511627797, '{"v":1,"definition":"0135497c72f4a30dc2b34f8ceb25a9c3","new":["line","OS::Heat::Value"]}', 1483330100.286577, 'vm-20392-29e8', NULL, NULL, NULL, NULL, 1099511627794, 1483330100.286577, 1483330100.3038983, NULL, 1099511627784, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627794, 1099511627776, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'a4df0d4b-916e-4006-aed4-a53c1a676c97', 'join', 'done', 0, '[1099511627784]', false, false, false, 2, 0, 0, 1099511627795, '{"v":1,"definition":"77a042652e674d6b2ed68521aeaeb8a3","new":["0","member.yaml"],"validated":true}', 1483330100.3038983, 'vm-20392-29e8', NULL, NULL, NULL, NULL, 1099511627796, 1483330100.2812502, 1483330100.309487, NULL, 1099511627782, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627799, 1099511627798, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'join', 'waiting', 2, '[]', false, false, false, 1, 0, 0, NULL, NULL, 1483330100.3675823, 'vm-20392-29e8', NULL, NULL, NULL, '\x7f78619ae3423ffb522edbae9c1c308521b16fc1566686d9c5210afc3a989dbb946b656d9b40e44dbaa5d39b960f6f769f7a45b527260fe2adca50558fd225b552afebbf9ae8f36d940e3e9a8c05b7c21dde78ff4c36bd41a9b39101dd6854ff74430f8d7ee76f50061829ff6d8ef3134bd63cd9a1e76de6d7a2536dbed7eb252603995fa3f93943cbe4b03bbcf9c23562326a2b2fd8a7345e41822876bbdbb4451e52461b9e79b2ef67a66f9ac125c54f0afcf4c12eeb959ce07a15037f', NULL, 1483330100.3791313, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627812, 1099511627798, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'tidy', 'waiting', 2, '[1099511627813]', false, false, false, 0, 0, 0, 1099511627787, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627811, 1099511627798, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'tidy', 'waiting', 2, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627789, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627809, 1099511627798, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'tidy', 'waiting', 1, '[1099511627811,1099511627812]', false, false, false, 0, 0, 0, 1099511627785, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627807, 1099511627798, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'apply', 'waiting', 2, '[1099511627809]', false, false, false, 0, 0, 0, 1099511627785, '{"v":1,"definition":"1fc8cd0638aabb8df60b486f7bdf8d67"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627800, 1099511627798, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'apply', 'done', 0, '[1099511627804]', false, false, false, 1, 0, 0, 1099511627791, '{"v":1,"definition":"3461b705b18ea4ab48a29b34a6326b4c"}', 1483330100.386829, 'vm-20392-29e8', NULL, NULL, NULL, NULL, 1099511627799, 1483330100.386829, 1483330100.3934004, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627801, 1099511627798, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'apply', 'done', 0, '[1099511627805,1099511627813]', false, true, false, 1, 0, 0, 1099511627814, '{"v":1,"definition":"600172a25878d719dc20774a747a3d01"}', 1483330100.386829, 'vm-20392-29e8', NULL, NULL, NULL, NULL, 1099511627799, 1483330100.386829, 1483330100.3934004, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627813, 1099511627798, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'tidy', 'waiting', 1, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627790, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627802, 1099511627798, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'apply', 'parked', 0, '[1099511627807,1099511627811]', false, false, false, 1, 0, 0, 1099511627789, '{"v":1,"definition":"377dbc6f0a1fcfb48a198300c15c64b1"}', NULL, 'vm-20392-29e8', NULL, 'pre-update', NULL, '\xfcca86a530478b729d1221f3828a6e82247bd0f596ccf3644e01fbc42594a02d11db01a1073abe5f791b43b958b61c8d9f2fb366f8d32ffdeaf69c0256ab61ea36711e34eef9b63e7686e3b30ad1010f79339b773ceca47cdfba138bc8a54193f91a290704131e0e6f44d0cc27077b4135aec2ab', 1099511627799, 1483330100.386829, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627804, 1099511627798, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'tidy', 'done', 0, '[1099511627799]', false, false, false, 1, 0, 0, 1099511627791, NULL, 1483330100.3934004, 'vm-20392-29e8', NULL, NULL, NULL, NULL, 1099511627800, 1483330100.3934004, 1483330100.4069524, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627805, 1099511627798, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'apply', 'running', 0, '[1099511627807,1099511627812]', false, true, false, 1, 0, 0, 1099511627787, '{"v":1,"definition":"4c22d51fa3ccba9c6c4c2c3c69227ab8"}', 1483330100.3934004, 'vm-20392-29e8', NULL, NULL, NULL, '\x12001a4615f5556614700efa3942c2787e72065cdd972c21877208b13fae84848dfa85ce0801585a6026f2f247291096fb39c504a6f40e9aa364a990ad2f1e48043b6d2976738465964286d860d2b7c82047a54aa77488d1ca7764fef6cc0dfa1f7ffd37218913f18e8c518835650891837773437fedf4e3eb7125b47c9ed430e6ce40d68c3947a58653c5f9fe7c555e44d612c1f5877005127f5cce5fea1d6fa08d8f4b7db6ec7f73488593962df41c0ffa01e0ad3ddd9a72e167cd027a58a566b1d6897879fcd879cc362287e7d1a4874a21f7116276d5a7a04921342114dd433f3d7bd4a6db0745cb6a9d4052f2632d6357ef42bf6e9fe5231f7bfeb26cbdce32b65e8115a823e2ad75175ba0525a527782aee839014613efb90fcb3258e75e5b6a919d4b5e3d3131a540e31fd1bab83cbf10872d2bf400ec2360afbeb89dc3ae5804c01cf56b052066982379987d259b0eda095e43e277fc4bbce03eac795e32eeb777845d6fe3191038c4098d641e053c8574c1d079f16d6446280e6a77f78bf0d7bf521efab5d02b916bc11d3a3c1af428e85d5af995d53800d3b1de93981efa8bde25c28eb52e469d3019d1a167d60794ba35e21aeab20ef51ce579f681406f80ef5da14156a32d679e561c033147c5856daee38e4e934ec67dbb6986f94655afd78367c7cb0ca22bc184b4471fa41034221ba321bc0d8c82920488bcf4d0ebc46663d7802456598c960cf28a3ad6bed5d2d08d7cf1bb4013b20834e21a2ac6933e79e4a54f9d16ac3a40d75b271c8133af66f9ca7b009b1234f335e916afd25d3a3c72b514e1d661ff72d81f8068a40733b1a851645bed560f8e5fb0990f42424ad8c8710bdd7ebef52b512f3beb35f33dbd2e9484e2d36cb203739a0a3edbf7ad1f4ee571c2c288d745b35e993d944aa7988761af434b636dcb2213958ec747f197fb2105f76757d86565c3e24e160b425382fa4173961ad8761e46ad46379aed1fefb450c89747725b52967e9a8c9cc1b021f7d1a2dfd7c66e800b379a90e90410610a023551c033662c00fa85d75a5b1121ec912d69f1d73402bc0c113f6234b08f1619591a36ddc9c1fa9d8349c1bd8a035d6013584a67d44d36deb0a0c9a9e02db2c40de62b1f880e7731f33d3a4d0da481667849db0e0b0386ec02576e75b57ac37361d0fb66556f43622af58a3d2b8d4e8196cf157a051c80d700bba84d677fd965e7b0a413655aef097911c12c45dfb47bcdf82d9f771c3dc709dc4aeb5269a72642476dae99b683457c983a4d2a3deee158b9b05f9c77148872f1741a3c9b15ef61ce5a64a1cbe007b29af48b32847a5fe646e1634cbea768ffa08f027174c2c292062d95a76f3a0d8aacf921432824464e52c38a730352d00f828e1ea53c1d1e468d2546bcbe3d88d107613f1bc5163270c88a1ab64d4cd3cc1f45a520f203f5d0df5aac4328ed79f316035a3a1780080a4afb0ee31915113d5efb21dfa2e32fff13f2e7bf60a0307d99d4d139abf51d', 1099511627801, 1483330100.3934004, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627803, 1099511627798, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'join', 'done', 0, '[1099511627806,1099511627810]', false, false, false, 2, 0, 0, 1099511627788, '{"v":1,"definition":"bd70ad7d56a693418c9c97449f1dae93"}', 1483330100.410985, 'vm-20392-29e8', NULL, NULL, NULL, NULL, 1099511627816, 1483330100.386829, 1483330100.412971, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627810, 1099511627798, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'tidy', 'done', 0, '[1099511627799]', false, false, false, 1, 0, 0, 1099511627788, NULL, 1483330100.4180586, 'vm-20392-29e8', NULL, NULL, NULL, NULL, 1099511627808, 1483330100.4180586, 1483330100.419552, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627806, 1099511627798, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'apply', 'done', 0, '[1099511627808]', false, false, false, 1, 0, 0, 1099511627786, '{"v":1,"definition":"805ab4082cf8bcc9b0a1fb643ea7864c"}', 1483330100.412971, 'vm-20392-29e8', NULL, NULL, NULL, NULL, 1099511627803, 1483330100.412971, 1483330100.4164033, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627808, 1099511627798, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'tidy', 'done', 0, '[1099511627810]', false, false, false, 1, 0, 0, 1099511627786, NULL, 1483330100.4164033, 'vm-20392-29e8', NULL, NULL, NULL, NULL, 1099511627806, 1483330100.4164033, 1483330100.4180586, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627815, 1099511627798, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'dd38ecd2-ff56-4eb0-a9df-ed29c028431d', 'apply', 'done', 0, '[1099511627816]', false, false, false, 1, 0, 0, 1099511627793, '{"v":1,"definition":"6261f7dfb62ada78956d340129a9607d","force":true}', 1483330100.4018636, 'vm-20392-29e8', NULL, NULL, NULL, NULL, 1099511627803, 1483330100.4018636, 1483330100.409098, NULL, 1099511627799, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627816, 1099511627798, '1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'dd38ecd2-ff56-4eb0-a9df-ed29c028431d', 'tidy', 'done', 0, '[1099511627803]', false, false, false, 1, 0, 0, 1099511627793, NULL, 1483330100.409098, 'vm-20392-29e8', NULL, NULL, NULL, NULL, 1099511627815, 1483330100.409098, 1483330100.410985, NULL, 1099511627799, NULL, NULL);
INSERT INTO public.trees VALUES ('1fecff4d-c8c9-48ec-8d60-6b979fcac019', 'admin', 39, 11, 'http://127.0.0.1:60881', NULL, NULL, '100fe70d48a07cec04679964d3387b0c', '\xb1234c30404ed1816d2703015b80163a4d6e411f645b01558491278e33cbfe3372ab9aed2c521f90b2b992d2178b126e21ae3b099383646eeb8e0449dd070cc2abfbc445bee9131d00a067028aa2524c1481254dd7e715fbc67264424819f11e24e9d6fd5cc9a16db490b50c6bb56442d7393837e6e2834ee13dc13cd8759df7f2d63343c1abcfadb4ad14d061c157bc91f71cbf76e13ed69ffd71f6fb6397deb429326d4ea19a', NULL, NULL, NULL, 2);
INSERT INTO public.workers VALUES ('vm-20392-29e8', 'gone', 20392, '', 20000, 0, 0, 1483330100.0993516, 0, NULL, NULL, '0002', NULL, NULL);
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
