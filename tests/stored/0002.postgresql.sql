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
INSERT INTO public.blobs VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', '879bbd9f21a8bf18e3f8c99abe24b561', '\x0a338b73e05cbcc99b4ab321d80dd58edee0da87f2728d43377f981f675349d7512b374fdc2ac34a8db7583a57c04b21833d04551cc944f5e870a4d89fef72e4f698ec0640ca4c062f31be9003dc330786eaab668fe2392e450dfa096ac9d74d6dd675ce935d1893258ea7fe13067e86abe174033e491f8e1e656e6cc35ddb3a70d13be859f127c7078edcbfda8120e6b0713307195e7edf7f0b32c47b6977f74a00696966b509786d855a10ee6217c6c7e724c432579018eb33b067b68ebe406ea9bc39ca3f3a5d09ff05a12d90f6239a858eff6a44a8589c0f5f10149894a89b018df7b7fd6f3676be95dd31c57721a4f1c7b60f2b33e763e99958a8f1a3c31d2e96ddfdbfe50b37396cb78ab864c9298e33452f3ae6a0457d107863e87657998d1ca06fd7348371633105343aae7479779bfc9de2d31eb7ef78b10eb26537a747b470cea90b974a5d595b175d24426d0ef794813f9e38d7a784f3d8d5d5c8a5b79c27e35313be786c0870397ce734642b68089cc801ed8f92b18ec9540b0c40b4b4968d256a2d1e464bdd8012f7935d992ef89cfb9407606289d4e7ade600eac0a6b31406d6740e938944ef769dfc02c1ad5efd6c6c3deb6ddc54a5d241ef849e8f284389a84748ceb189aded9eac1365c6bcccf288137db71f31a3e62517139a9bdb767cb41678a56f9c38b6808df2462b25411a2398cd3a73c003a4f1431d862735ba79077fb167117205cf164d6cf4f45c0e8257d37ea564e8fe1479249400b84a2b3f66c4c7fe1836d96d490d23ecdd54adefffe5bd35facfb89ac2b8d96f9d385d91302921dda9cb79df71f159371012705c5ec62d6b6353a8133354dfbdeaa3e47c7c59d040594885b3e697f0729285d26c81e42cbc2f42d2b128bab516043da5a499c4ac6851fe4f6928df56bc29d90574014b293c522abdb4d858d69daffcece7d9128bade652de64ab81e7d301183c065546e2f5affe605b42b7f98faa709c0046f3237215671da12a7f99658713aea399541e9105630e6838de7b98c6ffbdd1056b442d15dc6d6bed8aab048d658fec67c2ddd7852916a78b86d079f1772a868bae614f1d1a72d92f8145fc17adb9bb686e5e0b05bccc48e30809162ec2c90aa6b057c74e835293f6c7417b91f3f3c2443fc3d0567379df6293624a430ab65968ba1bc3597512cf9e19e40422a0161e14d14e70cc8a75d8679f944ccf551e827cb793ac5b9032c3c0adf405b79fa5c9498da56a80fc83aeb19dee8a7c683f2494f4d6b8753ab8e0be1adeee4da230a180bf157f44d41d52cc60a3fa268ac5125cbaebdbd8eb8a6189ef116efc36a509d709f29c7e18d96d4924f854f65640663d2a45434690f9223856676681a79db19cf9f6f31d2dea03f38a9b3838d63286609aba6e46fd02cba503c1a91473ab94bd47a17deaca50209efe07a68516f5c185d2850c1c3d41eab394ea02610382a13b211564292a526907713457e45d5fb0f7e52649445ff376e6e22779e9b285248dc0d4ce91e3d17475becf1ef7c206e977746b375f0ed36ccf5ff63b69eb1212dbabe6aabab4aa7b78a94785919e7ef2d31b5ea5c262ab33de858a4014e07b42229b5adc42f4502a67b6a0ad97d8346d581bbd68ab183a4691201c08ca29bc93adcb37cd0031d64d1760f2341cd171413c55579a0a636be7a4198c4afb5389f778f9f01895d33ba8107a30fe8eea9f54e0a4520496c4768636d06f9c1765d4f65e01e2263d97b3528a53b33ba7104c7b2c6d77ff4d9c7ab442a734d21b6ef3039f10014eba961158bcc2a496146061eea39cd802f6da3d0665ee087e32817c0144b36156044e1f27d2b6dcc833f5cd64fd70d9a57ffe8e69fd32f6c046cea7f56093e906deae0f2c85529cd96f8d6693c7918763729696c57a58acf8e9cf6de73ed0f9fdb8b753e5db1c64e1d13bdaf57c7668444204816b05f2fd6498d15ff8e060e06832c061ef9ac0fb533467f61ff612d2f836db024d23f79d59e1d4af2ebbd4a6d150a37f6e911367b53a07629d7616e729a2d4333b085be1c8b334e956da02d775d4de2e04f51b3a0da19e81482c807c640c780e8c18b18202d44d9c54b70338b49a96c37ed4b8fc35079df74cadc0387c03a920ef5558b60583b9538d');
INSERT INTO public.blobs VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', '48ab36d44113f83b6e62dd96c3450b66', '\xb569c12a4d5eefe6a4fa16a61ab2d338d3d2f8264c8dd5af94fb5dbbb27986e12744c874925820cfaf96ffcbb02b3d5604d9432d5ed70845f631161488b944b7ab643c71ff72cf053a02f570484c43b3a02271ba6d0337bf2f71e630809175ead122ac1749476e9ca963f6292c63b0812966c92e289f6c98df8f3dcd4ba89384b2bff6cb');
INSERT INTO public.blobs VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', '838fab7a52683d2e56dcf1f021c67e33', '\x9f3c32a2b98b009e428cb0197bb051a3f4247fc884fc6d64c8b31d36bad54c1f243a72a4ea7e2dbf9995dd7cf8526217856f93b17aa6afd8605d827371c060488aa04cd12b498916fe9357ed96e4ab28b5af16ab7c966869d391f953bbb5ba4e39043ef55eb6d28c3589e9adeb790cd631fb7cedfc59968cb97bb69f95b94b9494ab00f5b0bd4d3e26def3f67d7559a374739b6a3afed2dc283fa2fde433');
INSERT INTO public.blobs VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fd877a045364a80d0310972e0126ee7f', '\x8a7e6c569aa98f9556ced7add8582dc11c3dbbe368ad34d700bbfdcd24d7962e15494907b105986ef56fae9046f27e34f2dff4821a52ec33622e4688175ea25ebfca02fdd3d2192cdf53f34538ac2ec46a58907197370c612c9f7f16ed801362b192e858c3411fedd4895bd71946eff3aaf98236818d0dd7db18e71a7cb27a84c2cd647abdb4d7fd6033f8c7ff3019b7f0cac659a29f5ee6bc27ec25d769c76a130187a715e5fd24439e85922ff039bea012caa26cecf2b097c38d47ff8dc765cd46c969aaeca60a11b825b159a78e09c1a5c8f399ac77c41ff47d8ef6e76d89da7594ca04170d87a4c5b851e83a2ce36d89ec959fe590e6f5717a018959daeb8fd38a3b2149b46701336a93e3e8fa463adcefce1eac42859e0e4362f98a91ae5c8902c477725da652da6aee151b97b7057d183f771d40c8e886db624f868af6ac308eff59dcf6d315f58609ec31555ba601c1f52124ad2dc27a4d4053c2f67c6ad37595a834256ff4dcc4db1480029eb7e31ceac81a554b6e1e84286d5d65ea44697463662854628c6305e26964c54ea046bb511f07f8cb8859e5c4ebb9ddcef6e5dd1b4a49a6e77da1a8094a63a60eb891a7eaa96720f19f103598fba51a9a8f0c0b06aa42a87f1b549e870f18c3cbce0cf279ca4bebe0b4fc86370f002ed8dd7e894a324fa52edc50744b71ce674372ab014e921f5a0cd9322797906ca56f15f493faefc24344008cda5c748cff7a06e85134c87c8a1ca79530634fbad050766a71390238ea113da06882ff24a1262c4923d6db32ddc4652d62f1f2c3106cc13202f03147c537dffde68388caa3f9507314821a4bf2033a39a776319684e333ecf6c1e6d83bbd274792473d6c1ee40ac6c48c009639b5434ddf539f201f25c91b929b6e7278182646dc6de56b3a2f531d070980c504be0d99e1f485183b1970b5c642bf80b1749f6fd2ad2a92d3b94120e9cb1a72ed7ea88cb127ee602ccafd2f15357bd4dc22d217744035c7b05331d955aca31d0de3179940c76c6a20025de7d8fa722a9e8ac6cf65bfaae5946b24ea7322e0fac210efbfb42a0c8424ff791d552be62c89a6362f8e3f269fd8ee147ec4fe733388945d21c64f55e9a6c1c86257355b3da0d473c5be01740579c2aa62372e2a0b387b85860ad4d34d52b61d203cf3a0c63ea87a8b16191f2a0e2b8c8d67aa5b6b3d055c20922a7207b10fe03ac030e1c4c85d4b18313d14f159fdb8a4c2c9a4688a1d45b9a2fead6fd1c6a69d0ab43f8a255331df8c478387c617daddc51ee3529f38ce82a11843fab6455fbff74f9bdfa095b02b7032e6548b7f607817a4d5e47118bd93108816be6acd5cf476941c64e8b9cc003c4840b91c4d8de2396ad828a230420b71980a45dad8758937dd07be7ab2bf08aca16883f294f0ea4c5815bfca98c9bddc578c5c9a67da62adf6fba5cb18b21a444d31d5103efccf27f71b3af18615d29d970754a506b007e03759eb08ebb8894dc8cb11b4e54e362e8daa9ee156671786eb9096a41d40e0e512b6341eaf77f521903dc11862e0d6cf53e7c1bc1ce3b6ceb684bf713ec91277b521621d98ecd09079b0f6c3d13e7ffa8e26da55c67d2e314a39c0b513ca3600b8be071846751b352741708b8e3abc5e0e12630f133bb4b8fb66072c17d76346bd107b6253fbdcc18da2f516b62b3d462224782849aa0d4d3354cbed3544f8020fa1fab8fcac591361c9f520e91f5e1f39f2ceda434b1b7f88462b16ee6382166db2b12ed9bcd8faa2d08d90f1bcd2a58036c0ce21fbee8bcc2ffa3e0187470f0fb0f8046ec1e679b4f5d9ac4385866cb9aee932cec18ec1a4fadf64ddca2a3d8b683cf5fb3d5cfdd41f32d609f4cb11726b06ccc4c412bc8c49aae108cbc369b3268850e5c21a9d894ea394dd05e0a567aead5ae5e88d1df1ba2906d37667a30e10f75b0079fe9518290a0f39b47eec0fb31e4cde991a9db81b8881616e7540813c52cc5fc3656ebcbb22a71d34d1aee63e2adb7d684b206d759fc42c550c9ee0f4d72de89c61c117765a1e2ff34f604d0d4aa6da67073acffc8d357f8c8e3f816b587c89409efb100f68845be01afd8302f2c19d9d8ec02d31137f287d0e05623098de80d82883cbc2fa5ff8f846daa18404549d39f3d2764069019befcf6d6c5d69308738b8f22804c8883fa5b2380e6f5abf8ebba1043c396212575ea557f89cf6da431b4d4afbfe780e4cbf81d7a2710710040b739ee6f82cf813793343916e078c40');
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 1, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'stored', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483162355.2086556, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', NULL);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 2, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'salt', 'OS::Heat::RandomString', 'CREATE', 'IN_PROGRESS', 'state changed', 1483162355.955527, 'stored-salt-q3zrwd3up377', 1099511627791);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 3, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'salt', 'OS::Heat::RandomString', 'CREATE', 'COMPLETE', 'state changed', 1483162355.955527, 'stored-salt-q3zrwd3up377', 1099511627791);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 4, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483162356.0767722, 'stored-replaced-iddbatf4bkkj', 1099511627790);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 5, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483162356.0767722, 'stored-replaced-iddbatf4bkkj', 1099511627790);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 6, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'gate', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483162356.0767722, 'stored-gate-xj5fmtt3c7le', 1099511627789);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 7, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483162356.0767722, 'stored-gate-xj5fmtt3c7le', 1099511627789);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 8, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1483162356.0767722, 'stored-pool-qjd2yhgasqx6', 1099511627788);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 9, 'fd12c986-d43f-4870-a32a-725c55904da2', 'stored-pool-qjd2yhgasqx6', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483162356.0767722, 'fd12c986-d43f-4870-a32a-725c55904da2', NULL);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 10, 'fd12c986-d43f-4870-a32a-725c55904da2', '4nhy4r7aiuui', 'OS::Heat::None', 'CREATE', 'IN_PROGRESS', 'state changed', 1483162356.3683496, 'stored-pool-qjd2yhgasqx6-4nhy4r7aiuui-erd2muiwyjxh', 1099511627793);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 11, 'fd12c986-d43f-4870-a32a-725c55904da2', '4nhy4r7aiuui', 'OS::Heat::None', 'CREATE', 'COMPLETE', 'state changed', 1483162356.3683496, 'c3bc3c0e-f65b-4d01-aa9c-2a2a7501ef13', 1099511627793);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 12, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'slow', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483162356.509345, 'stored-slow-osmo44cj4wkb', 1099511627787);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 13, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'slow', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483162356.509345, 'stored-slow-osmo44cj4wkb', 1099511627787);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 14, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1483162356.7012162, 'stored-group-aplmgaffap3y', 1099511627785);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 15, 'ee94bc01-8e6f-4b87-a2c7-9c0f711a5266', 'stored-group-aplmgaffap3y', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483162356.7012162, 'ee94bc01-8e6f-4b87-a2c7-9c0f711a5266', NULL);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 16, 'fd12c986-d43f-4870-a32a-725c55904da2', 'stored-pool-qjd2yhgasqx6', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483162356.7012162, 'fd12c986-d43f-4870-a32a-725c55904da2', NULL);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 17, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'COMPLETE', 'state changed', 1483162356.7012162, 'fd12c986-d43f-4870-a32a-725c55904da2', 1099511627788);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 18, 'ee94bc01-8e6f-4b87-a2c7-9c0f711a5266', '0', 'member.yaml', 'CREATE', 'IN_PROGRESS', 'state changed', 1483162356.8498642, 'stored-group-aplmgaffap3y-0-4p7m7ew2mwfu', 1099511627795);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 19, '1ad529c3-301b-4abd-a676-9f287a80bd40', 'stored-group-aplmgaffap3y-0-4p7m7ew2mwfu', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483162356.8498642, '1ad529c3-301b-4abd-a676-9f287a80bd40', NULL);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 20, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'IN_PROGRESS', 'state changed', 1483162356.949379, 'stored-grow-5yseqhscbr7q', 1099511627786);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 21, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'COMPLETE', 'state changed', 1483162356.949379, '0758de32-b150-4539-a860-ad0297f57c86', 1099511627786);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 22, '1ad529c3-301b-4abd-a676-9f287a80bd40', 'line', 'OS::Heat::Value', 'CREATE', 'IN_PROGRESS', 'state changed', 1483162356.949379, 'stored-group-aplmgaffap3y-0-4p7m7ew2mwfu-line-jz7zy7skqn4x', 1099511627797);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 23, '1ad529c3-301b-4abd-a676-9f287a80bd40', 'line', 'OS::Heat::Value', 'CREATE', 'COMPLETE', 'state changed', 1483162356.949379, 'stored-group-aplmgaffap3y-0-4p7m7ew2mwfu-line-jz7zy7skqn4x', 1099511627797);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 24, '1ad529c3-301b-4abd-a676-9f287a80bd40', 'stored-group-aplmgaffap3y-0-4p7m7ew2mwfu', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483162357.089076, '1ad529c3-301b-4abd-a676-9f287a80bd40', NULL);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 25, 'ee94bc01-8e6f-4b87-a2c7-9c0f711a5266', '0', 'member.yaml', 'CREATE', 'COMPLETE', 'state changed', 1483162357.089076, '1ad529c3-301b-4abd-a676-9f287a80bd40', 1099511627795);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 26, 'ee94bc01-8e6f-4b87-a2c7-9c0f711a5266', 'stored-group-aplmgaffap3y', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483162357.200284, 'ee94bc01-8e6f-4b87-a2c7-9c0f711a5266', NULL);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 27, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'COMPLETE', 'state changed', 1483162357.200284, 'ee94bc01-8e6f-4b87-a2c7-9c0f711a5266', 1099511627785);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 28, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'stored', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483162357.2175336, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', NULL);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 29, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'stored', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1483162357.4807596, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', NULL);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 30, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'Replacing: its type asks for it', 1483162357.9436767, 'stored-replaced-iddbatf4bkkj', 1099511627790);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 31, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'COMPLETE', 'state changed', 1483162357.9436767, 'stored-replaced-iddbatf4bkkj', 1099511627790);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 32, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483162357.9436767, 'stored-replaced-twkygacs5k6f', 1099511627814);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 33, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483162357.9436767, 'stored-replaced-twkygacs5k6f', 1099511627814);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 34, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'UPDATE paused until Hook pre-update is cleared', 1483162357.9436767, 'stored-gate-xj5fmtt3c7le', 1099511627789);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 35, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'pool', 'OS::Heat::AutoScalingGroup', 'UPDATE', 'IN_PROGRESS', 'state changed', 1483162358.0806, 'fd12c986-d43f-4870-a32a-725c55904da2', 1099511627788);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 36, 'fd12c986-d43f-4870-a32a-725c55904da2', 'stored-pool-qjd2yhgasqx6', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1483162358.0806, 'fd12c986-d43f-4870-a32a-725c55904da2', NULL);
INSERT INTO public.events VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 37, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'slow', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'state changed', 1483162358.1576593, 'stored-slow-osmo44cj4wkb', 1099511627787);
INSERT INTO public.installation VALUES (1, '\x6ceb9a7c81051b6cbf2b843121537c95', '\xac0af532cce0962f7838353bcaf782a8b6226656ad7f37223035824d7c57d60835bac5f9878d9cbdd6451ac3165d1cc7c6cbe595d7fe93bf9ca08333052366de9beef1179b3a1dd92837e4cfe4d815f3c3b13f83ce706c1e29fab7b1', 1, NULL);
INSERT INTO public.operations VALUES (1099511627776, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0/', 'CREATE', 'user', 'COMPLETE', '', false, '\x9732f9bd45802b27c108e7a0965fdfccd7e71e50f4c6f077422219ea6ac66c3a4cc65f', 1, 3, 1483162355.2086556, 4636762355.208655, 1483162357.2175336);
INSERT INTO public.operations VALUES (1099511627798, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0/', 'UPDATE', 'user', 'IN_PROGRESS', '', false, '\xf13ded2d91a6fd46454d0d4a09ae23197dd0bdf3defb7f95a1fb9b0821203d74934ed4dcd252d7d1b2c625eb9ddd0ba21dbc56170940f493e5452736f4922d784fe13d2fc669da6984f378da7c7174497bf60c376f018d815c1de40840900042b070ee87fb8ce5ca59ac1a333e00ff366c8f37aa34db6b91139dbb839214e5fa53509309e54b582e949a250b4fb5f2ec060454841b7a86ee3f626a12fad44d848de60d44fbcce7e8c7360419cf5ff17f2f749abadbc3882785a74e7601a00c04ebfc52d5c54283a955c077bf2b612203030e2f9ecaf9fcdac9ff811246417406b158a45b4279ecb92bf8d0d09d1d693f0155676067013b4ccbe2d75a8d9b6f0564a0663a2357fe94538ecfdd696fb6cbde297fc0d173afd201f5a59bd3c33e246ca0bd3a00190457d4243c4912a805830f00b942006ffd181acedb9c31d57abd153bcf1b36d8d77010726d114b2374ee7ff4236a47ca86ce9dd165dc', 1, 1, 1483162357.4807596, 4636762357.48076, NULL);
INSERT INTO public.resources VALUES (1099511627788, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'pool', 'OS::Heat::AutoScalingGroup', true, true, 'UPDATE', 'IN_PROGRESS', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483162355.823162, 1483162357.9551117, 'OS::Heat::AutoScalingGroup', 'fd12c986-d43f-4870-a32a-725c55904da2', NULL, NULL, 1099511627803, 'f419d11e8c146b2aedeb7240e3ad0d9c', 'a47bfeae8e3a6f91db473f604376c676', NULL, NULL, '\xae7050672a3047e3cd4af0640c0d66e7198b43f4fc1bbdcbf45c893482724ffbf1fcd4f384ccce2cb9e7ae9f674c28ef28a9f866f01ac670cdcf21313deabbd57c60689c88b62534a39bb9deff1cbf233597cf00ab4adb48498c8c1b78ac3729574dce0402087c8653237e884aef43c4a2ae50967be93991f2490b42812568560ea49e24f5592f1c7639f2536e181bd20d2b7b98a8257a3fd2e5d48af40bcc007dfa0d787f65d4ddb46427d617b808b36df976772d71de56c3691df56fcb8a0dda8fd5f268d2f596cbf297a961edc844215143de8db752baebff2ff30944c7458b08e723', NULL);
INSERT INTO public.resources VALUES (1099511627787, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'slow', 'OS::Heat::TestResource', true, false, 'UPDATE', 'IN_PROGRESS', 'state changed', 'Delete', false, '{"1099511627790":1,"1099511627814":1}', 1, 0, 0, false, 0, 0, 1483162355.823162, 1483162358.0859318, 'OS::Heat::TestResource', 'stored-slow-osmo44cj4wkb', NULL, NULL, 1099511627805, '5381449587fd0ed6397da34d9d26fabe', NULL, NULL, NULL, '\x4c6d9f369d14c2757e799928f42b878125f5ccd11904539327efcea088d00eb9da06d657e57a9d33d4a6b94f2c3d3a7d76b9f98f3aadd28c3227d0d7c02ec253f3526db3f6f199b99e26a131e402be5bc28373b1516d17ab0fd0675a4a0c560224088df6148fa1a55dd4464d597a71c3ea7c365b8325da13d682d800878b23941e5e5fdfef8119eb9fa91badf25602dd543861a377d5c2b473950b7002e39937a0d6a210eb9416c2b8732f2db07384ee426bbd827bcfef6430378c9eae00cc0267d195ac19d1acd00a53248677b5bf19c36cbc6e7b604c616b5999cf9c217400663127729e876febe84aeb10b9fd4813f3ea15235dc46b5bd5f5bc6b4f4bdd5a60652a22311ed1e74194b75b30186e6b049292efaf56dc22ac98e846beb90e6b75d3261294a4806a185b7ad9c90ee471a932f929809f', NULL);
INSERT INTO public.resources VALUES (1099511627789, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'gate', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483162355.823162, NULL, 'OS::Heat::TestResource', 'stored-gate-xj5fmtt3c7le', NULL, NULL, NULL, '680fb2e985acfbf951e0e26d4ee45a2f', NULL, NULL, NULL, '\xbb06ce5067719ef2ba6ce19de9a3e14b6e813a1349aee8396ae24221c2a5dc52fb72cfd90042e4707ce946d2c180fc96c0e1d8dc8be42ec85975233d7d2d6374ac3799b27e8c2248d24bf4cb8a0d3bea01e5ce6bea42a49e017d1d5f808b044b568f1e38a0e8197f7e904cc62cdbb32be18467ee07a30e2f8aeda9eb583f5564fc13bfa4e7f51f00f1f1cffb353dbea1d46e4558198e80c478e6a3205a7678a8eb41366c165e240d5843b8b1964159bfee9edca903bca72a8086f1c674914f1ee5dd798c4f0eeb211df375bd33d3b634d24facbf44bfe5f1117de7c1c99314502dd8e9becbecc8155d83f39248505024633969dc82bf737837fdb53e501d3ffc926b76d3b28e9aac7b42d0fa7eb0e92f3ff1', NULL);
INSERT INTO public.resources VALUES (1099511627786, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'grow', 'OS::Heat::ScalingPolicy', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627788":1}', 1, 0, 0, false, 0, 0, 1483162355.823162, NULL, 'OS::Heat::ScalingPolicy', '0758de32-b150-4539-a860-ad0297f57c86', NULL, NULL, NULL, '44f09965c882acfc7abfd9fd26f565ab', NULL, NULL, NULL, '\x42d18b777634291923c8adda06df7e31b59528afea48d979ecf5a82f79b7fe1d50e7d699185d70980ff5966b8d68998871ca12242d06454a65f8c16a9628392c77077342ca2e025f3dffee7abb2e6894e6b2c0b2b65c5f4d1833b53e668bd4212449a3baba2c6bcccf1c3539ec4047398b725ff9eac1ddc750a819feeaff8ae1f5442aea6be77c15b2c13842531aa0d9b67413a0619a8cd2619f8d7b992ef8879d230adb9408e90a584e801d259d4acc31e7f43b1c6c35b2909d5e66d7b6b396e666cc8ff696679302946690ef43649a4eaf23e8f2a260ca2de34c680a2b35e2402e95a8f4c05cd8f102f40360b665b45235c4c669c759eeffd7a8b0b75303dd183503d4041a72e61da5fc840821ec741cf9940d1c822482e99dc0d35284f24aa8669326e1edc16ac007659de25c1a87696bf4d2e3bff4c085816ecd6b57a8c9e85a9ab3d3b653c15fd0e3a29dac9ccda867ce833ba0f3cc0e1916572a104b83e0cc96d4313f7eebd74da59198af43a37c5d2fd7661edc91b9f17d5f16900f35816e1beeeb57fa6b0b1d8829c5b88fe89e09fdb9a6fca169d43ee2b440bde3f1cd1e11127e1d6e231057cf9876aec228d2a8a29122178640beec9e4928c7fb0a6611d45b80a93546c9af304181bff15c2b381f4ee7bcf6a78c566e9cd957fcb5f61086aac96937efdf605077052c7c0eb9a650aae551dbbd39b186b68b48ff6e5e5f627f912e983ca689725505477ebaa0c529108ad370c9beb4d053302078c20d8dce84086e77e705dc37ca8ce5', NULL);
INSERT INTO public.resources VALUES (1099511627793, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fd12c986-d43f-4870-a32a-725c55904da2', '4nhy4r7aiuui', 'OS::Heat::None', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483162356.0480776, NULL, 'OS::Heat::None', 'c3bc3c0e-f65b-4d01-aa9c-2a2a7501ef13', NULL, NULL, NULL, '48ab36d44113f83b6e62dd96c3450b66', NULL, NULL, NULL, '\x2baa7f9cd8f7e44f581eea35169dff042f9a6f8974558e737cafd9b535928778defdef', NULL);
INSERT INTO public.resources VALUES (1099511627791, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'salt', 'OS::Heat::RandomString', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483162355.823162, NULL, 'OS::Heat::RandomString', 'stored-salt-q3zrwd3up377', 'dbc8da9b6ebc2a5e6f0f338e9d12d87d', NULL, NULL, '213e4cf2cb3865cbcd0a05846f0bdf2d', NULL, NULL, NULL, '\x7cdb81a1072b95edc8d058db1f3b007d6beff62e5ee80fa59a47256c8861d9aa12e39ae16d35ee53c8e19d13211a1a83e2e450261ef8369a1b41238bf60774c15587b76ceb46f6f8e070377d7cb71386c5451e2c794588595b329b678a3427f316f0b04a82a53f8d9b1fbf8c0005fb094ae08197d1d216aaff74af86afcdfebd8dc6210fe37e7a7f49249075555bc7c1a3858bae8b11c4f08354724e9decc0686f3c37dab6088cc517150b14172b8284c39c3bd63fff537cd1eb1ae859c91892e4bb7de84392bb22c93009dadf3f1d0850280573ed6dc5327f7ed59b427277e9a7409d9c08648c568dedd109966779251b988b5c40657dd1162acb3f58fcac69de55d725aa45c8243e0c9e619479ff2b6f81479c0b5a9fc8a0362672de0113ffd3aa8e5f32157bee5ada09', NULL);
INSERT INTO public.resources VALUES (1099511627785, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'group', 'OS::Heat::ResourceGroup', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627789":1,"1099511627787":1}', 1, 0, 0, false, 0, 0, 1483162355.823162, NULL, 'OS::Heat::ResourceGroup', 'ee94bc01-8e6f-4b87-a2c7-9c0f711a5266', NULL, NULL, NULL, '522fdd9f74b00ee776852b32ce5f8010', 'ac1d4cfdc80d19cb651e48166100a689', NULL, NULL, '\x5a4524e140203ab4499971f9e23233a25c7f5c563d7ca101d0b7b388e97a2f906de778121f69c8d8e0a211bfb07f9ce21102937e7667c9e2de8f914efcba0bc9cd26d001b1662f8437fbb1b398bc08d0e1e63b80ab454bae0d8fdff785c646dd960d49a0ae036b67170f6958948fa7eedb68b49f5ddd1347b8cb318d07cec6e28829c03db3adb194bcb6f6df2e849e46a184952f0b1d6f5dafb50e571af41bd144244b83e4f1007d10c4e51dddb49bcc7263a90c0e2474aa6f385229da6211207260be5366c628b1d9759ed368e29ba858d2aba70fa360c2f2c6c6151ee36d83c0a39d8bad00fde4fd20dcf558bad2401d76a60642c1399d2a2259254b264c948e5cff190c60c52d3384740f973a476cc5fba05f314d', NULL);
INSERT INTO public.resources VALUES (1099511627790, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'replaced', 'OS::Heat::TestResource', false, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 2, 0, 0, false, 0, 0, 1483162355.823162, 1483162357.933023, 'OS::Heat::TestResource', 'stored-replaced-iddbatf4bkkj', NULL, NULL, NULL, 'e7df9979b9354c02302b2cf20d17942c', NULL, NULL, NULL, '\x61a7270bbbf6a4efbd582c05f6f5f4b90922c4caafc5ad6ce375808dd1a16e8502f0d44dfc040b045dbbe5d9dddc1335e8b5f12bf8634c6648cad0fb3d1ec395be141decde22aea3d8127231edd9b1e6ea8c611731a26f6c9d71fb9f9c6f53431bbc6d9f28f8d8db6111363a58a2b1267442464af196e441a46389ad95760c4325a30570d5e26894df62c53f0d9f86d9fa8b744d116b09f410a1729a88cb72c9bd8add75060f45cca3069dbcf40000f1c9a57a380ae3f637b32b23de1187c2a8efb4b4197b34d5f25f7415d9a77863b8edc7e7cb91bf1935375877e48104b879c290b602572ec73c13c31481555f6105c0151b219fea066e136e02aa968ec2e000de7566933896906153f902d1a168b2ad', NULL);
INSERT INTO public.resources VALUES (1099511627795, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'ee94bc01-8e6f-4b87-a2c7-9c0f711a5266', '0', 'member.yaml', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483162356.6671517, NULL, 'template', '1ad529c3-301b-4abd-a676-9f287a80bd40', '456ec439710a9b3cf363ee9dad10d214', NULL, NULL, '838fab7a52683d2e56dcf1f021c67e33', 'ce1b3e4c057aa533c80daeec7011c613', NULL, NULL, '\x738bbd57b65f60a5c02b1eb7a042002ef38025796d8f1177efdd3ca4c6e97912504f9d371a93ee0f927b54c36e8ab96aca917e2787697c1e2bc5f0b1cd54ba363d3509fd9a18ea123922a6dbe9830b97bf649cf7e7466ebd3055e40c5b04a549e4377466782a984b02fa56a86bf7d164f5d15094e55beb154cefbeac7c08f271c7abe791749125b5ce41012292fb3daf4e60f058e290dcdc8d3b79d4eec226bd685983622df6f599b3d47878f37a64abd91bd3313067b409276bc479b013f31e922d32a89b1dbb1a0315074728d63c3d62abb6140ee375d1fb1ef8d6', NULL);
INSERT INTO public.resources VALUES (1099511627797, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', '1ad529c3-301b-4abd-a676-9f287a80bd40', 'line', 'OS::Heat::Value', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483162356.8257856, NULL, 'OS::Heat::Value', 'stored-group-aplmgaffap3y-0-4p7m7ew2mwfu-line-jz7zy7skqn4x', NULL, NULL, NULL, '1ea85a8584fb3144894e767fbf7eb9ed', NULL, NULL, NULL, '\xba65ba789a9957ddeffab2ee080af5220350ed047f94bdc9fea62fcb48785007f59824c0bf1c2e66e72e8cc3cc6e1266e32745baf44997e9cc408f9862f9b91ebb6f7d6f832d0e974d2460ea8c97106ef473246fa7fbeadb189d939fe6a0d932d7094950d877e4e95dee9e0f38fe3c9f628491677ce52838b2666a5d76dbab71d954d39b3e03624af6e85f97', NULL);
INSERT INTO public.resources VALUES (1099511627814, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'replaced', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483162357.933023, NULL, 'OS::Heat::TestResource', 'stored-replaced-twkygacs5k6f', NULL, NULL, NULL, 'd10134ed9602e19bd67f93a5377341bc', NULL, NULL, NULL, '\xcbb69c09a37cd97778fa92620693d83494040defe2ec6466e8d2c8910499fca2cf3ff17972951368365e4ed56ade113128fa3da3beb9eb5f87f6a81d44f7d220cfe7ca509b7db306d4244565af1f5bc4a9b265400d623c2abb42956e1056d40ac7d2e4a0a80f00401f77b2f7367a8e62e95070deffc6e9e749c4aba791448263cb0ad1e1218671100b748f3768559a5ad8695c52d1a573159fcc1c2b04846721bce77682e422696b34ab0c76306c4c5963c814f485b461ea952e2723b35e41bd33f1ca821b52a1c631dba71de1a7fedffcad10e8fc440ee1049f2bf34c48e34611e7201d5cc158558305643260df8a1ada8bec2e2bf182cdd05b1fa81d64703b6a8bce946629d75e191eea7de944c4505d2a59d47010680ad5b799af2bfe84659bb4139899', NULL);
INSERT INTO public.schemas VALUES ('0002', '0002');
INSERT INTO public.stacks VALUES ('1ad529c3-301b-4abd-a676-9f287a80bd40', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'admin', 'stored-group-aplmgaffap3y-0-4p7m7ew2mwfu', 'fcd72c0a-f921-4c6a-a086-8595323d09b0/ee94bc01-8e6f-4b87-a2c7-9c0f711a5266/1ad529c3-301b-4abd-a676-9f287a80bd40/', 2, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', '879bbd9f21a8bf18e3f8c99abe24b561', '\x7d701603ed2ce64017c5332b18aec89124c253440396f83b2287b30ebb5cbe5d559b8f255beea6fb1bbf9f2c4820ba7341b01c88322c7421b95971d831ade36f00894d9c616df0eaa59a4f03e756e94b94dc43e01f78676b50ed49a6fa807e401745c7f18f6eb9c4cfda42155ada2996f2fa750ef8092d4a6ae702b06471aebb1241990dfa339f242dc95ba70e0ea4b6ba43c7eb34c52b1e9b7a43a09d980b7ecb102a90bbc5fc5642070fbb6d7e57192ac87dd2872c16f0e5416dff219b23b5296ce87b5a839ba3268eb5cfc93d437f77eacb6ca2a03f76c60ee9f711a260f125270ce5261703c96ee979a487', '', true, 1483162356.820158, 1099511627776, 'ee94bc01-8e6f-4b87-a2c7-9c0f711a5266', 1099511627795, '0', 'admin', 52560000, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('ee94bc01-8e6f-4b87-a2c7-9c0f711a5266', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'admin', 'stored-group-aplmgaffap3y', 'fcd72c0a-f921-4c6a-a086-8595323d09b0/ee94bc01-8e6f-4b87-a2c7-9c0f711a5266/', 1, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', '879bbd9f21a8bf18e3f8c99abe24b561', '\x24288493e6bf36b912a64a5330a35aa192f5e2ba56089a77d60c18c3544cf01aa0dc7dc0a4abcfa53382e3753285cb71db29b77f459bc3735b4bc639f0029f5980d0954e54e017f7b0e42563bf61df824e8e5cfed171f622080f0675c3bdca4ddae14da032b68cbcfefc90c7ea1071b5', '', true, 1483162356.6390648, 1099511627776, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 1099511627785, 'group', 'admin', 52560000, '{"v":1,"member":"838fab7a52683d2e56dcf1f021c67e33","files_digest":"fd18d98823369bbed02c5931d2c720ae","settled":true,"count":1,"planned_by":1099511627776}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'admin', 'stored', 'fcd72c0a-f921-4c6a-a086-8595323d09b0/', 0, 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 'fd877a045364a80d0310972e0126ee7f', '\xb2379483f032ffded3f6dc4912f29f333c31fac131207bbd3b6eb452f3ac991bd5b96ba41b3923e14df689d7a89059b0e91ec1a78f5eb7699297748d2f282e43527ec422a0fed52514dec2083a68e8a05c4b8f97822456f0ff84d8a82a26dc04ff891d51aa35efe7252ef7add1e1f52fbc36ffa6d0575632172b3f90ca753b98112c7655139818bd74b604a3d7fa3de100868fbad28c2bfc3033c347b02630da19dcc26fd93639', '', true, 1483162355.0586708, 1099511627798, NULL, NULL, NULL, 'admin', 52560000, NULL, NULL, NULL, 1483162357.4807596, NULL, NULL);
INSERT INTO public.stacks VALUES ('fd12c986-d43f-4870-a32a-725c55904da2', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'admin', 'stored-pool-qjd2yhgasqx6', 'fcd72c0a-f921-4c6a-a086-8595323d09b0/fd12c986-d43f-4870-a32a-725c55904da2/', 1, 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 'fd877a045364a80d0310972e0126ee7f', '\x5f97b019fa5a9c0318acce2a4297ccd5ea42ebc0b49db0bd32aec15db294cf7f5257d87f0a647ab8e512d3dcde6f45f486930881cdac61d0ddf122f5c0789fb39955742da9ca47c3750a7edba7e8bb8184f055c0103eed56', '', true, 1483162356.041091, 1099511627798, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 1099511627788, 'pool', 'admin', 52560000, '{"v":1,"member":"48ab36d44113f83b6e62dd96c3450b66","count":1,"sizes":{"minimum":1,"maximum":2,"desired":null,"cooldown":0}}', 1, 0, 1483162357.9551961, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627778, 1099511627776, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627791, '{"v":1,"definition":"213e4cf2cb3865cbcd0a05846f0bdf2d","new":["salt","OS::Heat::RandomString"]}', 1483162355.8679109, 'vm-27107-aec9', NULL, NULL, NULL, NULL, 1099511627777, 1483162355.8679109, 1483162355.955527, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627784, 1099511627776, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'join', 'done', 0, '[1099511627777]', false, false, false, 2, 0, 0, 1099511627785, '{"v":1,"definition":"522fdd9f74b00ee776852b32ce5f8010","new":["group","OS::Heat::ResourceGroup"]}', 1483162357.089076, 'vm-27107-aec9', NULL, NULL, NULL, NULL, 1099511627794, 1483162356.509345, 1483162357.200284, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627779, 1099511627776, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'apply', 'done', 0, '[1099511627782]', false, true, false, 1, 0, 0, 1099511627790, '{"v":1,"definition":"e7df9979b9354c02302b2cf20d17942c","new":["replaced","OS::Heat::TestResource"]}', 1483162355.8679109, 'vm-27107-aec9', NULL, NULL, NULL, NULL, 1099511627777, 1483162355.9542701, 1483162356.0767722, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627780, 1099511627776, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627789, '{"v":1,"definition":"680fb2e985acfbf951e0e26d4ee45a2f","new":["gate","OS::Heat::TestResource"]}', 1483162355.8679109, 'vm-27107-aec9', NULL, NULL, NULL, NULL, 1099511627777, 1483162355.9542701, 1483162356.0767722, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627782, 1099511627776, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627787, '{"v":1,"definition":"5381449587fd0ed6397da34d9d26fabe","new":["slow","OS::Heat::TestResource"]}', 1483162356.0767722, 'vm-27107-aec9', NULL, NULL, NULL, NULL, 1099511627779, 1483162356.0767722, 1483162356.509345, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627781, 1099511627776, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'join', 'done', 0, '[1099511627783]', false, false, false, 2, 0, 0, 1099511627788, '{"v":1,"definition":"07673036db4088476fb5892541146bdb","new":["pool","OS::Heat::AutoScalingGroup"]}', 1483162356.3683496, 'vm-27107-aec9', NULL, NULL, NULL, NULL, 1099511627792, 1483162355.9542701, 1483162356.7012162, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627783, 1099511627776, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627786, '{"v":1,"definition":"44f09965c882acfc7abfd9fd26f565ab","new":["grow","OS::Heat::ScalingPolicy"]}', 1483162356.7012162, 'vm-27107-aec9', NULL, NULL, NULL, NULL, 1099511627781, 1483162356.7012162, 1483162356.949379, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627777, 1099511627776, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'join', 'done', 0, '[]', false, false, false, 2, 0, 0, NULL, NULL, 1483162357.200284, 'vm-27107-aec9', NULL, NULL, NULL, NULL, 1099511627784, 1483162355.5521295, 1483162357.2175336, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627792, 1099511627776, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fd12c986-d43f-4870-a32a-725c55904da2', 'apply', 'done', 0, '[1099511627781]', false, true, false, 1, 0, 0, 1099511627793, '{"v":1,"definition":"48ab36d44113f83b6e62dd96c3450b66","new":["4nhy4r7aiuui","OS::Heat::None"],"validated":true}', 1483162356.0767722, 'vm-27107-aec9', NULL, NULL, NULL, NULL, 1099511627781, 1483162356.0767722, 1483162356.3683496, NULL, 1099511627777, NULL);
INSERT INTO public.tasks VALUES (1099511627794, 1099511627776, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'ee94bc01-8e6f-4b87-a2c7-9c0f711a5266', 'join', 'done', 0, '[1099511627784]', false, false, false, 2, 0, 0, 1099511627795, '{"v":1,"definition":"838fab7a52683d2e56dcf1f021c67e33","new":["0","member.yaml"],"validated":true}', 1483162356.949379, 'vm-27107-aec9', NULL, NULL, NULL, NULL, 1099511627796, 1483162356.7012162, 1483162357.089076, NULL, 1099511627782, NULL);
INSERT INTO public.tasks VALUES (1099511627799, 1099511627798, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'join', 'waiting', 3, '[]', false, false, false, 1, 0, 0, NULL, NULL, 1483162357.4807596, 'vm-27107-aec9', NULL, NULL, NULL, '\x8ca0a8ff8fc0fb9da984236e3de14b1fb49bc46de5af38879d3051f1f5835277c9aab658eff09632199e62a8c01a3ed20058c5a3d5a606c2595e276cdf69cc0ef02fdbb4afbc42b6a806aef354def256190c10e11fa9148ffb73af495d423eeb3cf048087941b73ed147217c341bb89fbabe66f499c7975d013722b378d21e6d7168930d8591b0d3718f6eaf84868c05116858646321f303f1a4bf633e', NULL, 1483162357.5596688, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627815, 1099511627798, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fd12c986-d43f-4870-a32a-725c55904da2', 'apply', 'done', 0, '[1099511627816]', false, false, false, 1, 0, 0, 1099511627793, '{"v":1,"definition":"48ab36d44113f83b6e62dd96c3450b66","force":true}', 1483162358.0806, 'vm-27107-aec9', NULL, NULL, NULL, NULL, 1099511627803, 1483162358.0806, 1483162358.206551, NULL, 1099511627799, NULL);
INSERT INTO public.tasks VALUES (1099511627816, 1099511627798, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fd12c986-d43f-4870-a32a-725c55904da2', 'tidy', 'done', 0, '[1099511627803]', false, false, false, 1, 0, 0, 1099511627793, NULL, 1483162358.206551, 'vm-27107-aec9', NULL, NULL, NULL, NULL, 1099511627815, 1483162358.206551, 1483162358.23593, NULL, 1099511627799, NULL);
INSERT INTO public.tasks VALUES (1099511627796, 1099511627776, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', '1ad529c3-301b-4abd-a676-9f287a80bd40', 'apply', 'done', 0, '[1099511627794]', false, true, false, 1, 0, 0, 1099511627797, '{"v":1,"definition":"1ea85a8584fb3144894e767fbf7eb9ed","new":["line","OS::Heat::Value"]}', 1483162356.8498642, 'vm-27107-aec9', NULL, NULL, NULL, NULL, 1099511627794, 1483162356.8498642, 1483162356.949379, NULL, 1099511627784, NULL);
INSERT INTO public.tasks VALUES (1099511627812, 1099511627798, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'tidy', 'waiting', 2, '[1099511627813]', false, false, false, 0, 0, 0, 1099511627787, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627811, 1099511627798, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'tidy', 'waiting', 2, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627789, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627810, 1099511627798, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'tidy', 'waiting', 2, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627788, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627809, 1099511627798, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'tidy', 'waiting', 1, '[1099511627811,1099511627812]', false, false, false, 0, 0, 0, 1099511627785, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627808, 1099511627798, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'tidy', 'waiting', 1, '[1099511627810]', false, false, false, 0, 0, 0, 1099511627786, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627807, 1099511627798, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'apply', 'waiting', 2, '[1099511627809]', false, false, false, 0, 0, 0, 1099511627785, '{"v":1,"definition":"df0cd8b67fd40f5be157c9da92059778"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627806, 1099511627798, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'apply', 'waiting', 1, '[1099511627808]', false, false, false, 0, 0, 0, 1099511627786, '{"v":1,"definition":"44f09965c882acfc7abfd9fd26f565ab"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627800, 1099511627798, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'apply', 'done', 0, '[1099511627804]', false, false, false, 1, 0, 0, 1099511627791, '{"v":1,"definition":"213e4cf2cb3865cbcd0a05846f0bdf2d"}', 1483162357.7544284, 'vm-27107-aec9', NULL, NULL, NULL, NULL, 1099511627799, 1483162357.7544284, 1483162357.9436767, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627801, 1099511627798, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'apply', 'done', 0, '[1099511627805,1099511627813]', false, true, false, 1, 0, 0, 1099511627814, '{"v":1,"definition":"d10134ed9602e19bd67f93a5377341bc"}', 1483162357.7544284, 'vm-27107-aec9', NULL, NULL, NULL, NULL, 1099511627799, 1483162357.8865738, 1483162357.9436767, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627813, 1099511627798, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'tidy', 'waiting', 1, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627790, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627802, 1099511627798, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'apply', 'parked', 0, '[1099511627807,1099511627811]', false, false, false, 1, 0, 0, 1099511627789, '{"v":1,"definition":"7fbb78f44da790aa54ca056a2959c1bf"}', NULL, 'vm-27107-aec9', NULL, 'pre-update', NULL, '\x917a1c68acaa67759e4f1a18d07e0fe97e6f81e423cfa992578e29329cb5a73399f71f61627892f32b3604c939fc5cfd5a860a5b98f3b0964ea76606fe2ea90b7ea0c51044dc74ff62bfcf7f89401523103adcae7ed2c2b169750b2b0c731ac38db8424d92fe479f4f7d9895d81c44b864c8ed5f', 1099511627799, 1483162357.8865738, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627804, 1099511627798, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'tidy', 'done', 0, '[1099511627799]', false, false, false, 1, 0, 0, 1099511627791, NULL, 1483162357.9436767, 'vm-27107-aec9', NULL, NULL, NULL, NULL, 1099511627800, 1483162357.9436767, 1483162358.0806, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627805, 1099511627798, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'apply', 'running', 0, '[1099511627807,1099511627812]', false, true, false, 1, 0, 0, 1099511627787, '{"v":1,"definition":"5381449587fd0ed6397da34d9d26fabe"}', 1483162357.9436767, 'vm-27107-aec9', NULL, NULL, NULL, '\xb39604eb80b394646748434aa5fdc95ad6cc647ae633e4666635ab59b8f1c828de9270c0eddc90f5bef582ddd374cac26cfea6c8c6aeb2e9d58addc3cf3dff75910082a56795857b6593772bd357c8a40843ed14ed53dd99a4e15218d9126decb38cad527322155b604d1e41df2470dc8d8df157faa89d96873cf57d502e9440d83bde653c0eb2f6d408d593113e5fcd0dcb542c7b32514a67932a1f6dfcf52cb450fa76771c885158ec782002033957debefc68cd1f865764f3b462c28fe7a47bacb9653101ee6874af4f3d6624d64f9fac7d01a6bc4c7b693cd58d92d2d5e1cac046d333305dcada25df47608134ea53f70772f32a784164b710d5b7c10f13d6bffd39b7454013e39948c84b3cfabca4e52fc56e5a10043a74e1f32bcea98b60f24476e4c1a05551a4d9d1d5519606d3a4f08da760abb6b128a210847f7517ced0edb4fd0ebe903fd65684ae624998c76930b9982a89232de0dc0271d86b2a881844bd78a85fcdfe36b916afeb96cdb05872cafc334f98b82f30d759e4a13442dc73e087fc7bdf10b86915a490efc0498224d5e6df81706bddfbfd56af6eacd52de33771b8f3e9e9fa853af55913c4020dadd5f66a2bb0aa18639baabf890ec3bed0f6ab185c4c43f53f897152d7ca6eaaea690154c36c83116822489d0bfc3417dcba4148690b348d3c7f3e225d3b671b14df48856be2dce64df5f37418f49757f2ef97f22db74a6a31085b4ed9c63516737e10e78e945b9cb9b59543b54a992ea4b6b48e298cddf1a7a8dea65d8ab536496af99ff0c6e9aa889ea426c6fe4af5f932a951a488bb77446ccbfd875a0175497775ceb73010ba4e7535e191724537f2f35b977a473dca88681ee27d2c0bfea1357857e0822b61739ae43ed035d81262be62010a7dc405095afe1befcb8d0b27120ef237c6ef45ffca5055a3facbf32d1a9da7bd47b962f549c5994c14ca2deab893650a37a34d1bacbb40a4eba1e8e491e0a3b9b20052235176c6cabed61b1928cdabfb6f3d2f973921cb44a276c97c4d92cc70cb315046b06252e7a5042d02797ff76b94d3ce2a827aa692c7dba3ed90ab0f0ad9d569f10365373645245faea72754bec4c6cf6620d3fbae40c4440eca790a7dc38fcf904192cdaec2fe30a7492ee99eaf567c002da45b5d1c25ef3db095c61b833cff28eeedae064e9187fc27c71501eb9aa702c237d4e50ee0c57a15b8ba59f78d3029ef2c3fd3c9bd4771baa06b8c688e9ac28cbdd496e9da68e0c144752007ad05e786c622669dd7dfafcf5bb8cf1e369caf4105a502eeb9c7dffebcb32198592ab846a5a59920a5d0f1d53747c439594391a0a2277a3ce5bd9e93172896afd588681d35b64209cbca73b48e66b032d4ebdbd2f8a5c12c4eaf34a1710981d1c2193725c205854b94dd5e80ffef13572d5a01b83b8af535f9a1e8ac7b0e5be66f969155892afe7740ccf198f9399ece7e65', 1099511627801, 1483162357.9436767, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627803, 1099511627798, 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'fcd72c0a-f921-4c6a-a086-8595323d09b0', 'join', 'running', 0, '[1099511627806,1099511627810]', false, false, false, 2, 0, 0, 1099511627788, '{"v":1,"definition":"f419d11e8c146b2aedeb7240e3ad0d9c"}', 1483162358.23593, 'vm-27107-aec9', NULL, NULL, NULL, '\xc4c638b454ad2aa7d5c77fe7a82847378d4fc3be1e14cefb9bb5ed296a0349d0aa91e5a946781ddaec5b0b935b08b489aa9efd41a4e0c6181700fa8694df338b127ac3038df9c205b197adb7a50983aa2ea5acb6fcf108a14931ad7ae3188b3bc1fabb196987b7f652728bedaf1b2ed4c62c6ba7d025a6333c1f6cd8b0b6cba29c1e4fe3b35cbdc44d36889ea2194de0a4bfe18a9f6fcd5dda71f3db088384b2475515dea496e24aa25690c6df5e677699a5635d1c072f64ea1522f1e9db5caea7fe8fc68f69870395f76e6bef7293d65031c2f9c8dcb6972251ded2d0b85f0ba6a067f74aa938af1548f29fbce45950bd8498393b67a42d3ee5e01ab93bf22bad8a4de4afa2b1a845381e1d1edf3250e99e5c68050d5f950dfd36386508ae2dce823bd2e2d6490b7af0a5840f3d8c3685c1b422794ba464ebbb6c730f071feeb5eb4af43dec97a4c9760e0d52cd0a78377f62364a2880ae6cd8aa9e456755a4fd8e74fe9f617bebb5dd3d8d5aa675a7c470393204b9d4224fa0fad3916b900cf6af2f7e7cee974aa54718182c8dea04bf1ded1dd14a9157e305', 1099511627816, 1483162357.8865738, NULL, NULL, NULL, NULL);
INSERT INTO public.trees VALUES ('fcd72c0a-f921-4c6a-a086-8595323d09b0', 'admin', 37, 11, 'http://127.0.0.1:52513', NULL, NULL, '879bbd9f21a8bf18e3f8c99abe24b561', '\xabbcab25d137ce90319a8e3d4fb2fd64db4fa188d041f5eba269930800d7c02eb7037b53a2f69b2326de4d26808cfa519638b3b758d92e8bbba97feb14ab3caabe8177e25fc7b733a7774378f140896aa8de88b95232bfdc614d311acf4a26cf12bff6dfb12899a1aaaa5058d242da0dc839bd9870836aa8845947fff3f93d9725aa15a95313857553d6e2da231d25ffff7833f812cc664dd71381e851f4b0c104873013f570d1', NULL, NULL, NULL);
INSERT INTO public.workers VALUES ('vm-27107-aec9', 'gone', 27107, '', 20000, 4, 11, 1483162354.9011862, 0, NULL, NULL, '0002');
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
