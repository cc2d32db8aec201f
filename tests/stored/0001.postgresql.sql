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
    disturbed integer NOT NULL,
    reviewed integer NOT NULL,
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
    roster text,
    size integer,
    cooldown_until double precision,
    updated_at double precision,
    deleted_at double precision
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
    note bytea,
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
    check_at double precision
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
    metrics text
);
INSERT INTO public.alembic_version VALUES ('0001');
INSERT INTO public.blobs VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '91863d825f0ad1e18fd0225f87dcdc72', '\x13c7b61d35018f20285553ea1bc601c5be758e552045595da8950a665b69ac50bb3832568add928bcfe3a04c8a15c2b18656aecb4a5c351938bb07b968f2a08af011b8fb66f3645fe70aeb2d9f658360a5ff609414c2f5e48dd275ebfdc1bf0a763af7bbdde41840b698f6ed207e8fdc81bd804f7cdc2c1746982e0b75c4fc805933c68fbea90387f7b12b0d59a9e0b093885a0d84f683f7a2903081f55e12635f259cdcfcf150cb5d3921b3227ad9b1f875a0574239ff021be33ca59efe4a9e7f84ad1f389456d212c048dd865a9668cffe6ce2d6a7bf9d4820802f426614890e902dd42360a5802788a5ecbf54c4b05e0442297e879114c54d4fe1843989c87f4a3b29fb44f7b03533d02a4f8ce3c0801bcf7fac25b41b7ed9d1a0d33e3acb9cce8a5f79339e5d6f7da087fb949f5e41882ccb916c458cd9dbd85de3b44a395517184fab67a81219047c5866005420b8d7967440c4accfeef4957c9cfde07fb8f41f2d2411af8413dc81325c459dba39990f0831890d02412ead731663d8ad7fb0477e4024ca5a6d20ec0e7fb034b58510aa87d57490ea3360a8fd5db59f6d8f0109545f4de29d56a8e03d1844639f26671989dbaa5f722a20c5c7a4e393a43c8b6cb73496c2c546993762e33ed119c6cb61e3ef06336f157f9e7a69631a793239f7a1783757bc2e371a41db4e22812757d108bd0d877cb5169a9fbb9749a2ed81fe6e0b5cabf64996a8ac9da35a97b3442ada87da375ddb71ab4c95775325e3e543a180117a12b7f2eee25a18396e0fc33106087df74733f8136dcd9c45a5729d73cf1b335a78b3003d1f5183d4fb84bf30682d37c50ca4e81b30e18093e9ce9a35a03ed55f32fe31aff10633945c482cce4f15fa7f8a83e0e23a6d8077fc12bf0b5f47e331ca34b8f7e90b74a61f6455aac824c940e359940d46ba1022e90470163fb13b1fe4d5d15224041cbdeca6f1700e61aba957bd1843d07c5b32acfa0c2a551e3dcd1b7b9676c48bb80ce0e02a71d7fe9c25a537abbc7568a3bcb2f6b7f5e2fd6f77b85f933d83d0aa13dd46e9ad579d9053b8c10dba2e58f81c74033fbe55469da3a9d23fd6849f8c01735f8d6d439e5c36ee002e994b729d6d10418909f488b59788bbaec57a4a49a8fc5d35117eddaf115186027b0bdf866cabe4a5d0e69fb189f1fc92c512792ce2fa649e39e1f910bbc279dd9306493f3409d5fd1398ff04fb4bb3745a67d6f60af0d5f1a38f9c9809bbcfe7e930ddf37358e73ca694d5bf032399f576cf4123668ef157d84e9f7e08928e4291d1e3d847d18a000d89502e10d0d4578b0b29320f1bc698cae8abe53683bbf5f7416614e4dd353d4a4482dc10a4d08c124abdada9a419beaec31e181e31d266ab3bebbebcd8f545fb74870f0bbb65559ffbe682bc8e746b8f803072aa2a7957e0117362bfa98637564d460a8a555366335fd338c97e422336f28afded0c7876a74bdaecd5c39df8d9f76144a3a2d324d269a7d34a7077f555f942b19184372dbc3a3bfe0f8b9e5cde4cfc50a8c6de29d91763d4b358fc9d58db60130ae50b3af9edb9cc2b24b9fee0702394020c34e4d2c3683edc393576c9c5296aabebe38bf3a2609326200393470483950e03fcd3629c6c725fb8f27200c0a3101deff6d6b8f86a338387db9639e9b8c90c3c542b0abee13dfbc21af3eded829ca589dca074b47123286d416fed20ce06401f68b6ad22bc8cd5b21765d20694106ed2748c2a9cc67bc031f7479c3c2fa1d1b14c6f674016928d44626276156c8070d9834dc5537f96ee9836f3d39ce5d9ccdc53c584b6d9d7f3c499c2e5518998cf7e10446e7320c38187f9f22c941741d3bca222dfd8d8e15acecaceed25755ec1a9d670f67a94717fed9af450f2e24bba0be48b771707bfe44b50c8fd1ec84ac2fc96c78c311881c4e589cf18c0c69a24080b0254f228d19406882f12cd72ee837bdcb5bb3422bf044ce15273ce308b3a36b62f83b1e07f3ec9717f28db46ca236c789011b8832ea50b4e03c840e4ec7a886dde620e66a19c448cc43bd7fc8db730a88449e0c5699a704399dd1c7f7a5c73e430f37ad070afd132382e62a38b291f5c701aefbb11b50bfa10279ecb181a575a76e9df19eb0abe0945b9150cc0d6b2fa8ba6e2ffbf8ebcdf4415928e3a65194e01334ab0be09c89feda5');
INSERT INTO public.blobs VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '2d009e714760ac2bc7ca4fbf31553990', '\x87dc5cbf3c38060b30796ed4c81d48986c0c761f1b3b759d14335227124328cb1fa71fb018fe6bd87f939a143f23fbc7ff5f57ae33d6525bcda48a70f487a45d9fc596e120b5aeed17c68a09136ef5097dd4803d9c5cd0aa1b0b62f83063d53cc878b4b364c92ab914767148bc7353df49ce96');
INSERT INTO public.blobs VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'fc5aabe477bf0f2c52fd878f925b4bc1', '\x6b67722b1014cce0c1ebc7850e1850fe747fba7f08b0e4e04632df308acc6fc265d65ad39157744410e7ef6925baa086d6be5df89eba835e4362d609d877ad1510aaae303f3a8b0e4106bbc66ad6041c1a4fec7caa96503b1f5a9b96c2f10bd1f905c9e223be0038c354d9d362e8e4be897f7340cddfc4e3a8b1f28c9ff22c2dbbb4630b1d9e7e91fa8e7d0bf5');
INSERT INTO public.blobs VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '36ba5ba855006ec697ecd01dea0df8eb', '\x92a075d2df3829a587e2e2ced1bcc41197ab1ee65f153deaeb2099e87597f75e1257ccba51a2d73a9b3ba66167857b74824bdae8a8ae5948e9264704847ea915343d6edaf27fc894b36f14e5c5cb1501750dafd6889e0acd9c80cc1ada0890fd086a34437f07b0e1d24649b4d784d7c05f1df23c164f45ea7973c77011a9c0b72d5e6ceed1b862c17947b9effd4cb66bbbc175016a26f7b9cf05e2cf9345b67a9e06150188541097585f6a8e13fe550e1ab4f2e56c84e3e2e7b29fce755e8d0d47bd6d8fdde19d80c4b17b7d69e4ce58713985dd2572bb66f1ce68009aa12b606bf919588c0f3e045492fc2f4f6de19834a4bdecdc15ca71bc36d5288083af3f393999f3f78b5b4ffc34e453c10a6978dd0a7a4e4c182d334fbff1e2f7a88726aaf933012863ac3928bb17d175d50ccc7cd144dfb3b7a6270fccd64155ddba3db47a4fcb59f155e79f28fcdfcf8f3a8d097c0e37a94c45440c408730c1d8214e90fb96826c35852522b4b3b44ab8859e27c93b5951899c7e48f6e8df82de6a4ecaa5c2d19c8d600b528612bc9e6d108fc6ae976a0003413956f773c81784a9efcc9aac7d420ecfcfc34f13bd8b09d280bb0702b24138d0badbf66c289cc08f7a665b4d0481fd1ca339a9e9ea263b6c9c6737649f2525e030e9cb0e9b08b52eb11e460b1b60fb3d047dcebf020d14ea6787fe095bfccb31db246e7d0598b566250b0bce75c86b30923795b0a67b6adb56d7469ab595083b7208481f9492d6b4be7aef5c923b1df3632665cc45cd4557cba08197881d9aecfd3c9dd95f42a8a7f13a2aa7c8854588350af29e90df7c797091377d2c2e0f2dbd090b89fecaa13db2cd250b8274f712b9d699f01c8756ab7fc08befbfd2891fc9bdcd77ae2495166cdaffece32d42236f1b08bbe25543b9acd442b25679b06b5ea3c94700a1e2a4edf6f35ed810e3d198cdd171d1f28d35126ffe96374b5973e60b11eb830b1b08e2c047361775a37df198885aeeb717eccca50a457dcb55fbfe45a726b50b349b829eea20129f20831ef9e332460dc7be49297722a1f7faffa04953aeaff57e2cb49dfd323e6281abca7dd3f7f6d128d5aabcc2f0ee4c2b81f42e726750e5a96e307f59a2525bea09146b5542f6ac63068a70fda15a1652faa209be59a9500f0530d1811c6aef2de8b674bbf2021e493a0c822ed163ffaa80c2ae891abfadaeb8afeae194521342af0e34f34cb59995648f6de7b1fd55f7513914dfdbb3b199aabeda2dbc2a6c5258fc0ace08bd1f110beddcc121271bc42644390bd82225860a599dffe5e96f189647f377098eb2d0e4269e631de608f9fad81948bae41996142027f0c4e843aa57d0ccb26e44c4562df2cb5e6adae3b6ac498e6c0d55554f77094e9b9e727d5dd5eae698f6a57bc2917d05dd1776663dfea191da4a9238b74867f6199189fe83fd4356d000cd353874ee9c5e094c2c299889ed60452f5cf804a48327c50b5860a0a5d00a20d93a8a103519631c1d085fc4463cb5e5b4109e498470227ca8b7552ee5c7a715c595e29080430f8d10d5d3630b4234048f262009f3ef79d98a3c8215a630c01bd08dfca6f95ab23ef10f95449d11f3d912d8ff32610dc9c9aa6591352c4902f7c6dd2f88698f7fa966e5d903deadce18297e13a9178e69f1567e59121c9c7af112e031272d59b2d3c88dd7f570f645e4f8a296fa61acf2aa7b99b6d47e9a8fdc110019f4a4757dd984bdbf85317eab96e50635e6fd2940863eaa53d719762b9f03746692e0b242e7b09295df4f30c2667096496de5da2d25f71a946c09362326b7e8746c88d513d6f7b6f96ae89bd69536375eb493bc24f5a83baf9b6bc9fcbeff38c1ee7102702f5575c7eb4d6cdcaabfe171f40d805fa71e5d625f8d80e1a5b7f0db4593461bba654c64e005c2c54ad6dbde198a40a3876f1673296cc69eb58b6ae1b2e21553884c0d8764253a31c0dcbf133a5f7049c48e8e76c388c9bc8825d2d4877be39a9cc1f58f57a8fd0be699f5f81192809ee7d1a5721599ba9a9185977297710eac184645002de9540df91336d24ab9e812c57d072640499760f3f42ed3f6dd6300f15738e5a4a1a6fdbce6c43e4bb1065431c21a5f27b51271a67bdece052652823fda074d69ec671293ecddf555f1f6d20ed308ea68d67e2ea7d61cbc47dd296f50b7195f71e41f55628b67e3dcb0a3a4bb4daa54dcef8fc388ac70a66735681c5ae811983521b377de7c58504df4c5ab87f9add57c632c012c91a3c1bd026c88571e');
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 1, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'stored', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1482909343.4620013, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', NULL);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 2, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'salt', 'OS::Heat::RandomString', 'CREATE', 'IN_PROGRESS', 'state changed', 1482909343.6070933, 'stored-salt-imovucijypmm', 1099511627791);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 3, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'salt', 'OS::Heat::RandomString', 'CREATE', 'COMPLETE', 'state changed', 1482909343.6070933, 'stored-salt-imovucijypmm', 1099511627791);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 4, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1482909343.6150126, 'stored-pool-xlckh4fx546m', 1099511627788);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 5, '4a656906-196d-4afe-a419-f052211bc198', 'stored-pool-xlckh4fx546m', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1482909343.6150126, '4a656906-196d-4afe-a419-f052211bc198', NULL);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 6, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'gate', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1482909343.6279764, 'stored-gate-vw652ko6rz3w', 1099511627789);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 7, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1482909343.6279764, 'stored-gate-vw652ko6rz3w', 1099511627789);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 8, '4a656906-196d-4afe-a419-f052211bc198', 'j3i72mqppuyt', 'OS::Heat::None', 'CREATE', 'IN_PROGRESS', 'state changed', 1482909343.6315947, 'stored-pool-xlckh4fx546m-j3i72mqppuyt-mixy7jn2u5h5', 1099511627793);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 9, '4a656906-196d-4afe-a419-f052211bc198', 'j3i72mqppuyt', 'OS::Heat::None', 'CREATE', 'COMPLETE', 'state changed', 1482909343.6315947, '3d7b031a-66a6-4bf4-a5ba-8912d3fefa9b', 1099511627793);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 10, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1482909343.6315947, 'stored-replaced-lt7z5lhuhyw5', 1099511627790);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 11, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1482909343.6315947, 'stored-replaced-lt7z5lhuhyw5', 1099511627790);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 12, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'slow', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1482909343.6563869, 'stored-slow-jikemkw3sioh', 1099511627787);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 13, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'slow', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1482909343.6563869, 'stored-slow-jikemkw3sioh', 1099511627787);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 14, '4a656906-196d-4afe-a419-f052211bc198', 'stored-pool-xlckh4fx546m', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1482909343.6634758, '4a656906-196d-4afe-a419-f052211bc198', NULL);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 15, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'COMPLETE', 'state changed', 1482909343.6634758, '4a656906-196d-4afe-a419-f052211bc198', 1099511627788);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 16, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1482909343.6715856, 'stored-group-inybj5oravsv', 1099511627785);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 17, '607fe7c2-0e39-4992-a323-bc73417e84a7', 'stored-group-inybj5oravsv', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1482909343.6715856, '607fe7c2-0e39-4992-a323-bc73417e84a7', NULL);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 18, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'IN_PROGRESS', 'state changed', 1482909343.6792226, 'stored-grow-gu3o5dhzclyl', 1099511627786);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 19, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'COMPLETE', 'state changed', 1482909343.6792226, '4c79ff2d-a7d8-4c2a-a200-eecfbcd60bc0', 1099511627786);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 20, '607fe7c2-0e39-4992-a323-bc73417e84a7', '0', 'member.yaml', 'CREATE', 'IN_PROGRESS', 'state changed', 1482909343.6825874, 'stored-group-inybj5oravsv-0-zrqakdhq3bdu', 1099511627795);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 21, 'd69874ed-b362-4344-a1f2-929de545dd33', 'stored-group-inybj5oravsv-0-zrqakdhq3bdu', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1482909343.6825874, 'd69874ed-b362-4344-a1f2-929de545dd33', NULL);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 22, 'd69874ed-b362-4344-a1f2-929de545dd33', 'line', 'OS::Heat::Value', 'CREATE', 'IN_PROGRESS', 'state changed', 1482909343.6882105, 'stored-group-inybj5oravsv-0-zrqakdhq3bdu-line-ee6k6kgc4mbo', 1099511627797);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 23, 'd69874ed-b362-4344-a1f2-929de545dd33', 'line', 'OS::Heat::Value', 'CREATE', 'COMPLETE', 'state changed', 1482909343.6882105, 'stored-group-inybj5oravsv-0-zrqakdhq3bdu-line-ee6k6kgc4mbo', 1099511627797);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 24, 'd69874ed-b362-4344-a1f2-929de545dd33', 'stored-group-inybj5oravsv-0-zrqakdhq3bdu', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1482909343.7248352, 'd69874ed-b362-4344-a1f2-929de545dd33', NULL);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 25, '607fe7c2-0e39-4992-a323-bc73417e84a7', '0', 'member.yaml', 'CREATE', 'COMPLETE', 'state changed', 1482909343.7248352, 'd69874ed-b362-4344-a1f2-929de545dd33', 1099511627795);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 26, '607fe7c2-0e39-4992-a323-bc73417e84a7', 'stored-group-inybj5oravsv', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1482909343.740321, '607fe7c2-0e39-4992-a323-bc73417e84a7', NULL);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 27, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'COMPLETE', 'state changed', 1482909343.740321, '607fe7c2-0e39-4992-a323-bc73417e84a7', 1099511627785);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 28, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'stored', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1482909343.7673607, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', NULL);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 29, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'stored', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1482909343.8219051, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', NULL);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 30, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'UPDATE paused until Hook pre-update is cleared', 1482909343.90155, 'stored-gate-vw652ko6rz3w', 1099511627789);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 31, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'Replacing: its type asks for it', 1482909343.9086137, 'stored-replaced-lt7z5lhuhyw5', 1099511627790);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 32, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'COMPLETE', 'state changed', 1482909343.9086137, 'stored-replaced-lt7z5lhuhyw5', 1099511627790);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 33, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1482909343.9086137, 'stored-replaced-p6m6yiwyq7y7', 1099511627814);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 34, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1482909343.9086137, 'stored-replaced-p6m6yiwyq7y7', 1099511627814);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 35, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'pool', 'OS::Heat::AutoScalingGroup', 'UPDATE', 'IN_PROGRESS', 'state changed', 1482909343.9156694, '4a656906-196d-4afe-a419-f052211bc198', 1099511627788);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 36, '4a656906-196d-4afe-a419-f052211bc198', 'stored-pool-xlckh4fx546m', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1482909343.9156694, '4a656906-196d-4afe-a419-f052211bc198', NULL);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 37, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'slow', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'state changed', 1482909343.9278684, 'stored-slow-jikemkw3sioh', 1099511627787);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 38, '4a656906-196d-4afe-a419-f052211bc198', 'stored-pool-xlckh4fx546m', 'OS::Heat::Stack', 'UPDATE', 'COMPLETE', 'Stack UPDATE completed successfully', 1482909343.9407926, '4a656906-196d-4afe-a419-f052211bc198', NULL);
INSERT INTO public.events VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 39, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'pool', 'OS::Heat::AutoScalingGroup', 'UPDATE', 'COMPLETE', 'state changed', 1482909343.9407926, '4a656906-196d-4afe-a419-f052211bc198', 1099511627788);
INSERT INTO public.installation VALUES (1, '\x55110050dd5e4657302434d189c9d838', '\x5b1278286ba479fc341d109e48e655def9ed6a27dc6bc6952f78b7d3222ce6d2aee977a94278c9e6a13b4c579421ba06a855dec5725688ceb4e16df5dc744af75b911df3b41026e0a8024518a7b0983cfd3c3dbcfb879de75960a1fb', 1);
INSERT INTO public.operations VALUES (1099511627776, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3/', 'CREATE', 'user', 'COMPLETE', '', false, '\xbc7731f2f8b4a44f1e5702f608439f5960d76b265149d04b0fc92fcc8caa7a73e2a5924ec0bb021e807c0d2472ee7515624ef27b0cb23ad1e62b21f366618a8fc074bf202df29ad00696851632b3c1a75fab04cf0192d68023cb91bc93b748bdd47e543132e80a44527033a47e10b669aa457247982777117540a436b7f1329aa56d4016000c6a41220f9a4576267a2eb5e8e9f35a79765bef3a26908d2bcde108714726561e6ad73764cb573a772932c5cd1cdbb2589022cba9b0f6f6b45e7a', 1, 3, 1482909343.4620013, 4636509343.462002, 1482909343.7673607);
INSERT INTO public.operations VALUES (1099511627798, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3/', 'UPDATE', 'user', 'IN_PROGRESS', '', false, '\xb34d584ac27fc9329a823565fd94a57bc2d5eed7663338c070a20fcd2ec68ab102155743f67bd6f5875a98a13a8617c138c54168004285c01848421facd2940987345c3261567fc6867eb00d6f3df507fc40e8b31746c17fcc0a9b0900432d64a2a850b74887f6a440883bdba4296f77f139c0b3a81c07332a955d2f374c629f982219134af790ecf5dd7a314db1b85b64f1084eaafcacc3a9d284f7c16877813171f5af9d40fc5881ee5585f60d8b2a6805f0c757465beb1ff535b159ba1870b401fc483d5525cb6a102ae5e17340e950033d776dfa0a93168b72139dc20a78a11e743e37c8ffe8ea4107fea129483a43be2d49c072da9d19f9665e76c8e2cbe7dd1337126f6ba8627c097773d84186674a135c749aa0a024ee0d71abe8121f988e726478a2194948c5c75d1fa9fbf1869dff369196709f58892d680e505fbf9238eea123639320746a606b4d79ff13b21cce723cfe2b6418d4490c0cc26be5a2dcb4125ebbe6607d32093ef74ed0a0d7662e042c4675ccd20d', 1, 1, 1482909343.8219051, 4636509343.821905, NULL);
INSERT INTO public.resources VALUES (1099511627790, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'replaced', 'OS::Heat::TestResource', false, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 2, 0, 0, false, 0, 0, 1482909343.5695593, 1482909343.9002829, 'OS::Heat::TestResource', 'stored-replaced-lt7z5lhuhyw5', NULL, NULL, NULL, 'cb9596794214bc9fcd29b5729c66823a', NULL, NULL, NULL, '\xb157f330a7390aa92df3b50165f50e51a6a9bf070e7f2418ea3ad7de8ec916e9b761155c9c125fe0540482095d3a45c791cc663271a3e745da3edc559ef192946da1a9db6c0003cadf541a608f112280d982c99a92fcf8c483ab7845c364fb69f4d8c1c9e7db16e8bc3a9dd5d44aa264dd522e349d0a6b7381ee3edbc80e7675dedf72ce030af6aa58854b7eb4cd0b8d7c51d61cbe5526edd841f9b08852c158f7b0c2145aa6fe1378ad86e88a1d60d80c631753699cf7008c1472d6bc2c21d5ea6ecef0e0357d35147c0ab1a99fec0eae434ebb4ab681d1cfd8e2f16cc5f3b2fb39028bd82147f5ca6af00413156f1c4f0e19f74cc11ba97b52e1dfec390f46df9324d8ea4d77725aba7f');
INSERT INTO public.resources VALUES (1099511627789, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'gate', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482909343.5695593, NULL, 'OS::Heat::TestResource', 'stored-gate-vw652ko6rz3w', NULL, NULL, NULL, '8c3bebbee5155904ecdb8f93409f1437', NULL, NULL, NULL, '\x0b54526db34c31cf7adea5c6c89426cb40edfd0d36a6fa5bdd63c6590021645eede7f17d05e4df1601dc5c91485d00c5780d3a883fd9e161ee875df84e857b6d9231a214cfdbde4ddbe04aefcfcba673acbaac81358f842c4b836f917b87e0eae538aa65465eec689907c6506525793c345279c79e1dd54568cd8f6f1f7214c063039bafeacf192b17c991450547bad5a7221a662e6bf52d62657d9f5af6464953bc2f7bd99b8aa0083933e14119bf3f4e8e7e265ae5590e76422538b6de97d38848c05c0374f29bc0c90967fbab6559913429c9094fc1deacddd7fc036d8583de6dba52f31a3ee807e64ef1d77033ed390462bdb4286d0cff4f7c5c2840838378f563612142f3b941be5d1d');
INSERT INTO public.resources VALUES (1099511627788, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'pool', 'OS::Heat::AutoScalingGroup', true, true, 'UPDATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 2, 0, 0, false, 0, 0, 1482909343.5695593, 1482909343.889424, 'OS::Heat::AutoScalingGroup', '4a656906-196d-4afe-a419-f052211bc198', NULL, NULL, NULL, '5c6af3ff977c4f6414afdd8019b71348', '62f376603d61d9be40cdbf1c759f72d1', NULL, NULL, '\x482bf80b9395a741e53a2301e3434ca10d5dc7a7532a7e3d715bf7dd48a3fe2dea928287bf4398a35c7cb35add081c1df4b78a8f8f65004cfe6270cd669d09d7d8021846fd742daaf4226845fbfac76933834a54c834108a0d4c2493791413fb5cde558558312276fa726bf192214157b2635e2aee53677887ef70a16c5e5ecf1f7950251f664568e69c245d18ba1f13338861d9d18f16b036637738824b5088d7e6d97d15055edbe0b682caaa6f4f01e922da8029de33cb8daf0b06fdfaef4341f1c4c77018e65f9d9ba14f0ba741df02ec86e4833532aea6cd6da6c567');
INSERT INTO public.resources VALUES (1099511627786, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'grow', 'OS::Heat::ScalingPolicy', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627788":2}', 1, 0, 0, false, 0, 0, 1482909343.5695593, NULL, 'OS::Heat::ScalingPolicy', '4c79ff2d-a7d8-4c2a-a200-eecfbcd60bc0', NULL, NULL, NULL, '57c8cc85bdddec31e98c190d4af2f42c', NULL, NULL, NULL, '\xb2c0470cf9062894768d06f49879141de46c4503bb29956e1b100078494162deb50ba7df1b126641c1bccd377452be13d5411b2f2db74c797573e9b09a24734bfa93087fa75b804c6bb73273c704f7f43563aee688082938533cefe7be29899113f2eee83ca0d04faf1443c4dd6720ef23ee56559ffdccc068baa7efedeea768fdcc6c69dfc62268c222c450c882191b7424e112019ecba501f40d8813b8f600ea8fdba75670ca006275c961d8e89783932627b94763403cd7bba96219954f071fd4ff33c57fb19d3b1613c542311301f27a5214784da09ae742e333ec01ebb45daa8c8e8211dbe989758c57320644415266bce187957538fbd66af477a35fafb74a2c21c742bbe227049563449baed05a7cb036fcb2d8e3f2ec20f9a63585537e31774ddb74836f2e15f17bf1ce9307af4639060515df70622f3f07ae8c460c152340c017937c69108812d06515437acf22720878f7f9a0016ec1a1828d69e768b4d1a099e5248b310a49dcf047a5ed949c5339fdca9609bca0883b18b515192637548bf4772a677e9f3714a4ba4d155adb79b7320b70cc42e56177c4dbba3a834a011c91e34f37588bdff2bddeabe504a8a37e69c6469b4aa26c32086e674807f804431843cab9ad4d4393cf1ea6cba69d00f7b91ce87608ee2c7c028229489c3a294d686162ba554a440968d1c6df12a6debe64d08c6e07b0b6864c5c3ebd724aff29214a453301af2b4f5da991fc254b4388a920f2bf484c1df7021f99237fcc537ddb0cc4cc');
INSERT INTO public.resources VALUES (1099511627793, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '4a656906-196d-4afe-a419-f052211bc198', 'j3i72mqppuyt', 'OS::Heat::None', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482909343.611359, NULL, 'OS::Heat::None', '3d7b031a-66a6-4bf4-a5ba-8912d3fefa9b', NULL, NULL, NULL, '2d009e714760ac2bc7ca4fbf31553990', NULL, NULL, NULL, '\x6952b4b9af81db9cb1e2309f5639d345269d0357c8b35d6c5f0764860290');
INSERT INTO public.resources VALUES (1099511627787, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'slow', 'OS::Heat::TestResource', true, false, 'UPDATE', 'IN_PROGRESS', 'state changed', 'Delete', false, '{"1099511627790":1,"1099511627814":1}', 1, 0, 0, false, 0, 0, 1482909343.5695593, 1482909343.92574, 'OS::Heat::TestResource', 'stored-slow-jikemkw3sioh', NULL, NULL, 1099511627805, '6a33143b8b72e2b559fd035663415195', NULL, NULL, NULL, '\xb550e445a71e2949ede904ce77293813aebe2396aebdc53917c63b554cca99b1cb2fcb173213d6e1109848d260905f598992dd67a986fc9ece58a781d4bc899ed837e17f771aac9faf84c75327da1e074fe05134d71645749782b8758db3b2b6a1146b41308d9eedb577dc26570ae44164322c32d30e0f8b0a09d3f6b36fadddb649f338fb3b7d0a71588152c0d97601d3457e29f81f4e58275f9d55ed7144a0ce1006339892a0d26b11d3487b6d6089519c4193e0e70105d1333246bbc7712706d6be58196b70b63ff528b5924197f848b1a1726cbc38e44bb478aa877d5becab0e6b5fdbe4027b8bebf4c9fa457766ae5ce8a056d4fb9caa0fb6c632086cb405d2f532bee5e67fd3cad361b7e62e6b7f2eee64ad04b2e87df60b199d57dc7f076eeef7e4ec11b1f8d3ebf68d595b39');
INSERT INTO public.resources VALUES (1099511627791, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'salt', 'OS::Heat::RandomString', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482909343.5695593, NULL, 'OS::Heat::RandomString', 'stored-salt-imovucijypmm', 'd7bd5e0443afca6d6844ba31378bf69f', NULL, NULL, '8b1b95308e0b92b2d79c3e61b9a5cc46', NULL, NULL, NULL, '\x9864f8633c47c4517c3f2b3ed47e872eda3aecb061c63318e9d713018ad7a2334a732238cd81d50ff3a01152af506e4bb3fc5db01dcf11de89c48a449d4d1c8a56829623d994dc3548c0d527f215de67d43a6918f4fa3ead372cccd4be84c8efe56d9d680ce5f60b0dde6a1ecb15de53146be2f2f94f17f77a402e7e6d6fc9f0abfa3fac983c5a8ca1bfe01491b9432e8dcc7046dac936120936486151806b311121f68cd75c4c494e90c391e8f3e07aee1c133da63d25a0b309366838e75f23513d2032c8d25dd9d8073db59e08980b384fcff0889d7516314bc6c8bbcb70f8ceb43d3bdc40503d1d95d8e1c8497a799a54f1770e3f27aa06d7a25cac67a81415f0924e02b6e4c4edcc87fa220feb4e82a5a0028f3c815527179102d80aec2f6ab2a73eaf');
INSERT INTO public.resources VALUES (1099511627785, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'group', 'OS::Heat::ResourceGroup', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627789":1,"1099511627787":1}', 1, 0, 0, false, 0, 0, 1482909343.5695593, NULL, 'OS::Heat::ResourceGroup', '607fe7c2-0e39-4992-a323-bc73417e84a7', NULL, NULL, NULL, 'cd9e5642984eb6c6caea1fadd37e8d02', '9ed4f6651f3bdbb2d7961b5c77e561cb', NULL, NULL, '\x4cd34e4ea50cd593999b3a4c2bc0f9417b5ab2cf86042d839edd796e1720e815771b51b3a6c31af979edc8b817408fea5fe4bcd85f8866db9a19bcec110a4677ccda57904e12e5545ca8b600360194c14b698897c9cd92a8e4b61bb1577d6c3ddb8a3063ca801fe4d270950ab5674492a29e8599039a85728d1e63c61ff45c20b17630d6baed55051a4abde34b221126fbb01c21026c233e10fdb578cfb9a781d2369e0e17e720d807541688dc2696e59cb2984fc1be3f5ccb6157b22aa13fd6d01fc79b8e1b831751fd6dd4585451b4dd3548594543681f5e52aa0c4f9393d5b1eeed2f53b8aae705eff838b75b378fe54384eff03adea02581e52a3c002d1819913a6ed98b17955d41529fdb7d730d');
INSERT INTO public.resources VALUES (1099511627795, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '607fe7c2-0e39-4992-a323-bc73417e84a7', '0', 'member.yaml', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482909343.6691346, NULL, 'template', 'd69874ed-b362-4344-a1f2-929de545dd33', 'b5d024329f08a8224ce89b41fc707631', NULL, NULL, 'fc5aabe477bf0f2c52fd878f925b4bc1', '4a81d4e1cb4a701222c26d60d2828e69', NULL, NULL, '\xd9752e34588aaf01b8e73ba742252942cf597707416a38643dd9f3c56d0463a5dd876b218343c5d609aad4d7166ff7ebacb46c19be3f84ad3763925021f8eab99700cdf2b71076c3c2f206e2d4e5205a960e98af93ee1f8c92dea1799afbcdafa885df78b456898ad20f0be189855675869851429a8e5ec9b2b3cf675951ae9dde9c9349d70f193d67b3a78af4efbc37a6eb6bada8fae7d0a9286215d2211e61e54f32aa7231c7fbdd8be182a370f3142b55f5c25adc8786161528d6731da3b28b87f5f0a29b59081f9fb568fb547c00f72d2e7f8a65');
INSERT INTO public.resources VALUES (1099511627797, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'd69874ed-b362-4344-a1f2-929de545dd33', 'line', 'OS::Heat::Value', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482909343.6790147, NULL, 'OS::Heat::Value', 'stored-group-inybj5oravsv-0-zrqakdhq3bdu-line-ee6k6kgc4mbo', NULL, NULL, NULL, '84279c4c4465bc33cf01025903bbb966', NULL, NULL, NULL, '\xe7c0ee4406f028882a5d1e1add893f8b340d7c0a9feb90d2abd9ffebf6c0068ee8323a3e741e263dd812f6207c9c6f7f38284a71d7ff784198651e50aa747d7101f27a6a355ff4414b0df155e20dc0c0f35ae4d0339582a15d4ca526cb83a7dd4e93eb44e8a3844ba1e3762f0db86fc7b039c904daa80e3bd7837f501fd1a16b20aadf41df7b');
INSERT INTO public.resources VALUES (1099511627814, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'replaced', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482909343.9002829, NULL, 'OS::Heat::TestResource', 'stored-replaced-p6m6yiwyq7y7', NULL, NULL, NULL, '6b546cc3dfebe9d2f4c4b3b45e2cdd6e', NULL, NULL, NULL, '\x0ab5abaf2f6d542129c8ee4fe9cbd44395b248583be72964206b84d067f1fa76a518b2586419eccc4ba38680faa9b70fa0a69d0286d44233b93d40bbfe306de7da82b71ecfee260a0b0fd23403ee1890977118bdc626ce49657363b998204e3e48118b5d892595bded5c4578ed4d2fee5098f626fcdde83dd831ed59e4b6bc09f6f288077f2fcd574c84d636b31da91b8d0e7412f8c70223fcc814045adb65aeb3bdfb9c21a52c61cf48232d333ef3e2fc48d59f60e2a39c480b48311ab01abd4a9e700f9f5081a40fab0fac2333f24d705a63c7c38791665eb528a793476c60c16dd3c8f3a004d7ec733235c826f549eb27988b8585a40f04c7b5488471824004126a740d934bcfab1c3c331f08e5d1427632f9c91e54efa3ec3b7f4169ce');
INSERT INTO public.stacks VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'admin', 'stored', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3/', 0, 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', '36ba5ba855006ec697ecd01dea0df8eb', '\x774a713191134e0e63529ff5a6ea3e3c418bb508f1303d0c108a141d22a4aa3925e675ac88c7c98595f9c8bace35c441526410a42d37dd3d4f4cc817634a99cf55fed797d10fd0e6001550c361ee810b31ecdbca7ffd8541cd82bc9255a449931319035fb8f8bd015d7f07ecca55ce2737ca72d462825cc0c54c15896a37129c21d1e4dea0070d78ebce0c477502a41ed584773428f158ecec76a6a52281169ef6838ac6f39c873224eb8640d0f44d94595d1ce4bc', '', true, 1482909343.4394684, 1099511627798, NULL, NULL, NULL, 'admin', 52560000, NULL, NULL, NULL, 1482909343.8219051, NULL);
INSERT INTO public.stacks VALUES ('4a656906-196d-4afe-a419-f052211bc198', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'admin', 'stored-pool-xlckh4fx546m', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3/4a656906-196d-4afe-a419-f052211bc198/', 1, 'UPDATE', 'COMPLETE', 'Stack UPDATE completed successfully', '36ba5ba855006ec697ecd01dea0df8eb', '\xef7cfbdf4b6f11bc3c969a24571d9769312af1af5233ed4358e12a0e37b43117b046aec60dbdc9a9bff1c8dbf944b468d6c6c751727222039ed3aca185441837ccca50d5b8c0a52686768784c3cd1f658b01b568c79398fbd4434418390f82466cb49fb1000866bb073e4a7cd6cae76dfe1f99bc440f357f8149bada991e0cd5f1e242735b11b9327011e34b01c86f2a6c546e6690b6bb32d2929f1711f2133a6ccc1c452f30', '', true, 1482909343.609588, 1099511627798, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 1099511627788, 'pool', 'admin', 52560000, '{"member":"2d009e714760ac2bc7ca4fbf31553990","reach":"76c7e1c08235cbb9328de574c08c3512","settled":true,"rolling":false,"count":1,"removed":[],"matched":{},"sizes":{"minimum":1,"maximum":2,"desired":null,"cooldown":0},"balancers":[]}', 1, 0, 1482909343.889424, NULL);
INSERT INTO public.stacks VALUES ('d69874ed-b362-4344-a1f2-929de545dd33', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'admin', 'stored-group-inybj5oravsv-0-zrqakdhq3bdu', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3/607fe7c2-0e39-4992-a323-bc73417e84a7/d69874ed-b362-4344-a1f2-929de545dd33/', 2, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', '91863d825f0ad1e18fd0225f87dcdc72', '\x4a14b68dd6d1f2c3bf1de519fbdfee5cf3c92d38a421c246baf24a6e295d1a4e81323dd6f00ba1936b8b6d449666e4adb6b7f4312583c23257e80c029c418912d82876babf11bb28da6cd19bf6ebac66b5437c78ff88d374133dc53e55d97210cd8ee57d957dc816208f3160f3d0a76c4fe40ba7622f1626494021fb1818d8aa0ee918acd797b9c87e29c85fc388820eaab17feb9aa4872551c6397b57c524319fec10d8136c2c744204af8ad2667f4d1995a12dd38e2eea42bb2a9b17166c7b28124a5cd8355134da9341ad414534ef310e787a4c6d51d2c9da11b8fb3378944a09ec62c667d47a8a4841073a68bcaea5c2f78ef92e9b8ec746e379d622ea095e06', '', true, 1482909343.6785748, 1099511627776, '607fe7c2-0e39-4992-a323-bc73417e84a7', 1099511627795, '0', 'admin', 52560000, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('607fe7c2-0e39-4992-a323-bc73417e84a7', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'admin', 'stored-group-inybj5oravsv', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3/607fe7c2-0e39-4992-a323-bc73417e84a7/', 1, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', '91863d825f0ad1e18fd0225f87dcdc72', '\x21874900f27ed08aa2850c71d02a5f472024d83fb5b1d96b76a84c6bcb39aed3a6a3853df93b864dc1665c9efd917c1ff698fc8f8e372b39dabf8f9b9683f830178b4a1e71f337813c01511b6780e950096d1641ccb291e405d580f979193dd85ddad9899271f17708b8c510b35e6a08f7b46ff5e8dbb72d94a14a508dbe5cc68dd74a5297192896c6f320aead232aab195386e105fef1eda36fa11526b3c8613be1501b', '', true, 1482909343.666783, 1099511627776, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 1099511627785, 'group', 'admin', 52560000, '{"member":"fc5aabe477bf0f2c52fd878f925b4bc1","reach":"fd18d98823369bbed02c5931d2c720ae","settled":true,"rolling":false,"count":1,"removed":[],"matched":{},"sizes":null,"balancers":[]}', NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627778, 1099511627776, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627791, '{"definition":"8b1b95308e0b92b2d79c3e61b9a5cc46","new":["salt","OS::Heat::RandomString"]}', 1482909343.5729978, 'vm-11100-a271', NULL, NULL, NULL, NULL, 1099511627777, 1482909343.5729978, 1482909343.6070933, NULL);
INSERT INTO public.tasks VALUES (1099511627784, 1099511627776, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'join', 'done', 0, '[1099511627777]', false, false, false, 2, 0, 0, 1099511627785, '{"definition":"cd9e5642984eb6c6caea1fadd37e8d02","new":["group","OS::Heat::ResourceGroup"]}', 1482909343.7248352, 'vm-11100-a271', NULL, NULL, NULL, NULL, 1099511627794, 1482909343.6563869, 1482909343.740321, NULL);
INSERT INTO public.tasks VALUES (1099511627780, 1099511627776, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627789, '{"definition":"8c3bebbee5155904ecdb8f93409f1437","new":["gate","OS::Heat::TestResource"]}', 1482909343.5729978, 'vm-11100-a271', NULL, NULL, NULL, NULL, 1099511627777, 1482909343.6169643, 1482909343.6279764, NULL);
INSERT INTO public.tasks VALUES (1099511627779, 1099511627776, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'apply', 'done', 0, '[1099511627782]', false, true, false, 1, 0, 0, 1099511627790, '{"definition":"cb9596794214bc9fcd29b5729c66823a","new":["replaced","OS::Heat::TestResource"]}', 1482909343.5729978, 'vm-11100-a271', NULL, NULL, NULL, NULL, 1099511627777, 1482909343.6274838, 1482909343.6315947, NULL);
INSERT INTO public.tasks VALUES (1099511627782, 1099511627776, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627787, '{"definition":"6a33143b8b72e2b559fd035663415195","new":["slow","OS::Heat::TestResource"]}', 1482909343.6315947, 'vm-11100-a271', NULL, NULL, NULL, NULL, 1099511627779, 1482909343.6315947, 1482909343.6563869, NULL);
INSERT INTO public.tasks VALUES (1099511627781, 1099511627776, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'join', 'done', 0, '[1099511627783]', false, false, false, 2, 0, 0, 1099511627788, '{"definition":"9f01452556d19bc9347e92d98be1ac26","new":["pool","OS::Heat::AutoScalingGroup"]}', 1482909343.6315947, 'vm-11100-a271', NULL, NULL, NULL, NULL, 1099511627792, 1482909343.6073482, 1482909343.6634758, NULL);
INSERT INTO public.tasks VALUES (1099511627783, 1099511627776, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627786, '{"definition":"57c8cc85bdddec31e98c190d4af2f42c","new":["grow","OS::Heat::ScalingPolicy"]}', 1482909343.6634758, 'vm-11100-a271', NULL, NULL, NULL, NULL, 1099511627781, 1482909343.6634758, 1482909343.6792226, NULL);
INSERT INTO public.tasks VALUES (1099511627777, 1099511627776, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'join', 'done', 0, '[]', false, false, false, 2, 0, 0, NULL, NULL, 1482909343.740321, 'vm-11100-a271', NULL, NULL, NULL, NULL, 1099511627784, 1482909343.54087, 1482909343.7673607, NULL);
INSERT INTO public.tasks VALUES (1099511627792, 1099511627776, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '4a656906-196d-4afe-a419-f052211bc198', 'apply', 'done', 0, '[1099511627781]', false, true, false, 1, 0, 0, 1099511627793, '{"definition":"2d009e714760ac2bc7ca4fbf31553990","validated":true,"new":["j3i72mqppuyt","OS::Heat::None"]}', 1482909343.6150126, 'vm-11100-a271', NULL, NULL, NULL, NULL, 1099511627781, 1482909343.6150126, 1482909343.6315947, NULL);
INSERT INTO public.tasks VALUES (1099511627796, 1099511627776, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'd69874ed-b362-4344-a1f2-929de545dd33', 'apply', 'done', 0, '[1099511627794]', false, true, false, 1, 0, 0, 1099511627797, '{"definition":"84279c4c4465bc33cf01025903bbb966","new":["line","OS::Heat::Value"]}', 1482909343.6825874, 'vm-11100-a271', NULL, NULL, NULL, NULL, 1099511627794, 1482909343.6825874, 1482909343.6882105, NULL);
INSERT INTO public.tasks VALUES (1099511627794, 1099511627776, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '607fe7c2-0e39-4992-a323-bc73417e84a7', 'join', 'done', 0, '[1099511627784]', false, false, false, 2, 0, 0, 1099511627795, '{"definition":"fc5aabe477bf0f2c52fd878f925b4bc1","validated":true,"new":["0","member.yaml"]}', 1482909343.6882105, 'vm-11100-a271', NULL, NULL, NULL, NULL, 1099511627796, 1482909343.6715856, 1482909343.7248352, NULL);
INSERT INTO public.tasks VALUES (1099511627812, 1099511627798, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'tidy', 'waiting', 2, '[1099511627813]', false, false, false, 0, 0, 0, 1099511627787, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627811, 1099511627798, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'tidy', 'waiting', 2, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627789, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627813, 1099511627798, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'tidy', 'waiting', 1, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627790, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627799, 1099511627798, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'join', 'waiting', 2, '[]', false, false, false, 1, 0, 0, NULL, NULL, 1482909343.8219051, 'vm-11100-a271', NULL, NULL, NULL, '\x733aacaf8522915279558b26987b93ce74ce0c3821dd92fb363d560177f29b89219f63a8ab8e14bf56c52a93d1f7661815dad2f48730c7c4916be5a8623296d787d13f1af18426ef0b542220', NULL, 1482909343.8360586, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627809, 1099511627798, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'tidy', 'waiting', 1, '[1099511627811,1099511627812]', false, false, false, 0, 0, 0, 1099511627785, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627807, 1099511627798, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'apply', 'waiting', 2, '[1099511627809]', false, false, false, 0, 0, 0, 1099511627785, '{"definition":"76676f68cc3111d5e5b5567daa724132"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627800, 1099511627798, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'apply', 'done', 0, '[1099511627804]', false, false, false, 1, 0, 0, 1099511627791, '{"definition":"8b1b95308e0b92b2d79c3e61b9a5cc46"}', 1482909343.8574274, 'vm-11100-a271', NULL, NULL, NULL, NULL, 1099511627799, 1482909343.8574274, 1482909343.8672025, NULL);
INSERT INTO public.tasks VALUES (1099511627804, 1099511627798, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'tidy', 'done', 0, '[1099511627799]', false, false, false, 1, 0, 0, 1099511627791, NULL, 1482909343.8672025, 'vm-11100-a271', NULL, NULL, NULL, NULL, 1099511627800, 1482909343.8672025, 1482909343.8789983, NULL);
INSERT INTO public.tasks VALUES (1099511627802, 1099511627798, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'apply', 'parked', 0, '[1099511627807,1099511627811]', false, false, false, 1, 0, 0, 1099511627789, '{"definition":"7e0bebd0f48b82d54f1a11a3769db67b"}', NULL, 'vm-11100-a271', NULL, 'pre-update', NULL, '\x9ebe528306fd5f2a9a620cadeebd43e52aefb86f87503e6e7b9565463d746f65bb41bf0b573bbc32bb4017', 1099511627799, 1482909343.8871224, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627801, 1099511627798, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'apply', 'done', 0, '[1099511627805,1099511627813]', false, true, false, 1, 0, 0, 1099511627814, '{"definition":"6b546cc3dfebe9d2f4c4b3b45e2cdd6e"}', 1482909343.8574274, 'vm-11100-a271', NULL, NULL, NULL, NULL, 1099511627799, 1482909343.891321, 1482909343.9086137, NULL);
INSERT INTO public.tasks VALUES (1099511627805, 1099511627798, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'apply', 'running', 0, '[1099511627807,1099511627812]', false, true, false, 1, 0, 0, 1099511627787, '{"definition":"6a33143b8b72e2b559fd035663415195"}', 1482909343.9086137, 'vm-11100-a271', NULL, NULL, NULL, '\x4f226ab8e5e2191671e933b04301795d86d459ce923783ae59583f2428c8d526a6f61f16c47d8ba13dfe1f75e7ec16dec0a090024de1fedbe49d551f86d75efdc81c1d172d401cb9ca39362fa75ee594e77861841e8cbad3e750eb8df0c85e7ce53fb30ac3fe167e34fea9b40c08eac6a42fcc62395d3ad191eea0b955f72a267a790388e8ee6410183554f3e5890f8c66892b08e4f9ba8de5cd9d06276e175f0b4fd8ebc96355006ca368edae19d5654b79414d82c4cc4ff8534d72c3fb802e52d7c62e9fd059d7833bd3b238622af5c041d348bd2d1dbd485f377aba852bb0d20e247dcce7a71ffca2e39d6eb1f1ad7df4aad63e1a013a3917d6c624e48fdaeb28e9ac9e5df0adc628a2d2e2af198f6eb87f2f9915eb533e09857c0e8ee55b582036122d187048ed6ff78e67d11df197bc7b6152ea99c79f614fa2848b55281ef17a1f5d5059bfc516aa6a2472a83e88691d3cb66f5044a9e2a0b4edbbdf4bd5b0ab52c5d06ffc5d37e44fed2bfd481156b094a0d208a1d7b28b9a4f2f863c8ede825ac2b6b41574fb8e441b85b8310800d6952bdd1da4585b04bfd1a301d0bc8a917c690e16450ef41eca97c843732d99c8f9e7c287f9448b21d40aa4cb917ad2dcb8af8501011140207c8731d152dc82634ace23c6180bfba368a38fbc0c4cc34cd23bdc958edfba7fd7401f25915714571626ff5e3053ad473035cf9c381c396520212caa90ba2ffef584d2d9910f76760ef05bfe47cd1a3634dd282f84131915d3f72c9d93b8dba4fa670ac0b66bc3b34f8ab789fc81678972eb0eca6d7771d800b84d91cb5cfdba03eed7ee1b8aefd6e4ae3991dedb246de3a7ba683e0979c306973bddc05a60fd4ec3107707155cf6e0e7b854bcdc1b98205c2a8659886d053d91f08b5b5da720811c9523dade541b3afeb887877ace56b09b915b0d46bcfcb8adf29cb5d9d9b7eb799cb92b80c24764656657b62caff0fc99ddcf00236bbf7eccb7935d1535a673bc2b5465c4bf36e4fad5a465809409eeefdef544c1b7b3b46980e175b114dd2c03a7c5849c2847b6d420caabe493c93bdf96a76302f87e03affe391cc4f2018b28fc5c8bfd44dee45917a5ea4e0d40f479', 1099511627801, 1482909343.9086137, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627803, 1099511627798, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'join', 'done', 0, '[1099511627806,1099511627810]', false, false, false, 2, 0, 0, 1099511627788, '{"definition":"5c6af3ff977c4f6414afdd8019b71348"}', 1482909343.9364324, 'vm-11100-a271', NULL, NULL, NULL, NULL, 1099511627816, 1482909343.8771412, 1482909343.9407926, NULL);
INSERT INTO public.tasks VALUES (1099511627810, 1099511627798, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'tidy', 'done', 0, '[1099511627799]', false, false, false, 1, 0, 0, 1099511627788, NULL, 1482909343.9503624, 'vm-11100-a271', NULL, NULL, NULL, NULL, 1099511627808, 1482909343.9503624, 1482909343.9538627, NULL);
INSERT INTO public.tasks VALUES (1099511627806, 1099511627798, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'apply', 'done', 0, '[1099511627808]', false, false, false, 1, 0, 0, 1099511627786, '{"definition":"57c8cc85bdddec31e98c190d4af2f42c"}', 1482909343.9407926, 'vm-11100-a271', NULL, NULL, NULL, NULL, 1099511627803, 1482909343.9407926, 1482909343.946439, NULL);
INSERT INTO public.tasks VALUES (1099511627808, 1099511627798, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'tidy', 'done', 0, '[1099511627810]', false, false, false, 1, 0, 0, 1099511627786, NULL, 1482909343.946439, 'vm-11100-a271', NULL, NULL, NULL, NULL, 1099511627806, 1482909343.946439, 1482909343.9503624, NULL);
INSERT INTO public.tasks VALUES (1099511627815, 1099511627798, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '4a656906-196d-4afe-a419-f052211bc198', 'apply', 'done', 0, '[1099511627816]', false, false, false, 1, 0, 0, 1099511627793, '{"definition":"2d009e714760ac2bc7ca4fbf31553990","force":true}', 1482909343.9156694, 'vm-11100-a271', NULL, NULL, NULL, NULL, 1099511627803, 1482909343.9156694, 1482909343.9327788, NULL);
INSERT INTO public.tasks VALUES (1099511627816, 1099511627798, '7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', '4a656906-196d-4afe-a419-f052211bc198', 'tidy', 'done', 0, '[1099511627803]', false, false, false, 1, 0, 0, 1099511627793, NULL, 1482909343.9327788, 'vm-11100-a271', NULL, NULL, NULL, NULL, 1099511627815, 1482909343.9327788, 1482909343.9364324, NULL);
INSERT INTO public.trees VALUES ('7002ec3d-3e71-4d8c-8515-ea6eaab1b1f3', 'admin', 39, 11, 'http://127.0.0.1:53857', NULL, NULL, '91863d825f0ad1e18fd0225f87dcdc72', '\x09840cdcc9194b65fa30181263a95b4879109ba42b1f09e934154b11d52a87b60b023136c389f401e18562ed5c28b382ecbd60613453a9b250f3e886710e9c2b5b4af0ca3ece4a349de682b33b6d7613db9f8a32fc9cfe0ed73af313fcab90755d518825ef1d97bae3b07a843ed66f6285392c06e8c3cc08f7ab078bf6d3c852ebc36c7fb4151ead1d7454bafe8d9bea91b8908f2c702e634ad56bb62f83f59e7d03fff05d23675b4f66b4c349953c57ee50f79ade', NULL, NULL);
INSERT INTO public.workers VALUES ('vm-11100-a271', 'gone', 11100, '', 20000, 0, 0, 1482909343.392284, 0, NULL, NULL);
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
CREATE INDEX tasks_interrupted ON public.tasks USING btree (owner) WHERE (interrupted AND (state = 'running'::text));
CREATE INDEX tasks_listening ON public.tasks USING btree (topic) WHERE (topic IS NOT NULL);
CREATE INDEX tasks_of_operation ON public.tasks USING btree (operation_id);
CREATE INDEX tasks_parked ON public.tasks USING btree (due) WHERE (state = 'parked'::text);
CREATE INDEX tasks_pinned ON public.tasks USING btree (site) WHERE ((state = 'ready'::text) AND (site IS NOT NULL));
CREATE INDEX tasks_ready ON public.tasks USING btree (bulk, due) WHERE (state = 'ready'::text);
CREATE INDEX tasks_running ON public.tasks USING btree (owner) WHERE (state = 'running'::text);
CREATE INDEX trees_to_check ON public.trees USING btree (check_at) WHERE (check_at IS NOT NULL);
