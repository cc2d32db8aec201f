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
INSERT INTO public.alembic_version VALUES ('0002');
INSERT INTO public.blobs VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '3132330ea843bf8cd4294f8259a4a78f', '\xf379e6f2c8df63edb8b0ea392d05a0f19907b245edab0724d7b433dde8e04c24133d2e6cc493dd4f6acf27b6b3bcb0612fa5cfab01f5102b99262aada57d56a4f0475bbf8695cd51298e3277f68ad52f717d0cd928d6aaf1341f5f097951d975037967d2ad143c3eb0b2db08366712c8e57c5a0e2cece00108a36c07274fcf007b7dce8c08a8bc8108e26bcdbfece8495003f6593a462cc2ba83ad3905d6f27fe10a6021b3b0077f1ea1d0603b8a92f9ffbb61035aafd80ed430a3e65d47ec2b4f9dc3c1fb3d09c38844a49ec683e94510b33b198601672711b58d00ae762bb4a85b08fd1b05226f3ac0b11c5cf1fc39754947e01b442e962e9243a2b27be5f3b12d5fbd9358365c17a70b3d7ae93753cfb843540d46aa69a998a35b33c56d8b0f7cd2d50fa54d7c450f7db64e6b169a86e647cebc09827c73b3864bd60cd71adc9b8005153b9fe2431725537564fe4bfa6dc5ae53eda39b9f434e5b76ec4d2db4023336897a77a0a40b6b20832fd05d3aca7a8f27a3b1827dfa1c968615252dd0f1e965a5b952d927b6446f36945407e1a16fcaeb233656196c40554d8e7ee26609905cf20a9d40cbef0bcc991170e8ec25aa6f7d1c0355dfae5c980faee8791806a9802674f1c0ea598364c4c3c8d128af0b3e42d65ed78efdf73292a3beaf1f920813ce90f8027cf324cee63b6a7f0e6881f6ed91cfa23b215ab287c2dcd3f59b4df48aa9aa143f1a9b9904dedd055f284df35f5cbdddd3d942b69c99ffccb14e1b7ba8c1238dccf394dd4e024560e3468db72b6b87924e4f5eb1e8748c28baa2af07494516c19301de411d46d56f306cf8aefa77466b1d3abdeb76af26ebdd6d721dfb2b05ad6b90206d15dbe3962a28cd65a06e8ad0b2676cf2301a78e4220cbc841f92fb030d30424d64850e1e483898691d2c9e976f2fd29b3404442d24db80a71690ab329106cad7feffafce078912c7493a54f764497932984eacad4826599125d9e8a5846f2e9a5b65791008e5900b9fafa7fab4a2a97a7683fdd67f5b18819cc49a7425a754aa57c80a5d3a6cd02b0b2b966d95d7cee053ac6bbad0b0a4e0bc83a98eaeffe9d14340795275264683624effb94414f5a3730a13f2317b7e0c0d9c9739f23dde0fae104ce1d763a478c3ce572c5b2c10f1788a35e3a03ffc51d6dfd26d7d8a4a07b38d456b3ff0629bd5cc8ae52345c7fa661434ff0ffe6a78985cddd81d0257097cc8b148bb1c62cbbbae503abdb24e646a251a926647ac12cb7e178c9c0200d87e416b1c72ff40345a9679c2dd6fc3634804ca9988a30686f0d8d7953569517c1775df68adaff09f9917c042ecbbdbc538f5a258738ca0935201045d12205f0ee9607c562a4d653cb633e28e5c3a06c5b2dc502bae661681e0a07bd24bd607dcd7fd6ce474b023e4374928f60ddf8ee55ca8c50b736fca83521a0096b14f40c679bcecc1f912d9c82bdf101d63b7a85a9fade28018089060e68f585f29e7150a72f7fa0d3458741a7297ab6e30596f2ebee3d8eda92dbc3e14437bcd8015db3548ff9212d80a76d65a56641f3f6f5bd6ff4cb59634c233d93196e8e8ee45c58fc9e3d4b5cd79c2426b91365c022eb21969408645fac07429f31fc76c4aff5a2a7d9c69232e56d2dcf122b8742057f48c908d3dc5186a2bebcacf96592dfa366fe226397d65a66d011a93d23e800b3715258a210799e6bbbfbcb7ab97d697ab3ba3783517d92afaba34108c54007da35a1323cf8b402acef1f4c1189f3b3afb88013465329d4c26c0259640e4504dff18cbc8856d8ecf76868de95f38109e10ad93fefa50d062772556cdca7a5fff728100f91e7ea22354c304a5f250da3ae33111e23d15a26dc9cfd425465cd539b031875e75bd472c4f1cff4b3046cd2805f4cdbc617f870cf4ac588c035e71518c6eec8a4551acdfe1a38be510750b3fc6dcbcfda7ece96e2963dd1e694927b19b32d07d8dcbc97761d0f7d8f925fd830361ceb5d3e67401658c510645fecaa7560cdb99b0fb490170b4a5c0f567e410f8dd8e1ae433a190d47f7589d4bda3b4983feaa16e1cc8f441727740710bdd601509d0b3e3233ae2ef8eba14711e447fe5714c154c631a022af19d12494e1a59c40d7337e9264a8e3841d31db21f40e0403734742736d39df346a2d06bd2dd3c88a37bc4747698cf82');
INSERT INTO public.blobs VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '228a82bd61ef97c0e20cef000dc30ceb', '\x420a6f7a83f668a7005a306c260f30c6e5d9c447983d081ccf1b02ce2311069d026c9d6704a2c20f13dc07e7e95adf7f18c8adc351f5479374d0ecf6bcf902e431f095fb14e6e356b723be1b55ca19dc09e6f7b30e8d94d3176bcdece1a32a30a2e681ae7004ba03f3278ac510ff8ed2e8be95');
INSERT INTO public.blobs VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '96701908df0a7d235b1b1c71002d1bbd', '\x824508b7b8786dba395f55c99fa38d831012c06ffac492a7e9ff7958b16e9d00b822bbad83f3907c3fb0ab18761e1a001205cc5b1718bddab16160b2695bdcc1b0f393faa71e0d9dca05451585fefdc8f285d3468b65dcabebab6156b1a4df1e7783b0bd453460f3395d56ba816d6a9a8c7d5bdadcca6de3bea300ad5e3563e2439d982f0e3847f552ce8c341b');
INSERT INTO public.blobs VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '63c2f79fd831188c84d3a9a4bd32cb88', '\xa3d41e760df2fd8c847b1e052e57f44b0a7bc6a3a64bd38359728bd10f11149f020559fb40b1c87aa94aa32b604d28bbb2e9dd1eba8bdc47ba7f0052fbf6018c963a7b43285c46a26068235f3dedc6e2e9e8b40db1d7d82eea7da937e4cf7feaf38e0ac73882f41a9aee267ff270b2d1d1919c3934d1815e1153f7dc6b996177c089d4575fa53e801fd4bb7cf6b0ac4e78200d8b4466bedf33099a4936a0b04c3fc85b716697f332f9ed828d70c0c98c6e53695649b30ccfb8df3736d8f4fde19dcd7ef9d437b70fe0890d45d06baae9a740eb8f97764c5fdea1f321abe270087e29560851f4f4496e583dbcd6269b824ccc21a68dd1705842fa5e3ed260005c5c7048dcd5b9d4c08b9a478cb499a1c2dba023ffb6f95a6956b3b72450f9bac6116c412b4af17f59ccfd3b8df89e448205b0abb691b4fa5f43a659458223c4813193160ed6c2f1b85a97ab4ada4d68e4834c0728b0ba7e1c877908d6b5069fe28001bd959fdbe53762c4e86c44cd73f353bec2ce8e9173e3da345a0eb1738ad0bbae239f3e8e6c99a1241d00bd1ba7809c55f887f1927ae754230492a8e941df32b9a85e2c15fbc26aa650491c9bdb26170c24490f379de1ed30c0fd24dc0ec4ecab327e7adbc60bdade356f216829b9e92210f5bd64792e72cbcee669cca652e82aafc59e80b126d1be174835a2688981da29c670308eb43b485a3bbf4bbad0a5acd04e988720e88f5955e8a7b6148814c786e56542a384030431805e0c899ec5c996f42de60cc932cab506a62eeb21fa7099e8cfad97b949c7426cb6eae6932fa98e07672d3bb9c7b9b37c202280c25a3af167037e66f9c969a7964f61d702384343d5f9b9dbcb50d9aaceee458df27f5c23aebb4865c0ef8633f8b93aa144d1035e8169553b855485599dc47086e76450ef19221c7a431ced98e3250bb88eb2b71004a4384788e4b35f5c3e6661b9b0344d4a5492b4986607bf2fd0a9f63933758af85e43c4e0bae7f78cb91a26d3a09fe491b72185b1b87cba018d6cce0a03461164244ecff4a2e1f4bef0112113c961c1a1ca62bb736d6dc4a31b40c8fa682726e4754c3f080fefc821c1b0889c3804569d23bd95ccbdb1eae618f0c11dcabf47923aa3bc75091c9be4d900d8ac90a1a4b3ac254e0df657b15c34ed6c16bbf3b3b773c3c62430251076dc16e33db1dee55ef18c43ff8137a7bc80be154111c58e22dcfa8509a12475241220dce2f835c2e0ed7d47593d90164e240a35ed43e6f29a6084b7edc4c0266db53a3fe9cfec0f2bede5f7d4b4f98203e0bf22483b33442be54ebd86faaa8b5c396f9841f9681a2f3cfd748e2a718070fa8250340df458ac078440b2de4b33b900a5626cbb9c324e8f895192171e4b1923751dd6946660758d0795907aa22c1df784e1ff9e550f5dd77b24ce38b86c260ec27a90b56d9507d642d016131d26b44b3c356b1eb9bf9a64286a85071444343e7b0826a5f8826ba09d9bce3aad400e380367cef47dd09ec18f06172d8d00bb385e3f0ab1e1c2eb3a14b3fd70d78d0f8e79b6e0b41da0488c2ca7c8e31577515641c34c4ca4750588bb7468109b76163e856477420f4ffe86a4592d41729e923670ccc7c68bada67b0ac7a9ae33f8913114d92d75b2f367221e7ab7ac3df48fc2eaffe49a89d90b420ecac98dee76b59c74cfa5928a9a12f73766f975284aa1d21d16b05f3e455be769f4786fa719102d320400e637fb40a138186912bc0e07a8903393c55b4a5fba6951098850b9ef8d8d718ac5c9be31d5bb546a179dc1e468cdaf1933bbf366cb423cdc5537454a3d2ac8f2b66db8c85db42428ea027a1985cb79ef579db2d4d912be577fe69c1799c4efcc597de54853eee7bb0c2ca6600cac4af35981d8060401347942373e9c76629de873a163fb9c6a913fa83b4ad75195f4af6087b1d5f2109aa6ab4fd278d067984fcf02cd2af19ca669ef6922b8cbe9524f425eb6af8f3f5a68f421e9d0a7827e63296148cec5af9d6c3d161fbe94abc1944ce4d4d112ad56efb850ce92ae003b520ffa07ae2d95177a897ced4073a926f835eaa18e1868517889211c9eeba186b06736746343aa226ace02d066bb2d30ea577714611e3fb92d2af84a23f1b977e987f04e42caa08b5d2b64b903b9ec56c211ce2bff2799537dc242b5d62de4702fefcfe586f26588f30c2ce2e4001715224fd8a3e671a7068e89a7a08c0845c5702183c3b1ad1a8a6b7d0728aa1d71ce16a3e75fdc118b4b5c0992b793378e25d8ed2529e3');
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 1, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'stored', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1482996026.3836107, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', NULL);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 2, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'salt', 'OS::Heat::RandomString', 'CREATE', 'IN_PROGRESS', 'state changed', 1482996026.620477, 'stored-salt-gf3tkt3edkhk', 1099511627791);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 3, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'salt', 'OS::Heat::RandomString', 'CREATE', 'COMPLETE', 'state changed', 1482996026.620477, 'stored-salt-gf3tkt3edkhk', 1099511627791);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 4, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1482996026.620477, 'stored-replaced-mxqzn2jmwmdw', 1099511627790);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 5, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1482996026.620477, 'stored-replaced-mxqzn2jmwmdw', 1099511627790);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 6, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'gate', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1482996026.620477, 'stored-gate-btftexlzo6vp', 1099511627789);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 7, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1482996026.620477, 'stored-gate-btftexlzo6vp', 1099511627789);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 8, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1482996026.6730187, 'stored-pool-5lxowpczhvmg', 1099511627788);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 9, 'ce16dcff-656b-408f-a8b3-64033a5b352a', 'stored-pool-5lxowpczhvmg', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1482996026.6730187, 'ce16dcff-656b-408f-a8b3-64033a5b352a', NULL);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 10, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'slow', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1482996026.7473643, 'stored-slow-fn7vmy7uo3bx', 1099511627787);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 11, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'slow', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1482996026.7473643, 'stored-slow-fn7vmy7uo3bx', 1099511627787);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 12, 'ce16dcff-656b-408f-a8b3-64033a5b352a', 'ridkmjuqivda', 'OS::Heat::None', 'CREATE', 'IN_PROGRESS', 'state changed', 1482996026.7473643, 'stored-pool-5lxowpczhvmg-ridkmjuqivda-snaqyf2vwrbe', 1099511627793);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 13, 'ce16dcff-656b-408f-a8b3-64033a5b352a', 'ridkmjuqivda', 'OS::Heat::None', 'CREATE', 'COMPLETE', 'state changed', 1482996026.7473643, '166a09fc-d361-477f-a87e-a0797e6b2f4e', 1099511627793);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 14, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1482996026.7755988, 'stored-group-n236kux2nadx', 1099511627785);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 15, 'f2d5018e-4545-423f-a281-902cb014d27e', 'stored-group-n236kux2nadx', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1482996026.7755988, 'f2d5018e-4545-423f-a281-902cb014d27e', NULL);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 16, 'ce16dcff-656b-408f-a8b3-64033a5b352a', 'stored-pool-5lxowpczhvmg', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1482996026.7926195, 'ce16dcff-656b-408f-a8b3-64033a5b352a', NULL);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 17, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'COMPLETE', 'state changed', 1482996026.7926195, 'ce16dcff-656b-408f-a8b3-64033a5b352a', 1099511627788);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 18, 'f2d5018e-4545-423f-a281-902cb014d27e', '0', 'member.yaml', 'CREATE', 'IN_PROGRESS', 'state changed', 1482996026.7926195, 'stored-group-n236kux2nadx-0-ir43l2y2jvki', 1099511627795);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 19, '7ed9a03c-00d0-479f-a394-20cf7cf79f5f', 'stored-group-n236kux2nadx-0-ir43l2y2jvki', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1482996026.7926195, '7ed9a03c-00d0-479f-a394-20cf7cf79f5f', NULL);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 20, '7ed9a03c-00d0-479f-a394-20cf7cf79f5f', 'line', 'OS::Heat::Value', 'CREATE', 'IN_PROGRESS', 'state changed', 1482996026.8670757, 'stored-group-n236kux2nadx-0-ir43l2y2jvki-line-gwo3cmyc7mjm', 1099511627797);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 21, '7ed9a03c-00d0-479f-a394-20cf7cf79f5f', 'line', 'OS::Heat::Value', 'CREATE', 'COMPLETE', 'state changed', 1482996026.8670757, 'stored-group-n236kux2nadx-0-ir43l2y2jvki-line-gwo3cmyc7mjm', 1099511627797);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 22, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'IN_PROGRESS', 'state changed', 1482996026.8810065, 'stored-grow-px4yaxsukuzi', 1099511627786);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 23, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'COMPLETE', 'state changed', 1482996026.8810065, '6c0ad31a-6c30-4468-a0e1-06f7a93e12d8', 1099511627786);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 24, '7ed9a03c-00d0-479f-a394-20cf7cf79f5f', 'stored-group-n236kux2nadx-0-ir43l2y2jvki', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1482996026.8871331, '7ed9a03c-00d0-479f-a394-20cf7cf79f5f', NULL);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 25, 'f2d5018e-4545-423f-a281-902cb014d27e', '0', 'member.yaml', 'CREATE', 'COMPLETE', 'state changed', 1482996026.8871331, '7ed9a03c-00d0-479f-a394-20cf7cf79f5f', 1099511627795);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 26, 'f2d5018e-4545-423f-a281-902cb014d27e', 'stored-group-n236kux2nadx', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1482996026.8997586, 'f2d5018e-4545-423f-a281-902cb014d27e', NULL);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 27, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'COMPLETE', 'state changed', 1482996026.8997586, 'f2d5018e-4545-423f-a281-902cb014d27e', 1099511627785);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 28, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'stored', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1482996026.9117005, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', NULL);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 29, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'stored', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1482996026.9734619, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', NULL);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 30, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'Replacing: its type asks for it', 1482996027.0475917, 'stored-replaced-mxqzn2jmwmdw', 1099511627790);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 31, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'COMPLETE', 'state changed', 1482996027.0475917, 'stored-replaced-mxqzn2jmwmdw', 1099511627790);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 32, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1482996027.0475917, 'stored-replaced-2cgm7na4bjrf', 1099511627814);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 33, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1482996027.0475917, 'stored-replaced-2cgm7na4bjrf', 1099511627814);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 34, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'UPDATE paused until Hook pre-update is cleared', 1482996027.0475917, 'stored-gate-btftexlzo6vp', 1099511627789);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 35, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'pool', 'OS::Heat::AutoScalingGroup', 'UPDATE', 'IN_PROGRESS', 'state changed', 1482996027.0733876, 'ce16dcff-656b-408f-a8b3-64033a5b352a', 1099511627788);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 36, 'ce16dcff-656b-408f-a8b3-64033a5b352a', 'stored-pool-5lxowpczhvmg', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1482996027.0733876, 'ce16dcff-656b-408f-a8b3-64033a5b352a', NULL);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 37, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'slow', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'state changed', 1482996027.0733876, 'stored-slow-fn7vmy7uo3bx', 1099511627787);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 38, 'ce16dcff-656b-408f-a8b3-64033a5b352a', 'stored-pool-5lxowpczhvmg', 'OS::Heat::Stack', 'UPDATE', 'COMPLETE', 'Stack UPDATE completed successfully', 1482996027.1397378, 'ce16dcff-656b-408f-a8b3-64033a5b352a', NULL);
INSERT INTO public.events VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 39, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'pool', 'OS::Heat::AutoScalingGroup', 'UPDATE', 'COMPLETE', 'state changed', 1482996027.1397378, 'ce16dcff-656b-408f-a8b3-64033a5b352a', 1099511627788);
INSERT INTO public.installation VALUES (1, '\x741de091488f811088f0372ebd2e8ccf', '\x54209fbaeb4a5299f0a23edf8614d5719ef6d13c2bb602b28392c851b1db5878b3121e390f233ecc25598df3720b939d95ee217637f24495194632997f38e21bc99133b6cd38dfb5c7985becfb46d68ee8921df60d1b7ac963b96669', 1, NULL);
INSERT INTO public.operations VALUES (1099511627776, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04/', 'CREATE', 'user', 'COMPLETE', '', false, '\xf3e188b87d42675c79e8f8c378d95903b907239f4f2c7e01614548515e6dfa92c4bf2c7e5525111caefd59dd1c9cc058b3734ca303b084203c42322f1bcf2fa4aa0ff344622e55888f8b27180b16679151c87089f3a1701e7714999e7b3124db5a384bd0d270324f300242c4d83b3df630d3f891df7a70e13d9c4ad1c6bf3e076065a6fb3c635272864f9fad4d3f7a0e2c1bbd2cf53383352e467afc1552d262dc6e39ec70deb5fa4845dd8f655244bb9348c46d8550ff6d8219c12821d9c90d7235e473fa12eae5172b4c3ea9ed8199ca645fe226ed5bf16f51f729e44236d591cb985fc06580724b39e9e69df5b605f0aebd0efa04ffea034ad57b27d6050474e511d8ace2e5a2eaf7b42d53', 1, 3, 1482996026.3836107, 4636596026.383611, 1482996026.9117005);
INSERT INTO public.operations VALUES (1099511627798, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04/', 'UPDATE', 'user', 'IN_PROGRESS', '', false, '\x436d910688d08b1ff51c0ce6687241fc088049a80d3e042d154d089e4b31733ea79b626c54560fd916a8ee98e8e53151d1a2661c373ea96666571b5d58f838d7be14152b39864c815bcb08b836953d3abea1a11578b7dd4b917e10df80b60df513dd6048967d76a67e507299d69cbb6a185ea7f6e0f94e4462a2fa68228cae074115e779fc24f320e137a71418c27a97e87e404cf232bb17a5ab0baa785ab98ea99d321078ca0895254fb27389639a06d1370056ba51f9fbdaa02c4d021e8ef1bdee635dcb77962826e1488d7c0f09fbc1734e95890b2bf957527bc42c42f3bc9e5e4e571c7971a46d1e395fed089073da05279eb4dcb997eaf7196aea05d969ad6eebec7bd35e1f0586bbd51508ac0793bb4cb4e744253c456fac12ce4e939f8a72310232854fb6aded0258b9a3bb7f1b14a7dfce47625a93efbc1165ee926e850b2c81804bcdf2b187bf65a68a97536a76dfb93535a9f67456f8cd260f8aff38d2ff44ae9a6103c6194713db6a65a48e188b527d6b5397035153a7f38c5b2cea1e47636c52fa35ec276eed4916f878449e214fbd911e42bc45cbaef3149add7a586585a357aecee342073c164f4288a5fe1109f58703ab00a4dadd1df512e284d2bf598cdd01eb3a3873300fee489f992d7b413823b07afa47069583af3f181fa7067e77a3665050a5113d27ba269bc105f8d2f910e71dbf1ed5b49fea0dd451064c8e5e66158c9e23e43dbe9de2f96db4ce432644677388165b23c103a7ff33f2e4894b', 1, 1, 1482996026.9734619, 4636596026.973462, NULL);
INSERT INTO public.resources VALUES (1099511627790, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'replaced', 'OS::Heat::TestResource', false, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 2, 0, 0, false, 0, 0, 1482996026.535818, 1482996027.0459812, 'OS::Heat::TestResource', 'stored-replaced-mxqzn2jmwmdw', NULL, NULL, NULL, '686c02e0ae83b7f482ba744d83232c2a', NULL, NULL, NULL, '\xf2b40b2cafed74ec1657fd9cb33f06429eb04c8776af4538ae8a804dea15a5cddfd946c30dcdea3ccd423d0c102133d5429fea6c6af6454d010aecb226bda708767e725b5cec858748db38bea662970c0ae91606f0812249574781049abcbe8d765a0fee1adb512a8cc9e5fb4f5b6e164ef62161d0543f872666b20f666dc498ccb15c29accf7baa374b086ba8da757ea415bfd6479d7b22809826af2d2d025042b0ae5d158ca4d70f3a663fd4e7ebe9d28771f7c91249489a54331fdcd36a1cb89ad6e60ca093f888b544a666d0f2f032914a91f9bd07645df1b893ac7980b455afd0da5e7144841b06d34acd89c198ea49dab693fc3173d23c9afa86d72ae8da555ad91ceeeac557f491');
INSERT INTO public.resources VALUES (1099511627786, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'grow', 'OS::Heat::ScalingPolicy', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627788":2}', 1, 0, 0, false, 0, 0, 1482996026.535818, NULL, 'OS::Heat::ScalingPolicy', '6c0ad31a-6c30-4468-a0e1-06f7a93e12d8', NULL, NULL, NULL, '4207ecde67a1d0812cbbf1e8982881c2', NULL, NULL, NULL, '\xa691eda8108842c4aa4e85950b6248b1ab691994bc9bf2c84fc7b4ae7413795ccb55acf0929b53083f9e10258e99c3a95d2fa62ec1f17e740600502484a9289dd54fa5f161ecffe7a942ee92948b8c1911265aacb28dfa8fb34a0af88a1b9436828283318f68dc481f19553c28ce7662154952784565edb6bf3baf6f7b9b2cfae7d77bd8841c0f90edfd6c4726eee70d6c5cdb0428a2821399116b0215ebac6e168269901d4c5417933f30f937ac240c6a622179e8e355059b1fb45c901f31ab95a8cba354a7964a7e0fc50ee5378cbc5c06a50bd48c397ca1e43034c10692d13e26b998caf71d0b446ba93f32eed406372c6c4bc07704a41d9e7fa192af1135ec2af3d60004e0062357415d69f773bfde87bf452d63aff0fbd2a69e2b29899d9b97b6b9d8a0e7d8da9931dd2c3d588a79f4bf0f559f5536c6bf25c930ea01f88ca703f56f7e6290e95f1f3eb4b9c5130ca4f41781b454ab6184e81b5ee8d3c1d71c46273604cbf3c253d8ccb9e037b83bf265848d1fb0b040ea4c9362ea0ccf6c8495c3e787789fc138474c32ef53e4fbf68919e16f5c833ce774b70318f23ed0bd1415f1aebba3bf9381ab15282d5c7fea7b832258035e5d2c1785cb09ecf8ef8addaa669574c0c7da6068e15e84010650d53ca8b7870b9645b4f7681c24714901a68ffae4963b2f1ea3f80f70b996f9b5b24eb400c1c0ec1548ec7c76204b07cc8ebfbede679b025ae83488cb101075a057d1ca710abcb717f1e05a65fdd96b4a2e5c01e7646d');
INSERT INTO public.resources VALUES (1099511627789, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'gate', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482996026.535818, NULL, 'OS::Heat::TestResource', 'stored-gate-btftexlzo6vp', NULL, NULL, NULL, 'a90f2421ecaaf2e302b088197a9907dd', NULL, NULL, NULL, '\x66f91b4aaf0ac8c4c8b4c64fd8f35c9a1f1238ef57c3bf9617e7879bb9034af813afaee930edff6c4c11b16727bbdc98717764712719d653597df52ef9834d802c273282975baf2fd2e1891f3f8576b1be376b0316e71ce5310c2b34a86af0855162e8abf985d94b60e588a85e72561e3fc37521f31e78e2fe1ad3e10ae0734b176d7017861449afb26d00bda3ffd1c09ffd5bf976d236a8465677c61f098bd5476eefc306e8cb04073b586894f34c44a07f5267f1e24d75d2148a16f80b5a1162d3e22edf6a953ef243c52b4fae1311d83ec4e38b49271f74804f46326cd0121caa9dbca08f8605cadd2a5ccb600b35d30c4639d0047ae39fcb66cf7761e5260adb3e74b97ca482b4bc4576');
INSERT INTO public.resources VALUES (1099511627793, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'ce16dcff-656b-408f-a8b3-64033a5b352a', 'ridkmjuqivda', 'OS::Heat::None', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482996026.6173232, NULL, 'OS::Heat::None', '166a09fc-d361-477f-a87e-a0797e6b2f4e', NULL, NULL, NULL, '228a82bd61ef97c0e20cef000dc30ceb', NULL, NULL, NULL, '\xb2ff5b85fde9e0bc9e150373d9e292cdfe100934f9c067d7740452802c0e');
INSERT INTO public.resources VALUES (1099511627788, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'pool', 'OS::Heat::AutoScalingGroup', true, true, 'UPDATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 2, 0, 0, false, 0, 0, 1482996026.535818, 1482996027.04677, 'OS::Heat::AutoScalingGroup', 'ce16dcff-656b-408f-a8b3-64033a5b352a', NULL, NULL, NULL, '9d0819a6018a8d3deceda13beed5a2f1', 'ed207df91b7f0b6fffcf89429dbfab7d', NULL, NULL, '\x8d93944432af18110e76559528618a8e794218cdc00e96e0e3a0eb0315101f970379b3b70b2ce7c5805eacf47264ff43b595d666d45e423d7c2b32f83e6450900bb42a599beefa90aafb06d61b7011357eae0b525094636b8184a7eb8ba14c6aa770c998100e777d63722d60f4abd1415d281529017674f7c6c1aaf202a8090f8e35f78004c4c705567ba97973970a99610052d5d2c6134b9e28d6bcbece20053df3b52d2e6eb211f08f741b3a5ca0065f0223dbeb412ec6c68d27da92fd6205b338a2b12a250878a0c0a442358a82f5d29c5368886214f7f6eb8e0f623c');
INSERT INTO public.resources VALUES (1099511627791, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'salt', 'OS::Heat::RandomString', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482996026.535818, NULL, 'OS::Heat::RandomString', 'stored-salt-gf3tkt3edkhk', 'ce8fe306a19ed40b36e35017792a2917', NULL, NULL, '987a20f1c9b3601c214945c17979c1f8', NULL, NULL, NULL, '\x26f15c3e9dfcec94da342bee5055623482251e100b8861d916a55e3ecb814a909d0582da9c763c6829eea0d3415984477d88f7677f137750dd31598cedfe762b9804e5b9cd8f3f4166f58bd93713d9e958d07524bec384881c9710af3295dfbe8ea2e939028f0fa84584359e08378b21800f4cd96797a147941d84b658c47bd0690fc7bf5751f6eb458cef6b262bf23cb2bffc486019f97a14325d00acc911afa803cb3edce27a6d71bfe3aeae1560b66d52c39c6d6043d70ae8ca75ed293f446b15b4a543722093064ff2bf3be36326298201659c51ebe83accb4272ad43b47cb6ff9a1757437f5e00dd31f4c9c196f2af348a624dd8be8b629e2b068e356c85df3a9657eabb1369dd7dc78d18406ffe6ca845a763203769dcf0fe18bbb0a5be310c5c7f5');
INSERT INTO public.resources VALUES (1099511627785, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'group', 'OS::Heat::ResourceGroup', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627789":1,"1099511627787":1}', 1, 0, 0, false, 0, 0, 1482996026.535818, NULL, 'OS::Heat::ResourceGroup', 'f2d5018e-4545-423f-a281-902cb014d27e', NULL, NULL, NULL, 'df7a190c662014044d0498e9feb5a15f', '53c61cccc67fa8587592d2675ebf3f43', NULL, NULL, '\x3985a9bf1aff27b5df024fb8a71e4dcd2c5d7ad53a75f214ea466b8748da0477200b2943e92308a513d36e25c5b9f1194831288acc0e95f08a580756cef8e15c61133422988d5a8decd6a27d256c7313d9a54e1c6003f4b574cdad1cd94b97bfe5efe1207b79ab0e2ceb8566f09e55663cb767a4504169f4fe1462f2f5f6d00a351c3d50ea06e01efdb5235b2b638b79ada4edf1f6a6c8e66c4afd5407862170358cc5fd0073f73d28c4a51c6f353aa60235a66bf9e08d316628831391b62fe1844ca37551ac023e44e74dbd9cf838bb70f8ef9fade8d01490b0e080ca5244e81937913c37f3db80773cd0394d5cc2c45c8a880d974ab8fdc80a402ea32f71c9db1df6beb8eb518eaac8b3da52dbb0e6');
INSERT INTO public.resources VALUES (1099511627795, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'f2d5018e-4545-423f-a281-902cb014d27e', '0', 'member.yaml', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482996026.771903, NULL, 'template', '7ed9a03c-00d0-479f-a394-20cf7cf79f5f', 'a33ed8e99a86b8090a13833631b0bca9', NULL, NULL, '96701908df0a7d235b1b1c71002d1bbd', '5da75b55011867a8d57f668c79c50f14', NULL, NULL, '\xedda366b33a4448c32cf27540454dc9668995003e9c4ac9c39eec55ce9a3b2626ff1dbe8f89fdec147f6f8ed7cd743435ae527aa75db3709c59093eab1ca61ac9f67c08b2ab667e8c45f088c5cf8c1676466b838793bf63d2617fe20c1561512b0ef603cc2fed1ac9d265295e6b6278487f85d44e4c607b151ed89998fc14998537b878e67acf2c65f06946c91bdf60492d5cfa0f1bd005a3c7eeaa58dd4d0f65a795abd8a24b7594c7856426b20d6bb78a5447e02a45f8162d949aebab40ca192d8a432337d92a4745ed97ed6784974ba431f97c043');
INSERT INTO public.resources VALUES (1099511627787, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'slow', 'OS::Heat::TestResource', true, false, 'UPDATE', 'IN_PROGRESS', 'state changed', 'Delete', false, '{"1099511627790":1,"1099511627814":1}', 1, 0, 0, false, 0, 0, 1482996026.535818, 1482996027.0682242, 'OS::Heat::TestResource', 'stored-slow-fn7vmy7uo3bx', NULL, NULL, 1099511627805, '30f9bb1e9b1c30403d0749f1fe4a0307', NULL, NULL, NULL, '\xf75bd468919bb742d0459d65f7a8d4029c701af0163daf4e96a74482a904800768799cfa97b935141a6ed0dc38c7b4b9c115a684e5641998ad95c49f3f8ac63a9c278db3aef6629dabceee3118d74aeecfaef8e74429958420a6c3adb860d0b78933e31f24f24cc6254d8d8fd7531eccb1114f9bb5a36e26d3477d73093855636d76fdfae3a4c728e2c0e2c3c4a321e1f36dc01f1c2a05dbdc1caac7df529727260da97ed96acf5655c1ec0dbc88800ede8564c089e343c0c36ff9575a76b5d47403835490169f55f68a6f13e34847d1e0abc000e53a8c50e6abbc9d342bb0d486e34ad65423d2a6c564b3e9e71e410fd1835bc8df81d744d64282d722ea664090bcf908e78db89e8c328d7ad7ead2e985c8ba36c979d9c155fb946890351fa8af74d85d90e7a1d3f5cc26ba1e1e056d');
INSERT INTO public.resources VALUES (1099511627797, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '7ed9a03c-00d0-479f-a394-20cf7cf79f5f', 'line', 'OS::Heat::Value', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482996026.786507, NULL, 'OS::Heat::Value', 'stored-group-n236kux2nadx-0-ir43l2y2jvki-line-gwo3cmyc7mjm', NULL, NULL, NULL, '47599de33b1509b8019604963b10668d', NULL, NULL, NULL, '\xc9af323db7a1da08703e4a3829ff3b022c21790f7b38843f15c209f9c5518a15ead276f59ccd5eb2d4e07226c59fd4c1dd30b78462a089bd569c9759a78148c68b91316587b589f319e90d236d7f2ba6c32f634caf6ef080496bac4f5436b95a022c7fab286cc72d32396bb95c0aa60fe7d6ad2c73ae2a03f1e9b785543928dabc41bedf7659');
INSERT INTO public.resources VALUES (1099511627814, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'replaced', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482996027.0459812, NULL, 'OS::Heat::TestResource', 'stored-replaced-2cgm7na4bjrf', NULL, NULL, NULL, '67fec1acbe3ab08e11e8e5d78d7479ab', NULL, NULL, NULL, '\x05b414eaa34b738377229c10273886c144c06f7b69954d0cfd86d278dea05f32f20f25cca62e0802c2ef833403c924dad61c5f5a2b2721460b6445974e8ddf473fc710c98fd7761a2a3a1dffd16bff7594d1e143c28e872ed1f11a95c023b85bf6e1088071577572b6aa658a5df031497e94c95155c98e97ec8e540b34702f4a9bbac2c09d895eea99176201362f4f37dbccd76cfc5d3a04c64237d35f2e243e08b50fc031bb589b3175a2f64aef616edaaab98086fbe73396bda6286eef5bdc9a3ebfd9748e941db2a9a244d5cf940bc9e59ff651a9156c76be6723aa869e3e736991db51c950472b01fec8cc3fe21944b573fb97d9548453ffffd015c222610fff82091313380ea48d47a11877b6320af7faf1824c172c1a1f9bf8aa0628');
INSERT INTO public.stacks VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'admin', 'stored', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04/', 0, 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', '63c2f79fd831188c84d3a9a4bd32cb88', '\x336c60c2164b158b18f33d5ff3fbfb2a4f719c5662e8c98a80b75d75bcad5066f700dcdd3a815ce0cff0696b68641971d346f4c65e7771df50dbbf189a6f033df148d30ea6e5232709003ee495e104513bbee1f8bf7e5565521def191c40f30d2c33e1fc1372276da104e2213f5dba7d019f6443b23a6234647142df3c83e58ca5868e2b2a744828b42830fa06efbd78b986f27b723e692c2bbfd98e08b2923ad6fead30e5c321e6eaa37e847295a5a49235242b14545dbdb8fb83b582851039f7bd457cb57afea3071d143befbe25538fb72e02af7e875eb3c62b9a15d255e96ebc23d3785998229db19293fe5327dedbf847979df96983b795021316cfbf1f87e6b73a1fa7684e70c6b9fae9e58522b4c3ec', '', true, 1482996026.3359725, 1099511627798, NULL, NULL, NULL, 'admin', 52560000, NULL, NULL, NULL, 1482996026.9734619, NULL);
INSERT INTO public.stacks VALUES ('7ed9a03c-00d0-479f-a394-20cf7cf79f5f', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'admin', 'stored-group-n236kux2nadx-0-ir43l2y2jvki', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04/f2d5018e-4545-423f-a281-902cb014d27e/7ed9a03c-00d0-479f-a394-20cf7cf79f5f/', 2, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', '3132330ea843bf8cd4294f8259a4a78f', '\xc81d591a8d97afb4f2622c0f3f150b26d030415207b217b23a56748c497b41aa7662ad7a0e3458b02ddcf5e6ac9a8c0ea1b613e2919cdbacb4bbfd1d095f1c0d46bfbca615c1ce0530583f7f377243141e9c9c90945a3c8588faf3ee5df6f7caf79aa26c878eede657c6d208323a36c9e51db5c6a304bfa47732349bf9a4cccc6e84aa3724c1811dd0852fe0ba2b9981d3096761ffb82716d8470c0bf9f0ed2d9cf89477f51105f452827fc85a367aa846feb5dcae896d9b3018f5e4c4b5b4399938911955e1fd3dc8e207cf969405a3c18e2b317be8aa92a92ad8b457d297488949b9833e79d5bbe3580a76d0e77395cb903554694b37df71569194a51a900052161084352432fe89d150599ea2415f08fd756957f707db4e7560d894547e93f3789a36893c873b2a', '', true, 1482996026.7859883, 1099511627776, 'f2d5018e-4545-423f-a281-902cb014d27e', 1099511627795, '0', 'admin', 52560000, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('f2d5018e-4545-423f-a281-902cb014d27e', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'admin', 'stored-group-n236kux2nadx', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04/f2d5018e-4545-423f-a281-902cb014d27e/', 1, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', '3132330ea843bf8cd4294f8259a4a78f', '\x43ce822a47a1daae4ab4281f687c65695c213329fb0a851c4bb31a433e524d0507ca90def341737e9ba3a861cfcde6eddea18ef24b6db1c09fc4306b3c8cdc3a42c785c77936fcb6da7e0131d0d49f4de74aaba40b64a28eac960b67873db3ac40bbc5f7dd01b6027dd409e15c5378ec54aa0f50834505efe24e8b38cf1114f2e19c992c9c7a35fbc75ee1783f8ca7ccb760688d0fe7f7796d0f4d7f21837f35cb3798eae3440ef2ee65eae65d712889b80bd728056f86a3a31966033bf760ac24847a507353f7a8b78dd96fc7026e8bd130794c2d469dc230', '', true, 1482996026.7698846, 1099511627776, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 1099511627785, 'group', 'admin', 52560000, '{"member":"96701908df0a7d235b1b1c71002d1bbd","reach":"fd18d98823369bbed02c5931d2c720ae","settled":true,"rolling":false,"count":1,"removed":[],"matched":{},"sizes":null,"balancers":[],"planned_by":1099511627776}', NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('ce16dcff-656b-408f-a8b3-64033a5b352a', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'admin', 'stored-pool-5lxowpczhvmg', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04/ce16dcff-656b-408f-a8b3-64033a5b352a/', 1, 'UPDATE', 'COMPLETE', 'Stack UPDATE completed successfully', '63c2f79fd831188c84d3a9a4bd32cb88', '\xd0de5ac347feb2e63bc59d3453f687dc188919385d07a64878b862a87bcc7cb96e038d833ed7570a4f2d23d55c39163f7f50ba2c30bb4153e67451e550d139b7230720def597ca5bd8f61dfa3ce9f08348a771e04ad7a204732e7f55a9445f67c7f00469b65cdefbe9fa11f364518479335be3ca9eb06efe5eb2302bb05cd9d31cea129a394a7599784875dc573e1380069d2d0a0a6e5c5dae8a363ba500e9a9a37ef649eab546eec79d59c2ee4c3e8d7a5a8b13396891a656e1b51915065c0da3ffac5e650275813b9deb7ca8', '', true, 1482996026.6115274, 1099511627798, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 1099511627788, 'pool', 'admin', 52560000, '{"member":"228a82bd61ef97c0e20cef000dc30ceb","reach":"76c7e1c08235cbb9328de574c08c3512","settled":true,"rolling":false,"count":1,"removed":[],"matched":{},"sizes":{"minimum":1,"maximum":2,"desired":null,"cooldown":0},"balancers":[],"planned_by":null}', 1, 0, 1482996027.04677, NULL);
INSERT INTO public.tasks VALUES (1099511627778, 1099511627776, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627791, '{"definition":"987a20f1c9b3601c214945c17979c1f8","new":["salt","OS::Heat::RandomString"]}', 1482996026.5419636, 'vm-30827-9601', NULL, NULL, NULL, NULL, 1099511627777, 1482996026.5419636, 1482996026.620477, NULL);
INSERT INTO public.tasks VALUES (1099511627784, 1099511627776, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'join', 'done', 0, '[1099511627777]', false, false, false, 2, 0, 0, 1099511627785, '{"definition":"df7a190c662014044d0498e9feb5a15f","new":["group","OS::Heat::ResourceGroup"]}', 1482996026.8871331, 'vm-30827-9601', NULL, NULL, NULL, NULL, 1099511627794, 1482996026.7473643, 1482996026.8997586, NULL);
INSERT INTO public.tasks VALUES (1099511627779, 1099511627776, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'apply', 'done', 0, '[1099511627782]', false, true, false, 1, 0, 0, 1099511627790, '{"definition":"686c02e0ae83b7f482ba744d83232c2a","new":["replaced","OS::Heat::TestResource"]}', 1482996026.5419636, 'vm-30827-9601', NULL, NULL, NULL, NULL, 1099511627777, 1482996026.5922377, 1482996026.620477, NULL);
INSERT INTO public.tasks VALUES (1099511627780, 1099511627776, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627789, '{"definition":"a90f2421ecaaf2e302b088197a9907dd","new":["gate","OS::Heat::TestResource"]}', 1482996026.5419636, 'vm-30827-9601', NULL, NULL, NULL, NULL, 1099511627777, 1482996026.5922377, 1482996026.620477, NULL);
INSERT INTO public.tasks VALUES (1099511627782, 1099511627776, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627787, '{"definition":"30f9bb1e9b1c30403d0749f1fe4a0307","new":["slow","OS::Heat::TestResource"]}', 1482996026.620477, 'vm-30827-9601', NULL, NULL, NULL, NULL, 1099511627779, 1482996026.620477, 1482996026.7473643, NULL);
INSERT INTO public.tasks VALUES (1099511627792, 1099511627776, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'ce16dcff-656b-408f-a8b3-64033a5b352a', 'apply', 'done', 0, '[1099511627781]', false, true, false, 1, 0, 0, 1099511627793, '{"definition":"228a82bd61ef97c0e20cef000dc30ceb","validated":true,"new":["ridkmjuqivda","OS::Heat::None"]}', 1482996026.6730187, 'vm-30827-9601', NULL, NULL, NULL, NULL, 1099511627781, 1482996026.6730187, 1482996026.7473643, NULL);
INSERT INTO public.tasks VALUES (1099511627781, 1099511627776, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'join', 'done', 0, '[1099511627783]', false, false, false, 2, 0, 0, 1099511627788, '{"definition":"5fcf58d4f588795686bdad96a43b1c36","new":["pool","OS::Heat::AutoScalingGroup"]}', 1482996026.7473643, 'vm-30827-9601', NULL, NULL, NULL, NULL, 1099511627792, 1482996026.5922377, 1482996026.7926195, NULL);
INSERT INTO public.tasks VALUES (1099511627783, 1099511627776, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627786, '{"definition":"4207ecde67a1d0812cbbf1e8982881c2","new":["grow","OS::Heat::ScalingPolicy"]}', 1482996026.7926195, 'vm-30827-9601', NULL, NULL, NULL, NULL, 1099511627781, 1482996026.7926195, 1482996026.8810065, NULL);
INSERT INTO public.tasks VALUES (1099511627777, 1099511627776, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'join', 'done', 0, '[]', false, false, false, 2, 0, 0, NULL, NULL, 1482996026.8997586, 'vm-30827-9601', NULL, NULL, NULL, NULL, 1099511627784, 1482996026.4767468, 1482996026.9117005, NULL);
INSERT INTO public.tasks VALUES (1099511627800, 1099511627798, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'apply', 'done', 0, '[1099511627804]', false, false, false, 1, 0, 0, 1099511627791, '{"definition":"987a20f1c9b3601c214945c17979c1f8"}', 1482996027.025, 'vm-30827-9601', NULL, NULL, NULL, NULL, 1099511627799, 1482996027.025, 1482996027.0409284, NULL);
INSERT INTO public.tasks VALUES (1099511627801, 1099511627798, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'apply', 'done', 0, '[1099511627805,1099511627813]', false, true, false, 1, 0, 0, 1099511627814, '{"definition":"67fec1acbe3ab08e11e8e5d78d7479ab"}', 1482996027.025, 'vm-30827-9601', NULL, NULL, NULL, NULL, 1099511627799, 1482996027.0342185, 1482996027.0475917, NULL);
INSERT INTO public.tasks VALUES (1099511627802, 1099511627798, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'apply', 'parked', 0, '[1099511627807,1099511627811]', false, false, false, 1, 0, 0, 1099511627789, '{"definition":"2caccde218c390eed73d70fe233e0465"}', NULL, 'vm-30827-9601', NULL, 'pre-update', NULL, '\x490165612c1d5ee815950f9135ca8120e91eafb32785cfa7b21166f9e301a0ba232d4214e2b23b3a87d7f9', 1099511627799, 1482996027.0342185, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627803, 1099511627798, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'join', 'done', 0, '[1099511627806,1099511627810]', false, false, false, 2, 0, 0, 1099511627788, '{"definition":"9d0819a6018a8d3deceda13beed5a2f1"}', 1482996027.1278303, 'vm-30827-9601', NULL, NULL, NULL, NULL, 1099511627816, 1482996027.0342185, 1482996027.1397378, NULL);
INSERT INTO public.tasks VALUES (1099511627796, 1099511627776, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '7ed9a03c-00d0-479f-a394-20cf7cf79f5f', 'apply', 'done', 0, '[1099511627794]', false, true, false, 1, 0, 0, 1099511627797, '{"definition":"47599de33b1509b8019604963b10668d","new":["line","OS::Heat::Value"]}', 1482996026.7926195, 'vm-30827-9601', NULL, NULL, NULL, NULL, 1099511627794, 1482996026.7926195, 1482996026.8670757, NULL);
INSERT INTO public.tasks VALUES (1099511627794, 1099511627776, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'f2d5018e-4545-423f-a281-902cb014d27e', 'join', 'done', 0, '[1099511627784]', false, false, false, 2, 0, 0, 1099511627795, '{"definition":"96701908df0a7d235b1b1c71002d1bbd","validated":true,"new":["0","member.yaml"]}', 1482996026.8670757, 'vm-30827-9601', NULL, NULL, NULL, NULL, 1099511627796, 1482996026.7755988, 1482996026.8871331, NULL);
INSERT INTO public.tasks VALUES (1099511627815, 1099511627798, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'ce16dcff-656b-408f-a8b3-64033a5b352a', 'apply', 'done', 0, '[1099511627816]', false, false, false, 1, 0, 0, 1099511627793, '{"definition":"228a82bd61ef97c0e20cef000dc30ceb","force":true}', 1482996027.0733876, 'vm-30827-9601', NULL, NULL, NULL, NULL, 1099511627803, 1482996027.0733876, 1482996027.1257057, NULL);
INSERT INTO public.tasks VALUES (1099511627816, 1099511627798, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'ce16dcff-656b-408f-a8b3-64033a5b352a', 'tidy', 'done', 0, '[1099511627803]', false, false, false, 1, 0, 0, 1099511627793, NULL, 1482996027.1257057, 'vm-30827-9601', NULL, NULL, NULL, NULL, 1099511627815, 1482996027.1257057, 1482996027.1278303, NULL);
INSERT INTO public.tasks VALUES (1099511627799, 1099511627798, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'join', 'waiting', 2, '[]', false, false, false, 1, 0, 0, NULL, NULL, 1482996026.9734619, 'vm-30827-9601', NULL, NULL, NULL, '\x77e951d0efaa3bb18e214e624959334a38330232bb5fec4240b094b6864ed6382997263471a4e2d8fb8bc5ac27cba96c292cc46ce4c392e8eb221a97b5a1593cfdd2b62aa633679c946388fa', NULL, 1482996026.9995575, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627812, 1099511627798, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'tidy', 'waiting', 2, '[1099511627813]', false, false, false, 0, 0, 0, 1099511627787, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627811, 1099511627798, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'tidy', 'waiting', 2, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627789, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627809, 1099511627798, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'tidy', 'waiting', 1, '[1099511627811,1099511627812]', false, false, false, 0, 0, 0, 1099511627785, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627807, 1099511627798, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'apply', 'waiting', 2, '[1099511627809]', false, false, false, 0, 0, 0, 1099511627785, '{"definition":"3d3cb955115c280c64f6b5dc2e90d7f7"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627813, 1099511627798, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'tidy', 'waiting', 1, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627790, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627804, 1099511627798, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'tidy', 'done', 0, '[1099511627799]', false, false, false, 1, 0, 0, 1099511627791, NULL, 1482996027.0409284, 'vm-30827-9601', NULL, NULL, NULL, NULL, 1099511627800, 1482996027.0409284, 1482996027.059662, NULL);
INSERT INTO public.tasks VALUES (1099511627805, 1099511627798, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'apply', 'running', 0, '[1099511627807,1099511627812]', false, true, false, 1, 0, 0, 1099511627787, '{"definition":"30f9bb1e9b1c30403d0749f1fe4a0307"}', 1482996027.0475917, 'vm-30827-9601', NULL, NULL, NULL, '\xa0743786e825fa2577ed59fcf7b3fb6bc9be414856f85e5c5c38aad1f5aa63da88a5fdd3fefe9c5e26efbc074182e46844e1cf3b0c982a1ed63f51fa271e4b9bbf3b558f2f061f5177150b8a5244fdfb521a1cabd57fb164182a5c95d028f2cad20f6e523f615c9ebbd4fa0582150b14e863468a3022f5fb892a6fff1be0ddaa8dcf42da7058997b4db706e16cad4b4ada29e05b558770cf4358913d61d0fe947453a1682707367a0fe8bfc60454258f122e3574ae9bbf8440257c5086317b00ca9353af9bfcbda8e4d2e29dc41cea396a5b01c55a8140ba139175f75902bd09dedf9a02704f465f901629a968975ec3f95d77c1e2032be7856f5eb5bfeb54c4a8e0db00016bdf468a217cfcbfbff5c5a7669c6d4077640f64925d18337c3824d43156fd0be2d30420275e71a69c93dda4ebf8d7632650ab0d54d67c8f8e790dc4afa3a77b33367bc039d820d8c61f2874b7667c7bde9f4835e6cf5eb6acf38d66b9c34759d10f5088794fe0882fd107e930e08361119196791e00c67c964d2bbea59dbce4e0c599921a5674a6932b87dda840be0f92a4eaacdaba513a17d6f2330a4dd211b00da2a3dd6d09f4053b4b2cb93e342df18910a5b97e6744946dc5d8f6f08274d95a9d791da2d2cb553bf60bc8c39bce2cdb0e918df970dff311357efc5299480018594d0c7192bd43c29ebafe88be3ede4229f6c9422ffcdfa474d771f0d1a15e9b86f8ab7a2f07575be7f3307f99b88bdd872cb21834f4eb102540e57f46ced69248ab6199549c98f45dd17a3d2e427230a47bcc9a6fc66a2f1019345e95bc5125330a6ec2befdf16d5dc929f283fe50cc49d6d30705726eee45624fdadee2a367a4eabe2b803130893c4d20b19b67eca4c2394e040a74a0483f7bbc09f1693ca6ea97e1901d3b5e42847ad8d4ca92967a83cabac0c08f84e90ec704d5b7b8f98723ebcd01d482abbb769f1c570b3c35aba6cfe12ccd454dd394fa0fecfb6783cbc27359214c2a8bd97f165557b8eb68c31fc9ce1bd1abf97f80ddeaa65191ae9beebb3e0f45b3e54d78a8763c4bab644a68b4ab758fe91c7ae59776f281995040469499717607f11504c987e2b54dbb2867ad65ddde29678c9500ebfd23e9d0ef3833', 1099511627801, 1482996027.0475917, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627810, 1099511627798, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'tidy', 'done', 0, '[1099511627799]', false, false, false, 1, 0, 0, 1099511627788, NULL, 1482996027.1707346, 'vm-30827-9601', NULL, NULL, NULL, NULL, 1099511627808, 1482996027.1707346, 1482996027.1925194, NULL);
INSERT INTO public.tasks VALUES (1099511627806, 1099511627798, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'apply', 'done', 0, '[1099511627808]', false, false, false, 1, 0, 0, 1099511627786, '{"definition":"4207ecde67a1d0812cbbf1e8982881c2"}', 1482996027.1397378, 'vm-30827-9601', NULL, NULL, NULL, NULL, 1099511627803, 1482996027.1397378, 1482996027.1572018, NULL);
INSERT INTO public.tasks VALUES (1099511627808, 1099511627798, '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', '9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'tidy', 'done', 0, '[1099511627810]', false, false, false, 1, 0, 0, 1099511627786, NULL, 1482996027.1572018, 'vm-30827-9601', NULL, NULL, NULL, NULL, 1099511627806, 1482996027.1572018, 1482996027.1707346, NULL);
INSERT INTO public.trees VALUES ('9acfe2b7-f5f0-4ef8-bc49-dddc926e1a04', 'admin', 39, 11, 'http://127.0.0.1:52129', NULL, NULL, '3132330ea843bf8cd4294f8259a4a78f', '\x2365b2387f3f402c95b4fb95ac25594335f81d5fadbf8bcfb0c620c77aaa38ebc335d42324c4c490719529c4929d2103a7b16564c5728baaff4132d9c1967757e244bd1a205af8588e577ed7c5ebdefbf7c104cd76ff93a05ea34b900327076287395836149f2c2f45e4a70a24cb08939f69e09c4845f1f5fe97bac30d363f452fcd88977958d8fbec82c7620dc915a2cb17c9575d7d029bc179f3b8f3c314d9e4775c39564b47fe77708e258bdd37330f593d2b9ad7286941a5dc0ad9cf63c773e30419b08fc88c6ba1c0fded8aaf06436f972b5cb06a3fc1b7a1e1d816eae9cbc83902f4a98ea94e4f462f69f6b1b1ab9aab63ce57408cb3874caf65158650d663ffef31050cfb6ebcf291cc80ed44b86610', NULL, NULL);
INSERT INTO public.workers VALUES ('vm-30827-9601', 'gone', 30827, '', 20000, 0, 0, 1482996026.3037298, 0, NULL, NULL);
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
