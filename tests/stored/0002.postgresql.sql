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
INSERT INTO public.blobs VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 'f4d60cf91aee2c382ab2551165791cbe', '\xe06863c37f73276f2c7ccd66686fa6d3905203f17fab2bfe214da40a70ab7e1f2b3ffad6b35193200555191936e76b605f22a76a6876bf259a22a3836c365352328d0be622ddb25612dea529115f7a128a262552b9b23936b911b91a39d977a2ab68841c6aac4c813145b6bd3f33cd359cbd573584e4e52a94ba99ace2b1c509485c0ff047912370659d2bf7b926366c50d85c3a7c898d2cdc1313100519e80d0f6ef8c5d8f520305842e7603a98ed2d133d25aa2494ef689cc5653cff9f2e668e44fdc3f5bc66824f497b5e6b913f6bd2308cddffeaab2a1559b1985af5ab30b4ec2f8a61dece8de27699d671f7da8d4b430592da38b36950c41c3b47d51edffac5862a98676714b70e56cb176cfe5f134116a0a7c31a93a5dfd7c558883fc5ca26128d1b75fd6205acc679154af7e73a78589e8a988d979961ce8fa96ddfba0af4157bafd17cdc3e6355508475370ab63f310af1164ab32dfde230eb1652dab5efe9705f4829e81b50d096dbf43e9a3d6f746c5cd30da1f5aa8f631bc3236fc184c8dafe18cd934935a31d6bedbcba58259577f44f6a501af309ced2de7976ded64892ba04f716224ce47c74ca02792ac79e5e23efe02789921813e4e193bef0d5ad0313dc978c61ae7d2cd4ba2c195ee61fd30e8d0ade8ebb0dd40d7011f62bb12296e9f56e5061bce5ab2107428ad40864ce2912038683fd1933dcbea64ae9a2a02b0f0eee32627f0102425375254b23d743cbf90640a4b19190b60fdd30f939dafd46a3e214aa8ac2c31fe431af2fb830437a20dfa90c9ef326a70a0dd9965a8e5b287b40c00425a5c491aab9a26e30776356f7fed2d76c8328cc3eec8e782a33be043477f85c6e5d63e64cad9ecf52bbc3f6c32aa745bd79c787f7771193504b51c5e33d660b4bdf7c63dedc72f1a609f39122e981e08cf709c8033b2997f9141600c3660422697553e9fdf8b3a0e7e062644fe2a41ef2b95210ca1038227b03eed58b457aed01297ba28e315cce1c5dda5fb974a224b0e8a0b8d39f004f9f0258059620ef28d8d10d60fbd25df0fde67820a0bbe07ecfd5772066f3b5643e24ba9023764558f43469ad729e9de165c9148010e63e440359a4f925bd649d27b7a893cb1d937c05ebcfd674d9e6c258d1bc7aafb3df54d4b82ca515cb8ed1226aabc0cb2b5c42bffa9ce55c17719e4be5c9d13e633ebd313b15d303967449f280c2168a457e91da415f314032b0cbadecd223acba31a88744c0b07a27d7f8851285ac61bdeeb7d796c9ee904d5c15084da2b9ed022804616fd5519bea1319b25aac41e0a4aa3f00d98b507a96427372e1cf73226b41a5422d526b81956b96e811f8f986bc652fc37ba5435a6d466d6bef88c270eeba3135b4458c31fbe94a7a84d830d94fd3e8b7db7df10f13ab13976edfa2723e94d4f83739e5da3110896e561a2429afdfa5ddec1fc1da8cc1d61ab7cba850fc48b864e984cd317c48912cb6cc53ae1049d343a1dea06f2c1b50a866ab5d1e8ec302ff445a69beb22cb93543f7ac7ffb64a51c8a048e9902fe9fa708ae66f34f845ecc4ec3843a0d7922810458e08f6a3f4456e59970b748ce976d7680fa0b3267c1e865fc6173ec3fda46a0e98043ff85e2f16db189ca093b2e828ea6e2313f46615190b563917324871a0dc78fceb66db01aa0a29c08bb00ddf63e191202f7c0c0398ac5b40b253c5b65f469ae0784204316b9529cdd7035346f1f6c27962b3d0efe77c8e5c4b53fbf44dc836eaf6f055dd5190d715b88f69d7e73309fbeb41351b3435f47cfd6f4b4f6afb1085fda56a6eed6f675a98550b07ba3cf5a50f54833792346876f6f3fc0b920c75c254059033acf0eb493254ddbd210b1e51ffe46dd328bab1cfa47a4b6bb6ca974c7cdd199aaad4b7b85b11be29ad58a2419c7bf5d6c9a8ffb73ecc351b9faf1580d9fe86ee3481bfe1edf8366b1b90ab1f7b9c12f190e0e089294e6e6ab3c6bc8ba7025364160a79034c69086ba1a4e7a880cef52893f0eae53bf1ff91ad5cd6d37e2e331583e0730859710f7bf93b4432a2dfeb295b175d69468bb1ab7586521b30ed4eafe5ee47bb96715567fad3e6e8b6e703b2a2a9d8fd943ab7e3f88fd2ec0645468779a53bd804637e5ab3b000f5d');
INSERT INTO public.blobs VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', '5cbf93977861750f442276aeff97541f', '\xd55713c7df43b1c494fc464334bc77826e15749768d522826eeb265f3ac9ebdbc9750dbb1d4957441d6ff05943bf6e4b495d83052e6a4d68306e75790c8f500fa62b73a68fc0801d19592da74777593a3701ff9ce15fc3d2f97da69c853d9e959e0e1e90019e7f61006ca1ab3d91bbc035378c2fb50735fec689cebec8c318ea812f9901');
INSERT INTO public.blobs VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 'ac14b1eb106973b5948f9d6d78d8747b', '\x38434af74a53cf2c82067944c8c46fd2df119c5e0a25b5d06344e17debf48eec817d8eabe49e66a62ff5e018f694746ee7bf105ce4b4af4a3dadc36b0d3b338e504795555a355559f4b73396108f937c59029b089bb179bbe072cf87c9fa940e340757cd5f39d76dbb0444e053805e5b67902f8bb5ebeb18b8fb9642727d82b69caa7c664c222005acfd68ea9dfe7b8225c14aca46960f0ab3cb071650d2');
INSERT INTO public.blobs VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 'cb48764d5d099478a2df34d9e6e036a0', '\x4c231bb6be7cbb36d75f9bfebe0d9c760df4df7a129756c33f5a2f3a8338da8cf8753576cdda975fef637f7447d2e2b123639f19e816f271704228a65c7e0530abd7f52eeabc8ba2c39f2a9ff1bfba7af7f7097b1cd0d8e140673ecb5f7266e107364d79a9bdfa046b5722f88a8b24ebed560f8424d1e7fcefdf5e1cd9888431969afbbc47c4a2dd27cbde897c6f22abdaaf8af5fc6d3307bd25a7bf56b53d7a361ca05abf2b87588f11d54142efa039944aa98dcbe0232d89b5d7860bcbe639d7fd862c90c94f8a4e162cd75dd8da6e4dfa08c767ee07fb7a65af00782982b907259cd5b8430defcc2eb28b59793aa6dc10e16fc83541d6186c9a5a14e64d8c17c0a7de62b6232c81c738d832b7baa499c653a0bfaf92d8172baa236872753db74acc42d5cd7cc7d153f6a232017a360c3d9aab233dfd5d99c2fd8b5b745b9610a234238ce8cf845ab3a01519e78fa93c59ed5b086dae183447cf9857de9986411d611bf0bf8ac83b2f0311575ffc5786e4691d420c268ef7ccc92be6fc1737db764e0d34ba4120a872a5a502902aaa766d8b735a98c0faab7371c4247690116a4c7cd06f63c63bbb9562e204d13d58c1564c91f9ae65e4f424882ebe8a5f339657a8d9932efc718fed98b8a82bd89d4f13c491092202513057665bf84d3a54bf1dadcfa7aec54757a1efd7ce9369993772ed46a571a3cd07e1b7d45a12226c0ad3fd9e006ac7564d84c9935560aad684dad361abda3bdc46efc43213601bf211dfed2d9be8402ca7ae8f345ad361723c3e57fe214daa804076b20137dc680f4fa7f4c9108b5f9e83b60592164d86da9aa5a58e4a8260c59e22b7804d3c55b742dfdb1472fa33024a5ba9eb918ae37ca67b1813c43a4d1ed3e4e62bfb664207ad4707b23c174c4eec4a21fe5539e2db209d3f8f0272d229ca91f2484b19ac0be357b2479ca45857515772591b54beb935f488a05c7d3aea5bc44272dec029d9e2619a24573e62976a416bcc2473588d5874a106e8af31ec082ed8542788cb93426e0e21d9ef496c8f0d1c4cf78a1809c1f03c300ca2f34c21a6c010f0537bb368f1e5812b74d140730a605ce255504b73e32375e6e62f7491e24af8d0240a6d9dabe1feed1782380458e1d35372a79aa3d638cce8ab67c18f7b59c16741dc9e1732550dfd899f459d79f387191f586f8ec547f76edfd77251f1cf92fb1127a8ec14bef438ed7cc6ca67d9cd19b61758551b2f2a1de2e081fcb6a3a9e3ceb2d971ae1bed22c7936f6938576d7cf5e8bfa778cd9b41a16602e8998df8dc4c4d9b6bf62624cf1e3227be503854df70aa3b64402f513b54040b586d84c3d88e80967d29c069408f275d3bfd1056b70ea04eed07076dc50ebba19e06d7b38586781118a4819d771e4676bc68b7f49b0a88b4d4712071cc259ba4000388cbd8f39ac6f3872be82a9f02ea534d76432d7683b6c9254a6820ed5d843a0fc71b23af3f902d078cf477a0840f14c6260102df3e69dae5701deb6ca040478514f5dedad6dd39a96e07f3433d9a414083c6edf3824ba30579512faaaabdd42ebaf589cb1d0c057b95bbccbcf67e249d7d813352de12fed9065e2a0a6d8cb740a12fa181e84fe6e159f8f47fa57156e882431d9a6454636cacf56d68f6a77589a545fd28c617e5c5e24ae0a490cf10561b44ad860ab19b28a4029a5e583905fc3ac79d04ab513d27349c3812cd5e88cdde8d872a9c91fc7e96b487e145c070a0334fc11f3d1d6473f24b79ce604e1a8e044992a5b0765d4469965651c7e08cc8badf4dacbacbbabe95da28800a8e1380d4c703288c669a2c8756bf10c4d8606ae66ed91fbf46373b8f0f7824c1309e9710cdc6f4d22cbaff948f8c81615c88b1df60bbbd8c2aadb14695a4263d1b89e9c07a288f356ce76bd3b0fc6185fec2044e6acd028c42c0bb11e38e0bc1da2c471f170e5104f79addb15ccb635ddb80746ae9311e1ecc404ac4f9be59e826068b1872ce6b70b991df31a71417376379772c6b9563984bcbc07adf3f6212d3541072f7904a7c6c550b2da16a69f1d1ef13e71c4b453f048f25d7e929ee5930f9c14d0d942679830050c51d2a24eeb82f820b4e2707e6b44360e8f78fb567781f5d0425b8b0d4e2872e9de5ddfcfa947118613b81898fa7c8d39d27e38908fd376efa46d05702a241bb13f75ae82c900403649239f5f6d808b3c8a6721a7ae9298647a95b72350fec96c4d43d8a227d5255c26321da04dc7b5e79800712662e');
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 1, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'stored', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483157305.258308, 'f8dd4e20-f149-42a3-be08-d61accd1642e', NULL);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 2, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'salt', 'OS::Heat::RandomString', 'CREATE', 'IN_PROGRESS', 'state changed', 1483157305.5095525, 'stored-salt-zuezqyg55o3v', 1099511627791);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 3, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'salt', 'OS::Heat::RandomString', 'CREATE', 'COMPLETE', 'state changed', 1483157305.5095525, 'stored-salt-zuezqyg55o3v', 1099511627791);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 4, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483157305.5702434, 'stored-replaced-lmrtxu77cnz6', 1099511627790);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 5, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483157305.5702434, 'stored-replaced-lmrtxu77cnz6', 1099511627790);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 6, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'gate', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483157305.5702434, 'stored-gate-y34i5gmzo2ig', 1099511627789);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 7, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483157305.5702434, 'stored-gate-y34i5gmzo2ig', 1099511627789);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 8, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1483157305.5702434, 'stored-pool-z7kcumplfvlr', 1099511627788);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 9, '0b1dec9e-b5c0-45eb-afaa-e8184bde2d6b', 'stored-pool-z7kcumplfvlr', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483157305.5702434, '0b1dec9e-b5c0-45eb-afaa-e8184bde2d6b', NULL);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 10, '0b1dec9e-b5c0-45eb-afaa-e8184bde2d6b', 'rdqwfmvmsfns', 'OS::Heat::None', 'CREATE', 'IN_PROGRESS', 'state changed', 1483157305.637202, 'stored-pool-z7kcumplfvlr-rdqwfmvmsfns-tmrhgdi4mhzm', 1099511627793);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 11, '0b1dec9e-b5c0-45eb-afaa-e8184bde2d6b', 'rdqwfmvmsfns', 'OS::Heat::None', 'CREATE', 'COMPLETE', 'state changed', 1483157305.637202, 'dc72aa3d-3c49-475d-aaca-e622e0549857', 1099511627793);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 12, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'slow', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483157305.637202, 'stored-slow-xaollgeicqru', 1099511627787);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 13, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'slow', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483157305.637202, 'stored-slow-xaollgeicqru', 1099511627787);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 14, '0b1dec9e-b5c0-45eb-afaa-e8184bde2d6b', 'stored-pool-z7kcumplfvlr', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483157305.7115462, '0b1dec9e-b5c0-45eb-afaa-e8184bde2d6b', NULL);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 15, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'COMPLETE', 'state changed', 1483157305.7115462, '0b1dec9e-b5c0-45eb-afaa-e8184bde2d6b', 1099511627788);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 16, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1483157305.7477076, 'stored-group-5ofc636htx3x', 1099511627785);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 17, '374e8e8c-667d-4020-ac88-4a6df383b94c', 'stored-group-5ofc636htx3x', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483157305.7477076, '374e8e8c-667d-4020-ac88-4a6df383b94c', NULL);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 18, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'IN_PROGRESS', 'state changed', 1483157305.7477076, 'stored-grow-u6x2on5nuqji', 1099511627786);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 19, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'COMPLETE', 'state changed', 1483157305.7477076, '2cb37e30-af75-4c87-a675-9f5f600e6e61', 1099511627786);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 20, '374e8e8c-667d-4020-ac88-4a6df383b94c', '0', 'member.yaml', 'CREATE', 'IN_PROGRESS', 'state changed', 1483157305.7780154, 'stored-group-5ofc636htx3x-0-cflfnrq4bl66', 1099511627795);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 21, '96f56733-5782-436b-a720-d037f526f571', 'stored-group-5ofc636htx3x-0-cflfnrq4bl66', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483157305.7780154, '96f56733-5782-436b-a720-d037f526f571', NULL);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 22, '96f56733-5782-436b-a720-d037f526f571', 'line', 'OS::Heat::Value', 'CREATE', 'IN_PROGRESS', 'state changed', 1483157305.7992678, 'stored-group-5ofc636htx3x-0-cflfnrq4bl66-line-ty3gwgsadqaj', 1099511627797);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 23, '96f56733-5782-436b-a720-d037f526f571', 'line', 'OS::Heat::Value', 'CREATE', 'COMPLETE', 'state changed', 1483157305.7992678, 'stored-group-5ofc636htx3x-0-cflfnrq4bl66-line-ty3gwgsadqaj', 1099511627797);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 24, '96f56733-5782-436b-a720-d037f526f571', 'stored-group-5ofc636htx3x-0-cflfnrq4bl66', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483157305.8124638, '96f56733-5782-436b-a720-d037f526f571', NULL);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 25, '374e8e8c-667d-4020-ac88-4a6df383b94c', '0', 'member.yaml', 'CREATE', 'COMPLETE', 'state changed', 1483157305.8124638, '96f56733-5782-436b-a720-d037f526f571', 1099511627795);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 26, '374e8e8c-667d-4020-ac88-4a6df383b94c', 'stored-group-5ofc636htx3x', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483157305.8926916, '374e8e8c-667d-4020-ac88-4a6df383b94c', NULL);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 27, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'COMPLETE', 'state changed', 1483157305.8926916, '374e8e8c-667d-4020-ac88-4a6df383b94c', 1099511627785);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 28, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'stored', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483157305.9284427, 'f8dd4e20-f149-42a3-be08-d61accd1642e', NULL);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 29, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'stored', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1483157306.0468245, 'f8dd4e20-f149-42a3-be08-d61accd1642e', NULL);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 30, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'Replacing: its type asks for it', 1483157306.2014933, 'stored-replaced-lmrtxu77cnz6', 1099511627790);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 31, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'COMPLETE', 'state changed', 1483157306.2014933, 'stored-replaced-lmrtxu77cnz6', 1099511627790);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 32, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483157306.2014933, 'stored-replaced-ihppvz7zhokx', 1099511627814);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 33, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483157306.2014933, 'stored-replaced-ihppvz7zhokx', 1099511627814);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 34, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'UPDATE paused until Hook pre-update is cleared', 1483157306.2014933, 'stored-gate-y34i5gmzo2ig', 1099511627789);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 35, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'pool', 'OS::Heat::AutoScalingGroup', 'UPDATE', 'IN_PROGRESS', 'state changed', 1483157306.2370622, '0b1dec9e-b5c0-45eb-afaa-e8184bde2d6b', 1099511627788);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 36, '0b1dec9e-b5c0-45eb-afaa-e8184bde2d6b', 'stored-pool-z7kcumplfvlr', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1483157306.2370622, '0b1dec9e-b5c0-45eb-afaa-e8184bde2d6b', NULL);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 37, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'slow', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'state changed', 1483157306.2678888, 'stored-slow-xaollgeicqru', 1099511627787);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 38, '0b1dec9e-b5c0-45eb-afaa-e8184bde2d6b', 'stored-pool-z7kcumplfvlr', 'OS::Heat::Stack', 'UPDATE', 'COMPLETE', 'Stack UPDATE completed successfully', 1483157306.3036544, '0b1dec9e-b5c0-45eb-afaa-e8184bde2d6b', NULL);
INSERT INTO public.events VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 39, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'pool', 'OS::Heat::AutoScalingGroup', 'UPDATE', 'COMPLETE', 'state changed', 1483157306.3036544, '0b1dec9e-b5c0-45eb-afaa-e8184bde2d6b', 1099511627788);
INSERT INTO public.installation VALUES (1, '\x275b83b5a41b913d7c637273ba331582', '\x67e8c78b0b064aa65746ceb71c76c6e89a5511649179648d8f4cc91af3094ce79766f3c50d4aeb816a6ef3c9a9d60f7afb2dd2570b678d3785bacf6c0c0e90c1b4bab8c8bd75dba83bd922eaf4d2fe8cd292f8d087db19871e0b74b6', 1, NULL);
INSERT INTO public.operations VALUES (1099511627776, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e/', 'CREATE', 'user', 'COMPLETE', '', false, '\x99a6237548b3f6c827179b0077664428350d23a3c717babca818416eae854f7284bbbd', 1, 3, 1483157305.258308, 4636757305.258308, 1483157305.9284427);
INSERT INTO public.operations VALUES (1099511627798, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e/', 'UPDATE', 'user', 'IN_PROGRESS', '', false, '\x954eb94f1ad6dcfd992823786eb211fdaf0609ad89773c8e20780cf34fa5b77fe917e2c34643427ef4f8b8c04ef0833cb198774b2b65424069454258dabd246131cd3813042fabc93139aa98a8f8be13d4bcb419f19ba1c0d578a69ceb2e09d53829e4b17cb7eb50f50185ddbb0707ce2a155607a3c8149ce33366f0eed5373df302fd1a841570668a01ec8486233b58f1fbce01d742a9385db3e867f3383691c25b19d67a9ac657f698a1dc3e550b88449d3b8b6304953ea8e8969d93f45fe1ecdbee02cea6b5125cb76fd0a656e1a77ce7ee88e52ac777c926a3a69c7e372173fafc891e107a2d1f0e76980a2c0953bb036b79cf317e257d0fd0dd9643f056262d2e4d72122f9ef6cd5d88abee987655c6357114bb5d8a1857c1bd725745e87b1e39684e55c1c7bad409a0eb322c3f231db32b8ffd6f54d2add77903fd3dbe4a77f4a934c597dbf2a950df85a8d7c1ad8b0c83a69a40df6e8176a1', 1, 1, 1483157306.0468245, 4636757306.046824, NULL);
INSERT INTO public.resources VALUES (1099511627790, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'replaced', 'OS::Heat::TestResource', false, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 2, 0, 0, false, 0, 0, 1483157305.4579446, 1483157306.1734877, 'OS::Heat::TestResource', 'stored-replaced-lmrtxu77cnz6', NULL, NULL, NULL, '3a59d18b0709cef45db3bd665593c741', NULL, NULL, NULL, '\x2d7332a425881e597549a965b5ad2c318c5f2a9bb287d0ab2e2759e5554a7a609c4bce73f511bdd0b0602ba1d799903262e6364422d5a3d15d0f6eeab875019fafcb2fbb5a57562d4e66b6f18ff1f26d109387faffef62aa84ddcb0723ffbd945311e20452f541027168aee6b4936c8cb361d0ab52afdffd4759681baedf35416ef11cb069c0f6c3878b3af68b6cff484c21923f70654812ab56c1ed6ee3ee7939676d60514b9b934b7724f245e1a3333d1dc11dae961bdfeb80787e190eece4346909b31b20ddaf3039e4aa9072684581f86662e000539ebb5c6ff8230b5d66f055b121dc30def41ff54f40a6e0669d92b234d8a899449d0483a05b2671d457d02f581e5aeb719ce08f775bce5960187a');
INSERT INTO public.resources VALUES (1099511627789, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'gate', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483157305.4579446, NULL, 'OS::Heat::TestResource', 'stored-gate-y34i5gmzo2ig', NULL, NULL, NULL, '4fb322de1b19afe2affd90ee38465c5a', NULL, NULL, NULL, '\xc1cbe864007909a01cc01c5e23945cb7f5e27a2ec85e490dac90d5233e2f6598cd6093b95dcb5b4d18c5b1f51add63d2db46b84fe878361f4caf39655613d3e700330e462fbfc91698719ef6da766cce5858bf5d24dccd527a2799cffad361ec7a4fce854d738ca66302bd102c857396d0d755ad5fdcea042d49bba5cf2e2bfbb4155604707a3b145823210cda04f27dcb56a1aec82f7bcd5a560c19e7d5b6eed25085d73d5d26e58b1c290731d19e9a3eb8ecd28f1d039a23e3d05c02ed3d91341cea9cb65fd9fa23b7a57184be8d9f6a0b6b93ca52cb00b2d0c4a2190e2de5e65bcc21547c7f081aacf5f6ffad52cb103203fdf59d3120458e2b5a73950ccb316e68b83fdbf9c3f547515bcbdce910d2de');
INSERT INTO public.resources VALUES (1099511627791, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'salt', 'OS::Heat::RandomString', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483157305.4579446, NULL, 'OS::Heat::RandomString', 'stored-salt-zuezqyg55o3v', 'c6b5e5e70cc8205450de00ca30039fc0', NULL, NULL, 'e941993f112e4b0ca4c69b027961d3b3', NULL, NULL, NULL, '\x999efdb1f1f1e530450d452247f8f4e44faa8027cd79f6eac36944ecdd43c80a9038f2b20297389ea70cf858b7ed55ad33dbf9cfe03df956586e29532cc626a3a3b198cf7caac40e6d4c8090fbdf1204e63606690a698cd6f8338b89b98a61da264dd8a69c11b4314822710d12d74d9a61a66ee5697948db9ce0490f4f75e9b6cc5231072899286c68a15316f53dffa78328fa710769191f76a34f0f4071db2e5dc84e04923cbde27f4ff4f82f317d92352ea13afd87d52fb47a18c87acb0f6a8f36ac08c62bfac8ac1a3645cbd74385ea813e68523c66dcfd375e4c1791a8f869837155e63c42431961543c8c905ea2c74a0ba1810feb547c80f6ac51fbf7f7ae2862e5a3b526ef68b17d67049190be57e16bc0ab262df00bb12e3e50e2f739646842b67d92fb8ad21df4');
INSERT INTO public.resources VALUES (1099511627788, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'pool', 'OS::Heat::AutoScalingGroup', true, true, 'UPDATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 2, 0, 0, false, 0, 0, 1483157305.4579446, 1483157306.1804316, 'OS::Heat::AutoScalingGroup', '0b1dec9e-b5c0-45eb-afaa-e8184bde2d6b', NULL, NULL, NULL, '08946bb9047d15a70967fed768a82884', '7ee695428b275c5f426a7795b1e458af', NULL, NULL, '\xdf638b5184a191c4d2ad48d096210637d8a1798edf77097b96935d3e73722cb55efd714bcb3691872fc64fa696308dfe13d14c89841dc2f0cb76500407eeacf36206711228fdefea1994de9ada8aa639d113f259a150e9c8e0321ef16a167f3ccb51aac4bf70e445adefcaf9dee360eddce5d51c9268a598b922879b012e8d991ebbe8abfcc2812e375e32d5d33c9297662a729b389826b98faa16db59ab304aa3e7e839246f8d108decb0329a327eec908b6a77c88e5da1632ef693ec770faec666b1838fa4671c7552dd156bfe96da9140e56f1976f898738d35e89adba244031f2184');
INSERT INTO public.resources VALUES (1099511627787, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'slow', 'OS::Heat::TestResource', true, false, 'UPDATE', 'IN_PROGRESS', 'state changed', 'Delete', false, '{"1099511627790":1,"1099511627814":1}', 1, 0, 0, false, 0, 0, 1483157305.4579446, 1483157306.25517, 'OS::Heat::TestResource', 'stored-slow-xaollgeicqru', NULL, NULL, 1099511627805, '40fa1438c0e9f7effeccc38a2bff2c0a', NULL, NULL, NULL, '\x9a75bc64d0d818d681a3371dc05e320509f99d3d5372559d173163b2c6f3bebba15f0fc4ac7bdfabf110acb65816a088a41e2f0309404cb925630a4c756335fd705ad045e1038dabb377fa20dcdba4c195a01817b3d4141418f5ee62b737644591c48411d4e1ebad99f797f5aaa31e8644c3628312c0d068a436d15ac7316f02e1324d2bdea1cce17c4cd309b615d576dd595b137e7be42d3cceb65fec7fe604a012d5f4ebb06cc091c48c2f3676cd6c0e01c4e17beac947bba3df1f950a960323d3e11b9f9bc06e55b4d3c1a0a7ecf5aab4feab253d64538deb9308d7b64203c400da4585a1996de6246773f2a444fb19a0601fc129438ac13fe4ac20f81bce026967d0f26ed73168a6ddcb7bd0b31ed514c282cef18d0168562dc11986269d1c0163341ee2499a510fa22cdea96e2ccdbbb0824c43');
INSERT INTO public.resources VALUES (1099511627786, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'grow', 'OS::Heat::ScalingPolicy', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627788":1}', 1, 0, 0, false, 0, 0, 1483157305.4579446, NULL, 'OS::Heat::ScalingPolicy', '2cb37e30-af75-4c87-a675-9f5f600e6e61', NULL, NULL, NULL, '9766c4cdf651bf62f134f1e098517d8e', NULL, NULL, NULL, '\x1db635515256001a70c797c70135f91bcf77b80abbcd9a09c0880c737a27914892adc47fbc4d4c9971e4e153bdcd1195768aa9ec8271d400f9f9174a1aa985980aef12c6b37d9d124b4d7c9b758f1e06ccc640eba0c86b3356a2152884fe82cc2c0411f45883f6b11a8ea7e9b3231ee67bd8a17906b2c98d4f3fa010b904a38f43279f56dbc67a2f6cec0e1245af8b2488f714a20bebeec17cd78dee62f9eeb8cbfd1d767c516d9750157424a62bb0937db698459645e807d8840d893a12e9b84dc6cce0fcd75d5744b281d0a26c6c9e7ea62663e881a3e9b908ee7b68a63475e0bef263e23a137d8309dfde466013c3495e488baeae22a6dbebb95057f072a5dd25ad91fe38bbd6b1f19da4af21bc7b3e28acff2daa401d0ee80e7d68ecaad9a845666aa466b5f9240a2616dbb4ead852b8e07a9df91f5d62b0932ca7d862a017f3938e98965f9f6e30350a8ad35ae53f2458e165045cd20e791059b2f212fe4edca8420ef68be529d67f37659ae7519af17529f87714c590f86eee265c0c80559937c856dea2d9430be2481d0a03f1520baf9bbe1fdd410a70b67af220a447472ee42f7a03dd61bf9cbc7af7d77b9bbdad07d06e67fda466a4597b1be33c415892d819a68dd5675d2117c3b22bef01ba1cd0991ae5531455ebd680b193cb689cb3a28cfa3fba912ef21b6e1c4e3bb6bf5f54c799a84486e387e3aba69140de36728da832e0d382004d7e4817a3dcbb6bc62b638df1d74b7e00eb9c363a680081d31594dde791c6e30321502f0e');
INSERT INTO public.resources VALUES (1099511627785, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'group', 'OS::Heat::ResourceGroup', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627789":1,"1099511627787":1}', 1, 0, 0, false, 0, 0, 1483157305.4579446, NULL, 'OS::Heat::ResourceGroup', '374e8e8c-667d-4020-ac88-4a6df383b94c', NULL, NULL, NULL, '1c6103794044b12ed35b39dbffbba549', '0de74e40bc66e6d1b7f6926b94293767', NULL, NULL, '\xe13e069a484b0c0528c4447c201e1e685accac2c7289cbf1cdeb259c55a783069011258adee35a4b3c64542140ebeaed384f933b8e9cb9355595190f899128f0f2998098443a13bf5361299ab14ac96f99049261f49f100e3cd5373ad916dcf7ca56000b91d03985a00a8ea0ab28156a27080440c3474d2a592d677f8fbd913735b9521f5205d14b152ffe235cd5a6d5de411e47e6cfcdd905afa879d5e13452d769f542e7ef2dd19fdf010a9aba1d49ea539668c899ef36ce6912ebc2c88ebe1e64c941b3ba01bec34e4f280af8c9e80cbb2acdf4c9598ca4c5d32ba39fb4037ed6cfaadab86a179adbf67116c2764010b939ba6b31e8f953275f38af362e120e32d3be4b97be318e5d865d3cb20449b45fd158cd63');
INSERT INTO public.resources VALUES (1099511627793, 'f8dd4e20-f149-42a3-be08-d61accd1642e', '0b1dec9e-b5c0-45eb-afaa-e8184bde2d6b', 'rdqwfmvmsfns', 'OS::Heat::None', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483157305.5640635, NULL, 'OS::Heat::None', 'dc72aa3d-3c49-475d-aaca-e622e0549857', NULL, NULL, NULL, '5cbf93977861750f442276aeff97541f', NULL, NULL, NULL, '\x00f94e96d6dbe5ba5a35c3ed01abe1bdf8dcef0104deb44f2aac4197875a875953b995');
INSERT INTO public.resources VALUES (1099511627797, 'f8dd4e20-f149-42a3-be08-d61accd1642e', '96f56733-5782-436b-a720-d037f526f571', 'line', 'OS::Heat::Value', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483157305.773034, NULL, 'OS::Heat::Value', 'stored-group-5ofc636htx3x-0-cflfnrq4bl66-line-ty3gwgsadqaj', NULL, NULL, NULL, 'cde83183717e23899af63181e38db23d', NULL, NULL, NULL, '\xb26dd756b410782f7016642d333d538d434481c2bd6adb40c48dfa67d405cdaf296c9bae4a8ecfe6551274e0eac0bc1c6ed8ffa040b63661d5fee0efd44f2ebb5b15faffc2d3489a80605e19a7e71a6c8c85266179ff8eece86315ce10006752201d745e12a57399b69ab741fa91dbfbd0cea75e7a3c2d2ed497b1742e1fd7a9a0a1450e0b0df05846c447d3');
INSERT INTO public.resources VALUES (1099511627795, 'f8dd4e20-f149-42a3-be08-d61accd1642e', '374e8e8c-667d-4020-ac88-4a6df383b94c', '0', 'member.yaml', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483157305.7182696, NULL, 'template', '96f56733-5782-436b-a720-d037f526f571', '6833c0810e93c3f4cefe53d0f9a47dc6', NULL, NULL, 'ac14b1eb106973b5948f9d6d78d8747b', 'dbcf083f9f4f5fe0f90ed6e07c6db687', NULL, NULL, '\x7808eced0af8acc415ad1a2c2cce2597af626a50d8545c58b134ecf9947088485f88d1e83bac98fee1d2b7ab3f64df06b2141057d4579787cb1b0a852d193c92e7ffb5a0856ae009aeb62f1cac63ea58999bce6c8d9a861f2eef74c4b3f720646e78134c487147f90b4e9ae0b2d7de1f9d6071c4d31c10fedbb1875d2f706c75dc3d3d0bedf9deab79856804422260fd7b8d26e998c2d2fa0a5d30c627472af9bee1bad15a51cf7eb0b18345524eae1137894dc2cf90619338be240f232c3aa4e0a9ed701dfe7bae10d4e0fd8ecb161e5f510ee6d275df611d18df6c');
INSERT INTO public.resources VALUES (1099511627814, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'replaced', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483157306.1734877, NULL, 'OS::Heat::TestResource', 'stored-replaced-ihppvz7zhokx', NULL, NULL, NULL, '333c0a62052cdb11d4184d312400cb1a', NULL, NULL, NULL, '\xbf6b235345640f46416be9299746b3873b2f9763d7c74a6cf861f4bf8b5dd2ad27bb9c769c97dc3602902e6a2636ac42cc3913b9094934f0fece3568a61c96ccf788bf20617c5d657f63f93d39a3d1fa9e03ed3588e1c6e073253081d4acd93655750981b6ffffb493b82b8c8a8afaf394d9b88c17ad9f64aa48d25274d270c0d94064c899672a86a08be5119bf199c446646d76847a911c0084adc7e09d948893fac7aa746b81c73a08cbc6b7f04d9d62891e56fc950990948195db9cd11521610da8425961dea507e7299b382861e83754111aaa22b071bdd702c7c2ed330ce73ec16ff1dfeeda105f7d8961fb8bbb0fc0f44eb42167c5cd5f3c71d18de360fa616687fd0160a87d48220d62e60f5bdbae7cc580964b3cfe30930c11660dcc862ac96395');
INSERT INTO public.schemas VALUES ('0002', '0002');
INSERT INTO public.stacks VALUES ('96f56733-5782-436b-a720-d037f526f571', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'admin', 'stored-group-5ofc636htx3x-0-cflfnrq4bl66', 'f8dd4e20-f149-42a3-be08-d61accd1642e/374e8e8c-667d-4020-ac88-4a6df383b94c/96f56733-5782-436b-a720-d037f526f571/', 2, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 'f4d60cf91aee2c382ab2551165791cbe', '\xd1e398f5df8968e8072b98fb4ab27648f462bbcaec91566b9a8d5faa1677b735e69d9949dfb7fb7f1a0b9405633a7db3f2b2490a15121f29bda0f91d03bca6639719aab1dfa51b18e9b07ca63b8d199d1acc177c789901dcea660704887eda7d66ab8e05321ec947a362577568116ab7e991a63e5754141f1f16d7d84cb3c2d0a6fd693903c0aeca85c8757654f101c0eebc1d6939c2148946eb973c02958798824101e27d7fb12761e2df19901acfa2f81611cdd2a03309c39d4f2fdd254a8d01197973d55a310d33c20c2eb772a7d41725120df663d727d59b5e2cb22f96fb3744d3cec05921818a7a189dd8', '', true, 1483157305.7722714, 1099511627776, '374e8e8c-667d-4020-ac88-4a6df383b94c', 1099511627795, '0', 'admin', 52560000, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('374e8e8c-667d-4020-ac88-4a6df383b94c', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'admin', 'stored-group-5ofc636htx3x', 'f8dd4e20-f149-42a3-be08-d61accd1642e/374e8e8c-667d-4020-ac88-4a6df383b94c/', 1, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 'f4d60cf91aee2c382ab2551165791cbe', '\x9a99873b44ca61e6e931974abad9ccad86403bc93c289983f27b57e5347b194941ecbda87c776d4830a176f86a2118a4756ca6df4e92836ceb83eead2107fb3cfb5b7677dde4acaba5420f0327d57a34251ee5d1f26f480d353b7bade38de8bbf3ae0a7f596e9e503ba184ed4631a965', '', true, 1483157305.7146544, 1099511627776, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 1099511627785, 'group', 'admin', 52560000, '{"v":1,"member":"ac14b1eb106973b5948f9d6d78d8747b","files_digest":"fd18d98823369bbed02c5931d2c720ae","settled":true,"count":1,"planned_by":1099511627776}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'admin', 'stored', 'f8dd4e20-f149-42a3-be08-d61accd1642e/', 0, 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 'cb48764d5d099478a2df34d9e6e036a0', '\xe0818d7c4f9c9897cf2689b83054938c8669c869854d20d6c06a5035d2971690a0a087564e8b5f1601343b0b82a57c78fa4d84e05315e2736097f926f85aaba93b68ee5261941c7518c521094affb614c58c86fba9e72d44f48d9469b65a2103240d4e485992b907b6eec74af91d75e6e18beac3541f62eae5d1d2a500a585658b73885cd94ba4401ac5a727064a60e4d848182978a15fe17802669e1a9aee3b7f9a0362be6a8b', '', true, 1483157305.2006602, 1099511627798, NULL, NULL, NULL, 'admin', 52560000, NULL, NULL, NULL, 1483157306.0468245, NULL, NULL);
INSERT INTO public.stacks VALUES ('0b1dec9e-b5c0-45eb-afaa-e8184bde2d6b', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'admin', 'stored-pool-z7kcumplfvlr', 'f8dd4e20-f149-42a3-be08-d61accd1642e/0b1dec9e-b5c0-45eb-afaa-e8184bde2d6b/', 1, 'UPDATE', 'COMPLETE', 'Stack UPDATE completed successfully', 'cb48764d5d099478a2df34d9e6e036a0', '\x3fde828c4d1e4a146f5e6384448a2ec6f4c954a74f1df1d17ce70f66bcc29c187e7328a4e5c95ab313d4a04e70c51ab0a650d1f37ac32455b7ceef94d17545093d44f399d11526ff44b9300b577d3886c83f26f8e01b51ed', '', true, 1483157305.562965, 1099511627798, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 1099511627788, 'pool', 'admin', 52560000, '{"v":1,"member":"5cbf93977861750f442276aeff97541f","files_digest":"76c7e1c08235cbb9328de574c08c3512","settled":true,"count":1,"sizes":{"minimum":1,"maximum":2,"desired":null,"cooldown":0.0}}', 1, 0, 1483157306.1805267, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627778, 1099511627776, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627791, '{"v":1,"definition":"e941993f112e4b0ca4c69b027961d3b3","new":["salt","OS::Heat::RandomString"]}', 1483157305.4640007, 'vm-17056-4df5', NULL, NULL, NULL, NULL, 1099511627777, 1483157305.4640007, 1483157305.5095525, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627779, 1099511627776, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'apply', 'done', 0, '[1099511627782]', false, true, false, 1, 0, 0, 1099511627790, '{"v":1,"definition":"3a59d18b0709cef45db3bd665593c741","new":["replaced","OS::Heat::TestResource"]}', 1483157305.4640007, 'vm-17056-4df5', NULL, NULL, NULL, NULL, 1099511627777, 1483157305.498454, 1483157305.5702434, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627780, 1099511627776, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627789, '{"v":1,"definition":"4fb322de1b19afe2affd90ee38465c5a","new":["gate","OS::Heat::TestResource"]}', 1483157305.4640007, 'vm-17056-4df5', NULL, NULL, NULL, NULL, 1099511627777, 1483157305.498454, 1483157305.5702434, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627781, 1099511627776, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'join', 'done', 0, '[1099511627783]', false, false, false, 2, 0, 0, 1099511627788, '{"v":1,"definition":"7718c519a505c17af4978e3ada9d5b67","new":["pool","OS::Heat::AutoScalingGroup"]}', 1483157305.637202, 'vm-17056-4df5', NULL, NULL, NULL, NULL, 1099511627792, 1483157305.498454, 1483157305.7115462, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627782, 1099511627776, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627787, '{"v":1,"definition":"40fa1438c0e9f7effeccc38a2bff2c0a","new":["slow","OS::Heat::TestResource"]}', 1483157305.5702434, 'vm-17056-4df5', NULL, NULL, NULL, NULL, 1099511627779, 1483157305.5702434, 1483157305.637202, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627783, 1099511627776, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627786, '{"v":1,"definition":"9766c4cdf651bf62f134f1e098517d8e","new":["grow","OS::Heat::ScalingPolicy"]}', 1483157305.7115462, 'vm-17056-4df5', NULL, NULL, NULL, NULL, 1099511627781, 1483157305.7115462, 1483157305.7477076, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627777, 1099511627776, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'join', 'done', 0, '[]', false, false, false, 2, 0, 0, NULL, NULL, 1483157305.8926916, 'vm-17056-4df5', NULL, NULL, NULL, NULL, 1099511627784, 1483157305.3873432, 1483157305.9284427, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627784, 1099511627776, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'join', 'done', 0, '[1099511627777]', false, false, false, 2, 0, 0, 1099511627785, '{"v":1,"definition":"1c6103794044b12ed35b39dbffbba549","new":["group","OS::Heat::ResourceGroup"]}', 1483157305.8124638, 'vm-17056-4df5', NULL, NULL, NULL, NULL, 1099511627794, 1483157305.637202, 1483157305.8926916, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627792, 1099511627776, 'f8dd4e20-f149-42a3-be08-d61accd1642e', '0b1dec9e-b5c0-45eb-afaa-e8184bde2d6b', 'apply', 'done', 0, '[1099511627781]', false, true, false, 1, 0, 0, 1099511627793, '{"v":1,"definition":"5cbf93977861750f442276aeff97541f","new":["rdqwfmvmsfns","OS::Heat::None"],"validated":true}', 1483157305.5702434, 'vm-17056-4df5', NULL, NULL, NULL, NULL, 1099511627781, 1483157305.5702434, 1483157305.637202, NULL, 1099511627777, NULL);
INSERT INTO public.tasks VALUES (1099511627796, 1099511627776, 'f8dd4e20-f149-42a3-be08-d61accd1642e', '96f56733-5782-436b-a720-d037f526f571', 'apply', 'done', 0, '[1099511627794]', false, true, false, 1, 0, 0, 1099511627797, '{"v":1,"definition":"cde83183717e23899af63181e38db23d","new":["line","OS::Heat::Value"]}', 1483157305.7780154, 'vm-17056-4df5', NULL, NULL, NULL, NULL, 1099511627794, 1483157305.7780154, 1483157305.7992678, NULL, 1099511627784, NULL);
INSERT INTO public.tasks VALUES (1099511627794, 1099511627776, 'f8dd4e20-f149-42a3-be08-d61accd1642e', '374e8e8c-667d-4020-ac88-4a6df383b94c', 'join', 'done', 0, '[1099511627784]', false, false, false, 2, 0, 0, 1099511627795, '{"v":1,"definition":"ac14b1eb106973b5948f9d6d78d8747b","new":["0","member.yaml"],"validated":true}', 1483157305.7992678, 'vm-17056-4df5', NULL, NULL, NULL, NULL, 1099511627796, 1483157305.7477076, 1483157305.8124638, NULL, 1099511627782, NULL);
INSERT INTO public.tasks VALUES (1099511627799, 1099511627798, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'join', 'waiting', 3, '[]', false, false, false, 1, 0, 0, NULL, NULL, 1483157306.0468245, 'vm-17056-4df5', NULL, NULL, NULL, '\x508b6f6cc03bfe0df70e4177e1502237e439837e09253e56a8a473c30ad834caa8150e328868f3d3913257427f5332534053db768d868b22dacce251105a9e6bab1901242532c8a50ea67084eb2f9699510b69593a8334253630b0576280d91469884b9b9b93ed07919d63085c30e0bf2b3e39259fcaf2cde406b8146f26127f663570a39b6f071066cd69b3a0bb10684ac716bbdde34e9cdc7749501b', NULL, 1483157306.0872173, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627812, 1099511627798, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'tidy', 'waiting', 2, '[1099511627813]', false, false, false, 0, 0, 0, 1099511627787, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627811, 1099511627798, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'tidy', 'waiting', 2, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627789, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627809, 1099511627798, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'tidy', 'waiting', 1, '[1099511627811,1099511627812]', false, false, false, 0, 0, 0, 1099511627785, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627808, 1099511627798, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'tidy', 'waiting', 1, '[1099511627810]', false, false, false, 0, 0, 0, 1099511627786, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627807, 1099511627798, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'apply', 'waiting', 2, '[1099511627809]', false, false, false, 0, 0, 0, 1099511627785, '{"v":1,"definition":"307e33dbd18a685d7e56f14d304ae2a1"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627800, 1099511627798, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'apply', 'done', 0, '[1099511627804]', false, false, false, 1, 0, 0, 1099511627791, '{"v":1,"definition":"e941993f112e4b0ca4c69b027961d3b3"}', 1483157306.1298048, 'vm-17056-4df5', NULL, NULL, NULL, NULL, 1099511627799, 1483157306.1298048, 1483157306.1664748, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627801, 1099511627798, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'apply', 'done', 0, '[1099511627805,1099511627813]', false, true, false, 1, 0, 0, 1099511627814, '{"v":1,"definition":"333c0a62052cdb11d4184d312400cb1a"}', 1483157306.1298048, 'vm-17056-4df5', NULL, NULL, NULL, NULL, 1099511627799, 1483157306.1565483, 1483157306.2014933, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627813, 1099511627798, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'tidy', 'waiting', 1, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627790, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627802, 1099511627798, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'apply', 'parked', 0, '[1099511627807,1099511627811]', false, false, false, 1, 0, 0, 1099511627789, '{"v":1,"definition":"46a0606dcb2273f780b1b42bec16edb4"}', NULL, 'vm-17056-4df5', NULL, 'pre-update', NULL, '\xe00a325a5e15a2df6e6dddab6a8018a778ed03020bb4f7aceb65cf259c5c721f4faab18d3690a9e0c1d2c58ee0d2bd37c5d7695d4b6a4a32a94abbc7ba0903db58f9c9209d297fdd66e6f4a060626a440712d785bf01c50216b429872c51bae411ddbd8322f698f9ea600665cc0b0d31458f2468', 1099511627799, 1483157306.1565483, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627804, 1099511627798, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'tidy', 'done', 0, '[1099511627799]', false, false, false, 1, 0, 0, 1099511627791, NULL, 1483157306.1664748, 'vm-17056-4df5', NULL, NULL, NULL, NULL, 1099511627800, 1483157306.1664748, 1483157306.2370622, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627805, 1099511627798, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'apply', 'running', 0, '[1099511627807,1099511627812]', false, true, false, 1, 0, 0, 1099511627787, '{"v":1,"definition":"40fa1438c0e9f7effeccc38a2bff2c0a"}', 1483157306.2014933, 'vm-17056-4df5', NULL, NULL, NULL, '\x500107c9a944ed290fbd40da3b896422388419f8f2e09b5d0800d7e10ff8599f448375dca88521b42c1d1b9b558a371966d95a9e78cdf828ce0bfbf4d8432fc3b3cbee456a00e52ff4c68c3e248f206707707498f8a624d09d6da6daed206f4707102a347579597d84923f0eb6961096d9eef65e19d8c04d223e2d8a91a2e08efb096a5769a49874c89ba7ef2fa91e62cd0d7d1e64407fd4d5047f195c397c71c970c73a056c71b72ddd93207a3a5b75a2362abba1adb5cf8c5e7aa12f891ebedadd91323ff554d45dc5ae52012bad851493086577ed40960fe3701ecd4df37630ace3f6ee4c39b09a9aa2f6dd7448fddf38420b2eadc0cd45adc8645e833a2dcfdcb991ffa9e13f93169752f578b1363f30a6aa42fda854357ec29e3071f4005ed77d5437d19d6c9655b9978ac426789b13e9759375d19903767e20ff82c639bf56247e36e4a702c10a1b0be389aae54a25ec6e1812c1728b2e2d63b5d717e40527d58d411139a341a8c68e52af6dc6be2b8f4e18c7de3e3836c6d69bb6d69936ffca7822412de3b1722afb3dd3e33a3940355159551e8d373c1864adfe5d3f29e2011e8d9f05171acc521640c750b423a03663f5cff482a4e6850b343ec2d52c03ba86495890e36bca238531496ae17fdbd433137ff56e90c85123fcd7bc913080cfcf30b69b1456553bc824db98072da11c57606c25acee4673cb3c0638bf0661951e24e9b9736444f68d9b113f5a90d46b1d78f84aeea7e46d90e47dc19622c957c68b4b7a4ddf0cc979b8dc25c5d022e4b5fe70b7e221834ddc85641f3cc3a4860b1f0332e0fc3b02ddaa127ff69983f4f0698da18ce1b7f99dd2cf77402d833910dad5811710dd4fed87d46ffca01097fc78041cad9a468374af636c2cb138a9750f3b949a1c3391edb55f7826eccbf95b96f287b1d88983f9813b82740879340c4283c168077ffee7712029d8792f7546f40739a945d9aafb54652c97a1b4784061e8c93e93006eb1db7082415a6a478c4a37d600abde5cc363906fc5d42b166165561c0afa0ed856f9cb757ab1e383786f6299842079d61837a93524a0819d391b25978337135e705aefc543910ce2232f72962c19fe49a68ec0bfa33a11153ee8b914825ddcb01b84e0ffa00d2b85715b0fa252f1f32d96db840cd0c79074b0dfa769b8de8a0bad06772fdf099706c9ddd667c9aa997ad3ef5a2cb019f8cf333ce23a62b7f08353278654d4b7c20f79339678f6cbf31052a3a1c73a5fe488194d999734a11bc84c166f998862ca010c24cdf16eff34e6050cafae88fa30fd1b56a82d8fd1c65288e30414f0da9bfd3bf4ae9682f4daec3e6e220036d2cb55dfba72894b4c93d336a9eede547722e1d82edffdd21172601046e912ed9d340567f978fa464714b083f141e5ab3b116b9cc3e4932e3976308d353714e6dd581653f6353a81e289b7da1f1b11806f2bb46956e398e6762f', 1099511627801, 1483157306.2014933, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627803, 1099511627798, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'join', 'done', 0, '[1099511627806,1099511627810]', false, false, false, 2, 0, 0, 1099511627788, '{"v":1,"definition":"08946bb9047d15a70967fed768a82884"}', 1483157306.2810729, 'vm-17056-4df5', NULL, NULL, NULL, NULL, 1099511627816, 1483157306.1565483, 1483157306.3036544, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627806, 1099511627798, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'apply', 'running', 0, '[1099511627808]', false, false, false, 1, 0, 0, 1099511627786, '{"v":1,"definition":"9766c4cdf651bf62f134f1e098517d8e"}', 1483157306.3036544, 'vm-17056-4df5', NULL, NULL, NULL, NULL, 1099511627803, 1483157306.3036544, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627810, 1099511627798, 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'f8dd4e20-f149-42a3-be08-d61accd1642e', 'tidy', 'waiting', 1, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627788, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627815, 1099511627798, 'f8dd4e20-f149-42a3-be08-d61accd1642e', '0b1dec9e-b5c0-45eb-afaa-e8184bde2d6b', 'apply', 'done', 0, '[1099511627816]', false, false, false, 1, 0, 0, 1099511627793, '{"v":1,"definition":"5cbf93977861750f442276aeff97541f","force":true}', 1483157306.2370622, 'vm-17056-4df5', NULL, NULL, NULL, NULL, 1099511627803, 1483157306.2370622, 1483157306.2678888, NULL, 1099511627799, NULL);
INSERT INTO public.tasks VALUES (1099511627816, 1099511627798, 'f8dd4e20-f149-42a3-be08-d61accd1642e', '0b1dec9e-b5c0-45eb-afaa-e8184bde2d6b', 'tidy', 'done', 0, '[1099511627803]', false, false, false, 1, 0, 0, 1099511627793, NULL, 1483157306.2678888, 'vm-17056-4df5', NULL, NULL, NULL, NULL, 1099511627815, 1483157306.2678888, 1483157306.2810729, NULL, 1099511627799, NULL);
INSERT INTO public.trees VALUES ('f8dd4e20-f149-42a3-be08-d61accd1642e', 'admin', 39, 11, 'http://127.0.0.1:45273', NULL, NULL, 'f4d60cf91aee2c382ab2551165791cbe', '\x1e386f57399cd187c242751f9e575f74a2abfa20be90f9bcbb421246ed2a441df29f7649842d2002924a44c0e7c4e267171780cff4c013fb5f0f68d72041d4bb5b055f1b2166a0f3b5875d397f06f6a2f9e2c1def0b73846aea6a95e025eab22ed0bf7ad9ada3e149e5d72aa5ac5e4fdeb72e1696da4861e23aa3109a6d9f7e1ea497a16c43c4ac97714be1c501a6a054afd44f84351b86bdeeb407c0fe44f8b928ec4e8b27015', NULL, NULL, NULL);
INSERT INTO public.workers VALUES ('vm-17056-4df5', 'gone', 17056, '', 20000, 1, 11, 1483157305.1073895, 0, NULL, NULL, '0002');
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
