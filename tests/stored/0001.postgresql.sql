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
INSERT INTO public.blobs VALUES ('8b750990-727d-4620-920c-53b64e34ee27', '26cfcff73058b374f8c2aa62a8d03f5b', '\x7fd0d17d39ca0acbd927a44ca0d01935f69c690b0264d832cdc3ca8f1274cdb6d6f984bf3ba62f84ae6ef0df5065a5459e64332bbce7ebc41ca348dffbbfbd57bf3c7b6b8cad54ea61c2b8cc20dd40730adca024c066f08d6dc894c25d837f92103fa8ff734687d4c2fab0f5d9ca6aff06c6712c88eddb09a260e8207c82616e54769a2f0334324399e2a7fa47803aaa0b3d2974a7f9b75da56c88d537d64e5fa04666e7df1ccebccff3119746ea0790ecd65cdc0b46fe0f32413b9120e5aaca5916b0d4ea953468817f80256caf9c1f2dbdeef3291952d16499af5b3f956a1d59fa261c80eae8d66e6eeb6407485edca0337f5aa2161363cf77d4a3edff4b62e43b61d7494b4da5fd440c29924083ed159e2dfdcbf65a0a1a621f21dd0fb6350afc716622126dfeec22be0ff9b13b6371bdab39bd94bc3a02800a35c3f82db9405b62a929b3354a4a276f90b12da76690fc7715d98c558b5991acbda4de911ad59891b66590aa157033c2494fbdfbdb7ae68134aa7a81c07ca0268cb11cdfee21263bda35420e12f4ce0e80fed2f228a23dbc3ad6e0004937f5712646cafd8e2d2eb5903940db62150d5099719452c9a3661ec443b74d2e6712a9982d70081da5ec6558bbc35897f3658c9e8c6fb20602f5c449b0ded6411365bb8b475a4ba1047654b164eecbb021aa7adf5561f43edbc68a9b82163dd20ff96ff24edbac6e8a511d5cf6f22c07ddebd9f7315e112b439b90837014220438faf3dad3d392a1fa36700d5fae6a5f206e8082682a3f0dd21e2e70b7370ca28744728a33dbe68c02664b59235f17aa41a46d27009a3114b79e01cb7deff2248157eef5cfc59ff5cfba24c233522db642b59df2e8a24c2afb6770496f86f9fa155bee876847825b8a9a859ab71a05d7c1a14a1d5d335b336886392d3743810801c3d9194c82194bce03fd7af0f2ffe250398c9255c28e87974f689a03cf34c7c6878b4d861e19f0db0d96e31887af51ceb49cc66801c41e47951b9346b4620d6cbaff5f037c1fc9da763e2a0e0d0ef4c6b2db02f23ba5997a635ed1e378d385116539b984cd4feb7ecca44eff751a43fd17f8ca53d57bfbdfb4b5155e0ad2bd63fce653362a9ae631072c0049d9def3181ebdfb741e9b1b72e8019883adce7d7411b14faea393c2927891d4b8bd417ada67ffcf81a45b59887beaa9ac4acb20eb4c744ab30a23c434f42f0e34b5699923a37a6b76e046c1e9dbd260f3fb2734c74eaac80fe84f57bdbe1a2b534f49b08ee31b8396e1d1ec1f0f90696f8a97404a20abf270c68f4dacc93f0bf7553f2a93dc95f8eb2ec899fe9dfc9574fc1d22ab9672f3fc5248da50d31f06608555c2fbd16410fbabd515075d993116074eb2a439b01e2e5a82cd1d290a9802fd7ec9a555a7aad289fcf2e35f3af1601617b05b1bc8c0e314556770e98c169884ed77b16af794e5cabb7b9c1668454ad9234db551477438dead7ea5b4916a06beca8f40dbf1b0b5be4f70b9ce473d91081419a90bdaa07126f0e029a7c3d657fdb00137c871dbf8712f8d258c231e731bf9d73aab4b91aa9c133548cd80b3c57a37bf17ea625dd9dcce62755ebccfc57b7f930f233d900163791bf2df4933a3b2d935acd492f6de325f7562bb9f3ade86c16b80b5964d4cd01e738eb0aa7e7408c57d1eaf920d3577ea197afe0eb9b5afb23ae7280a29e8821c8cf1bb7dffaec4d68ba348fe6a8b1b6bfdead336d72cbfac13cfaf51cf754d3e5dcdb0ea6abc5316fa916bac252118356251a6186460ff002d020b2bc374c534e2aa9fdbeed00a07b0c26f1dea952a98faa5c675f1c5f71edf2a907e82263716e6ce066676bec010652bc6488a9573e6050dac7e5c7d5f8f92f77091972bd4c753f6038094958eca2d9fd788150494337f655fbf077039c4d303f180759ae42a5004fed8ca62aaa5352c80f73b26edc41ac9eb5eb7b6dcce8bdfc3c38bb81fddc372b8991f43c743e71d4476b78b8400582164fa2d8bd37144d57741eb542336e62833336ef2b25e45d4028c313f33e2cb8b15f6ad4b5399e66e48c81f7dae0d05386aa5b8b06e57f18b6558e77909318b143aaeed3292c36634eaf504d60a53ceaf711b42a8ccf902383e1c99d414a6ff5085dc5feda3af16271941d3b85f634306ee2b861ea199c3a73a1745fb6d1e37ff3bb1');
INSERT INTO public.blobs VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 'b15074478603edcc2db092c7a29ba794', '\x2e261e5f37cc2b2e2e921e00867de225bb41b3e1d0b7daa802d50a72d31ee8e1d8311ef572a087a1c8ef46c4270801811943cd27d05b78363cf522e1e03c88bb434b0380b4c815c7b494d0f1cb4e7a6498521b5097a5e128a4d3a7f93af7ccaed05f9e8645817241f47593d2c6a3ea11ae3115');
INSERT INTO public.blobs VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 'bd9d788cb8f2d440bf550b64e18d08d0', '\xb23c893320ddeefe13354088913e80c665ece748dc93991a7f0e5f9e2c3c7bfe8fbcffd1f78cfa7e01c799ca533d21985668f47e4a2d42d3a8964846f068cff1d00741df42d20d25f054f436c489da51496dd205d9de91d1a89a2fbfb442f07a85740ddc808b2f7cd936e5a54474cb6c91a9eaf7caf18c73fb827db26563ad4bf1d03fea02f155e45f574257f6');
INSERT INTO public.blobs VALUES ('8b750990-727d-4620-920c-53b64e34ee27', '3b615360b0eeaa7d546fdee06aeb397c', '\xba8c9b6a9262adb5cc8cf74c5b13a344d81d0e42e8dac718c9ca9b32317a5c551c759b29839dfe317eee9224c9543dafd6b2343112d1948721248df77e1820bfe04c19127577b0fd534abba6ffbfbe857a0fb7ff119ae36ac240dd8e0c498a8e21025b1c724367887a0f7a4bfba4d6a5da4464af88af59b757e6c1859a9f2b96e68ec7563cb329a3670382fb69fc63875416143eeb413738ae2152749a3000000b029ce579756be63ba81afc877a73a58c3d83503d9a8bde5b5bd2a47d328683d013a03870ba2d48a6bfd8b9f15e2f21b9096bdca7f663708ed50438ea51949492d809948f795d64976df7e4a9b5bb8d79cc8c46b4a9fe8e0e9971e20fd9d203005cdbea6a192906fe3b9d1e658a9a1cd3fe9a3a15700fb4e059c5d35a6625db0651b6937956fca17dbc6d25c69a50600094057ba19f3f2fff7dc8f882209ce0ec2c844deee865dd08eb9b20446358df236b6274ee7e4377c68e3e026cfdaa67fcd02b7fc29d58870a31f87d8112a1ea1fccb052732b560a8ac06615ca40622d8967740dd978e2dcbae85677a5e1a50bf67a88ce303afa88bac00a0a7bbe0b991fae5a7c07a9348177ac1c9c23ac1e0a18dc92f98288d3e86c2c5968d55153fc8d24d85db897999512aee1067321ea63540236921975fd456f07336e73879f8212fb3c9248cca7b50bed834057cd3eb85cf231cdf78f3d84199059457622c19017e65e4682b7969e561243a4a9f1aba80fb34f8b75b053db92ba7cd69976b086f3310fbadcc91b9df49674c5abfc35734b259684f49d13dbe60f50fec6a6317fe11e1b12aad7a724101ece0e9c070cd8505af067f87c84c7988a34d5166c975c4afe2afafafc54d4d2efc3a946211e32fc0c66a8ca94338473fa71c208016ea89b3590634c5a3c2a61f205156ff24424f1da056b60cd74b31dd45c7ee4a4cc773bdd8f141f9971234d0f3f16509f2007f6861692677e1d3e1872a17343d55cfa747dbeaf294dc97433e905429a65aaa144996f86d35a89c4e0000f03bca3eaf2e4b98243fa81e02b4d3ac9b3e0b91acfd68739897b4727377a551b7b212478f19addce214e712092ba48353f916fea17d756f3456ab7f2573b45b6aa4c8eb0e1c0a1af6191fe9085a2f8bf485c738c38515b385d8f78d989156c3a420399199896b019f6b4ec871608c948b63f461ca0735f423ad24d05cef856aea062888ea9ea2391be5d79f1875252dcf53abf9dcc1be5fbce1f464297d1a63f6eb53613c754a71b0f7f7367439fb85ea2ac72da964238c8e56dc4f121fcda8e070c51bcc2eaa417da8ce9c0a011b8822e132108410e6c7193f4bc4f6661c577cb76f5d3655d6f073799e3bdb84c5bbec8082e02c31f461cd52ba0522823f79e83ce71d2ce3f536b386e65bdb0a8a995497f2170c0f829122f4f29340a129a9ad234fbc0b4bcf1213dc9f1f2a4cec82c0dd24af24aadd3263133cab5297a1dec377790c8de4e8a3d6d4566a073592bcc23a128893e4b77d44756382a5b04f94b630eaef69269ad753bd6c6c6df566e964329fed18bc47cf33d9e1d03c04a15db29ac3c2bc8cc32c61e7492c0950444dc668451f4841bebb4b0a0d1aaa959634a6f9e1b000d7fe227cac59c0fc92217541f42db88dcec654224bdbafe7df5a9e90394e0b05b9ec87e0b68016bf9334b163dfd70a289dbaa45511303a4d170bd76d812e5150dc09b52ed7d6bfbb5ff8a27dbd46e96f7a23eabd094b759bccc5943be327430004b4bcf4305de3438a78134350ac87216a033e63f0ddcc125aac83733c107f5da1038fae079990ad179a0ac01b037e178fbc63a0d824c839a54d018583113abb19c02a74d365829b368b060d9f009656e4ed85d323f94d6e13c8327edf00694e822108419ce302eccafccecbf43af43d20ac1fb67b22d63d7d7a593f8b4db59a9099e06e95e96c8d5122b09ab387b8787603e9128d96ccda2b1e3373752de389ba64c67def65a18877455e79be3e0b74c9bb18201ea35be210c4419172973b18f59de2625f55440ba46c86b5f9b0e40455447fbf8b97e07416ee05fd4137b8e1446e69a84bc6cef571634dacc2ec22ab7e8a32f49299f806aaa2727565fe1186fae224e39a9d168d4a1d94c86d88ddb983d8d7a2c1adad71149eca84a01aecf6a5d658e82c7ac15013861a9d4826da89251162cef79163a29fa7822301c52d79cba035a45bf876f836dcbc9ece59a9917520787f67fd1df81e8965cb84d797ceb64a442684bdeeb90ff9fffc8849e6f176d82664c');
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 1, '8b750990-727d-4620-920c-53b64e34ee27', 'stored', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1482853688.7092404, '8b750990-727d-4620-920c-53b64e34ee27', NULL);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 2, '8b750990-727d-4620-920c-53b64e34ee27', 'salt', 'OS::Heat::RandomString', 'CREATE', 'IN_PROGRESS', 'state changed', 1482853689.376249, 'stored-salt-mxon2j5hjjwk', 1099511627791);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 3, '8b750990-727d-4620-920c-53b64e34ee27', 'salt', 'OS::Heat::RandomString', 'CREATE', 'COMPLETE', 'state changed', 1482853689.376249, 'stored-salt-mxon2j5hjjwk', 1099511627791);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 4, '8b750990-727d-4620-920c-53b64e34ee27', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1482853689.4966004, 'stored-pool-vxllbj57732u', 1099511627788);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 5, '3d16f607-b1b0-4b0a-a418-be4c3943f65d', 'stored-pool-vxllbj57732u', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1482853689.4966004, '3d16f607-b1b0-4b0a-a418-be4c3943f65d', NULL);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 6, '8b750990-727d-4620-920c-53b64e34ee27', 'gate', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1482853689.5939956, 'stored-gate-ekwfdzur3f7c', 1099511627789);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 7, '8b750990-727d-4620-920c-53b64e34ee27', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1482853689.5939956, 'stored-gate-ekwfdzur3f7c', 1099511627789);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 8, '3d16f607-b1b0-4b0a-a418-be4c3943f65d', 'ztcfqmv37ccu', 'OS::Heat::None', 'CREATE', 'IN_PROGRESS', 'state changed', 1482853689.6158981, 'stored-pool-vxllbj57732u-ztcfqmv37ccu-b3juyzmcaawt', 1099511627793);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 9, '3d16f607-b1b0-4b0a-a418-be4c3943f65d', 'ztcfqmv37ccu', 'OS::Heat::None', 'CREATE', 'COMPLETE', 'state changed', 1482853689.6158981, '3f90a03c-c323-4b40-a772-b787d90c544b', 1099511627793);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 10, '8b750990-727d-4620-920c-53b64e34ee27', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1482853689.6158981, 'stored-replaced-2bjh2ruk6xiv', 1099511627790);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 11, '8b750990-727d-4620-920c-53b64e34ee27', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1482853689.6158981, 'stored-replaced-2bjh2ruk6xiv', 1099511627790);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 12, '3d16f607-b1b0-4b0a-a418-be4c3943f65d', 'stored-pool-vxllbj57732u', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1482853689.6858387, '3d16f607-b1b0-4b0a-a418-be4c3943f65d', NULL);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 13, '8b750990-727d-4620-920c-53b64e34ee27', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'COMPLETE', 'state changed', 1482853689.6858387, '3d16f607-b1b0-4b0a-a418-be4c3943f65d', 1099511627788);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 14, '8b750990-727d-4620-920c-53b64e34ee27', 'slow', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1482853689.731159, 'stored-slow-ilmmuft2mcw5', 1099511627787);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 15, '8b750990-727d-4620-920c-53b64e34ee27', 'slow', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1482853689.731159, 'stored-slow-ilmmuft2mcw5', 1099511627787);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 16, '8b750990-727d-4620-920c-53b64e34ee27', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'IN_PROGRESS', 'state changed', 1482853689.7820647, 'stored-grow-z6727kfdftfp', 1099511627786);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 17, '8b750990-727d-4620-920c-53b64e34ee27', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'COMPLETE', 'state changed', 1482853689.7820647, '2b3513c2-5350-4b2d-a8ca-f7dcc39a4a7a', 1099511627786);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 18, '8b750990-727d-4620-920c-53b64e34ee27', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1482853689.8338013, 'stored-group-4wbyua4flijn', 1099511627785);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 19, '549f6634-cdd3-4cdb-a1a9-1a19f5976f67', 'stored-group-4wbyua4flijn', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1482853689.8338013, '549f6634-cdd3-4cdb-a1a9-1a19f5976f67', NULL);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 20, '549f6634-cdd3-4cdb-a1a9-1a19f5976f67', '0', 'member.yaml', 'CREATE', 'IN_PROGRESS', 'state changed', 1482853689.8862476, 'stored-group-4wbyua4flijn-0-szioxdspoinb', 1099511627795);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 21, '24334f61-c60c-4bc7-ad02-bcce2f943a10', 'stored-group-4wbyua4flijn-0-szioxdspoinb', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1482853689.8862476, '24334f61-c60c-4bc7-ad02-bcce2f943a10', NULL);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 22, '24334f61-c60c-4bc7-ad02-bcce2f943a10', 'line', 'OS::Heat::Value', 'CREATE', 'IN_PROGRESS', 'state changed', 1482853689.942675, 'stored-group-4wbyua4flijn-0-szioxdspoinb-line-efsmwfvq7dsv', 1099511627797);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 23, '24334f61-c60c-4bc7-ad02-bcce2f943a10', 'line', 'OS::Heat::Value', 'CREATE', 'COMPLETE', 'state changed', 1482853689.942675, 'stored-group-4wbyua4flijn-0-szioxdspoinb-line-efsmwfvq7dsv', 1099511627797);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 24, '24334f61-c60c-4bc7-ad02-bcce2f943a10', 'stored-group-4wbyua4flijn-0-szioxdspoinb', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1482853689.9671595, '24334f61-c60c-4bc7-ad02-bcce2f943a10', NULL);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 25, '549f6634-cdd3-4cdb-a1a9-1a19f5976f67', '0', 'member.yaml', 'CREATE', 'COMPLETE', 'state changed', 1482853689.9671595, '24334f61-c60c-4bc7-ad02-bcce2f943a10', 1099511627795);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 26, '549f6634-cdd3-4cdb-a1a9-1a19f5976f67', 'stored-group-4wbyua4flijn', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1482853690.0279124, '549f6634-cdd3-4cdb-a1a9-1a19f5976f67', NULL);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 27, '8b750990-727d-4620-920c-53b64e34ee27', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'COMPLETE', 'state changed', 1482853690.0279124, '549f6634-cdd3-4cdb-a1a9-1a19f5976f67', 1099511627785);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 28, '8b750990-727d-4620-920c-53b64e34ee27', 'stored', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1482853690.0886269, '8b750990-727d-4620-920c-53b64e34ee27', NULL);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 29, '8b750990-727d-4620-920c-53b64e34ee27', 'stored', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1482853690.2399378, '8b750990-727d-4620-920c-53b64e34ee27', NULL);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 30, '8b750990-727d-4620-920c-53b64e34ee27', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'UPDATE paused until Hook pre-update is cleared', 1482853690.5159662, 'stored-gate-ekwfdzur3f7c', 1099511627789);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 31, '8b750990-727d-4620-920c-53b64e34ee27', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'Replacing: its type asks for it', 1482853690.5159662, 'stored-replaced-2bjh2ruk6xiv', 1099511627790);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 32, '8b750990-727d-4620-920c-53b64e34ee27', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'COMPLETE', 'state changed', 1482853690.5159662, 'stored-replaced-2bjh2ruk6xiv', 1099511627790);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 33, '8b750990-727d-4620-920c-53b64e34ee27', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1482853690.5159662, 'stored-replaced-ayugl6sokbkb', 1099511627814);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 34, '8b750990-727d-4620-920c-53b64e34ee27', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1482853690.5159662, 'stored-replaced-ayugl6sokbkb', 1099511627814);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 35, '8b750990-727d-4620-920c-53b64e34ee27', 'pool', 'OS::Heat::AutoScalingGroup', 'UPDATE', 'IN_PROGRESS', 'state changed', 1482853690.5620847, '3d16f607-b1b0-4b0a-a418-be4c3943f65d', 1099511627788);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 36, '3d16f607-b1b0-4b0a-a418-be4c3943f65d', 'stored-pool-vxllbj57732u', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1482853690.5620847, '3d16f607-b1b0-4b0a-a418-be4c3943f65d', NULL);
INSERT INTO public.events VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 37, '8b750990-727d-4620-920c-53b64e34ee27', 'slow', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'state changed', 1482853690.6305807, 'stored-slow-ilmmuft2mcw5', 1099511627787);
INSERT INTO public.installation VALUES (1, '\x9ef313722fb6ead5e3cc5e644ae2f2fd', '\x7810675258d974487ad9cbc3d9693e7615b79494b79110d729ef747db281ed943825d35ee0d4d8029e2426b51f88db0bc4345e790517d918bc90ee3a6afbb2bf46f90c61a736110a1d7f545734e4d9a4dfdfd2360fa32e8c306b51d7', 1);
INSERT INTO public.operations VALUES (1099511627776, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27/', 'CREATE', 'user', 'COMPLETE', '', false, '\x64495ce89d2aad1dd9a01cb6d0976a400ac8d4f0ae142371e823d6b3f1835b1f25b7484d8a3d0954ff85b3f4e81d23aa38b7755f0dad7d1cc679608c849a4c8ebccbef1f03139cd742bb5b2b199c3669e7957439b477d18460e780a497b58191f7064444ee799631cbc83f092378c1b7d95cc97c8dfcec8a0a25de60005ea2208f8d3432badf552cf3fd84e90db36f371176b2e58ece4c5d6eaccae828844180694513308551ec2e9c6de73d171c74e1edb1c8beb2b8cea0a82f5da6e80a3c15', 1, 3, 1482853688.7092404, 4636453688.70924, 1482853690.0886269);
INSERT INTO public.operations VALUES (1099511627798, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27/', 'UPDATE', 'user', 'IN_PROGRESS', '', false, '\x3a458fcce0ab7a79b43aa787930ccf7282035b6a8575c9a7b02646791cf043047b52f2ee99fa460a5d2c1c34d472e2e0723c01bff92a003b48ef1216e87339d02ae734848a4835670850a68f637ab1224f46b16a741c80ee60431c8cca3a5281799a25ad0a260280a311fc34a871243f0fe2cd8fda06af1fdf8b5251d19491b5ad0f9aef5781ce68e797448e6a5fcb204e9a5e671ff7e530d93027dc0f61bf8027aee22197c6e71bda74c1d1a28028ab7846804ead0fe0f49d6f04a5ebf6c44a301bf73db2d668c9105d40724f8347d7adcbff1ba41bfcb5e59e7af2e1af8390677aa1a9c0f5d39a10e7877603cca5d7205ba6c2f422c15f76eb6898430a54072a779124055f791213f8e79267b806c848d5006e3f476f8ce66f217d2e6eb6d48348b23a985549c0cc9da41d9d1081d10925597e183860d41c6fc87e72d113e872d4cd5c69df0f5b4fb9a80d70c80fdb0a0b24b1538c1a22283ce87d70dcc02cc4b6afda1ee10d1338d10ca174d39d79310d87d6929f8aee3e1c', 1, 1, 1482853690.2399378, 4636453690.239938, NULL);
INSERT INTO public.resources VALUES (1099511627790, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'replaced', 'OS::Heat::TestResource', false, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 2, 0, 0, false, 0, 0, 1482853689.1527803, 1482853690.482695, 'OS::Heat::TestResource', 'stored-replaced-2bjh2ruk6xiv', NULL, NULL, NULL, '316fb39f7aababd0efe8614541e0c247', NULL, NULL, NULL, '\x7340e0575c0b761ec275853438973b765442f9e8f11011ef598d0d6aa9bd789c61ccc53f92794dd40135f91346214d5e1e5de280ed63736f73bbdfd37442418984ae68ebd06c394a05e46ceb78f265371f6c828725cbf3b54b14a94b48b72dc31a2e9ba894076ad88a6fe0184afab0e88281c177e2bedca6928ab04bea682fedb5733f1d36c2ad834b3e2ad9f0b6d8dd3d8d7194cf7675cb7b9b44f4f1b5fece949c0d95ed03de69e7f0684b1c5959f480e86516cc9e271c53b45348474021478378504e5dc185ba9a844feec5af9c992a9b30931ed67c98b27309434f660e7151a80affd8bec65e50418a29cfa8bc6ef3e45854bf5248d09442b978d06cbbbc0f67880978faa9f63321b6');
INSERT INTO public.resources VALUES (1099511627786, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'grow', 'OS::Heat::ScalingPolicy', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627788":1}', 1, 0, 0, false, 0, 0, 1482853689.1527803, NULL, 'OS::Heat::ScalingPolicy', '2b3513c2-5350-4b2d-a8ca-f7dcc39a4a7a', NULL, NULL, NULL, '30cfda45530bc1c6451538cbdac8bda4', NULL, NULL, NULL, '\xb93e9af7dce8dfd804ed6f90a03794930fdc3f203155eb72893e88b547594ddd8821ae1dc2c0eacd01ab2fec7766191e53ecb7a568af021f668fb7fd1d45881734ea56fc74a189b28c14da0f78cb94f763e698035f13522b42fd292844c662175e6090b83121fde3e950b898152a9f63654b447b1fe1482070f68faa5b0b2d5ab14b11071aac936b7601dc1638ff846ef5602ca2e6a5260a262146efa824d4a8152667726d3d82f47f10b4e8e313e00d62ad28f75935276ff1bf16e8e42d04f0f1a8bc7c048d6b09f03fa144fcadc896988afff60d684aace261e87a49e89d61352b50c99d42b90189faa23d2fd20a86d99084a7c86353a9555550525cd7b787aae7801bbe0ffe94d091fcb1de2b7ad0b8c028d45bbda53a34dc882077c6d46c30916c6e9a462d5addb836c930b3f14d561b95b4499760ea12778df25d192d2123d7a508a8092c38417b43df0428d30eaf1c8d011ac7b204a2cdb24db004a8a9ccb209c3fcdde98b4285052848aa6ebb9c6dac5fbedb55f128b0cb49af5bac4aca36e44ac8f19253ae07752075aeecdcac01bea83d6f76426acfc66340ab8f5487075ddbb9dc7e99e503e110d73351a8d9809999ff98da3fefd1e57d8c2232e34ce6be0a7e9b29fc7d580d1ed2377b77881c4bb6693f10f62e08892ee775a2a53904335f33b205e96aba8265dd740dffc57b0eef22fc91ff41fc25830ff8534b5fb41fa562dae2a81a2277d12b7e7b9fc5d735e7dea1340801794ce956b9b93f0f86b5cf85c05c78');
INSERT INTO public.resources VALUES (1099511627789, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'gate', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482853689.1527803, NULL, 'OS::Heat::TestResource', 'stored-gate-ekwfdzur3f7c', NULL, NULL, NULL, 'd9d4a2fd41904a1a62a9d8b652288713', NULL, NULL, NULL, '\xf28ce207d3e390f6ed96dddf7283614d6db9bacd5d828e42d350173dd3074b5bad3546b3c07a1e9d319cbddfae5a5a72b149508f2be0f0682ab5ba5edb0caeb8fc4a5ed51b2ad200ee703ae1b69cbf3f402771e34041c1d9a5a2b4bab92aaccba813e9bcdf51b1b1751682097c01f94b10ebdf7b282af9eecd6f36690e6eeb2e80214c50811239bfaba56135e5b5717d75d406012c77f31667488ed2debbc0d7dc8fedf983a1366e9be2161f6e59ee16edf6a310abd66dc2f00c47d71fcdf4cad1950d68e96184c164b73b015ad4127afcd0b1a73e5b0c11a6e3edeae72094d3094c43febf61bfcb3956efa97d559aeb67e412ba37aaa5363f3531218be2445e355bcb5669b0c003b0825f55');
INSERT INTO public.resources VALUES (1099511627788, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'pool', 'OS::Heat::AutoScalingGroup', true, true, 'UPDATE', 'IN_PROGRESS', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482853689.1527803, 1482853690.436692, 'OS::Heat::AutoScalingGroup', '3d16f607-b1b0-4b0a-a418-be4c3943f65d', NULL, NULL, 1099511627803, '548fd2c8ca2569dc7a8c2e870b84032b', '9eb33ea6f64ae9b63975be70526e7c67', NULL, NULL, '\xd02598af9bc57cb986a0e5b361abedc453abc3e942189474a4b8bf205c19c65a42fdfd52b1f7ad815535f542ad57aa72f2a0c9daa574940cd10187658efa354fc9f1c999c7a4596aad1b2c121c89e777c41d777fd31808d2cf9a4f4db06dc78e55588fa639fc2bd889ec641fdfea2bb9573954d5ebe661d4336bb4acdf7fffe7ce166817bf25bebf19181ba8a9127a96f18f95983e886419450566900f4967d95f994724030c30f5bd390a458de1ad4b2047bd081945f4b0a3260f6b0b64b5a7afa43fcc9f28e0311b9066ae99081c94c4b91523fd42856c6f7f5be63332');
INSERT INTO public.resources VALUES (1099511627787, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'slow', 'OS::Heat::TestResource', true, false, 'UPDATE', 'IN_PROGRESS', 'state changed', 'Delete', false, '{"1099511627790":1,"1099511627814":1}', 1, 0, 0, false, 0, 0, 1482853689.1527803, 1482853690.569237, 'OS::Heat::TestResource', 'stored-slow-ilmmuft2mcw5', NULL, NULL, 1099511627805, 'a33a57b0cfa3ef0bd31fada0a12a948f', NULL, NULL, NULL, '\x79afb02412f8439bec54a126a08463d5dccf1e91668c011c7bdd931b0923035cfb3bfebc73f27ef4a320ff875412a1968d713cde214d323b7f7c0416763c4cf56a563467dd1bff4dd7c7c90373f709d5746e46cba27ee6330232b427d2f6515c3a0150f19d8dedd4961d31c1d305b8401ed23eb58ec2e752775b39f9c6066ec300f801061332826466e44a13dbf2541088d49fe49c8508421112d45889f0377b09cbd0f05fc0bb1e08b72689226e9a4ef952a0400eaad825ca237dde9349afdb1542c7f9a6a950ab4ed222085e72702498b88f7479e2055a52965f6eb0e5d3a2783020691056b0af36445e645a2714fd6efdfe3f0f28c0ee0913ac606d97709623ed625534131fad61de8ec5915842c33a6aa5b1bd184aad30c2c88ff4b795e9b8fb66b11c09a9a49cd2929e7b7c1cda');
INSERT INTO public.resources VALUES (1099511627793, '8b750990-727d-4620-920c-53b64e34ee27', '3d16f607-b1b0-4b0a-a418-be4c3943f65d', 'ztcfqmv37ccu', 'OS::Heat::None', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482853689.4889069, NULL, 'OS::Heat::None', '3f90a03c-c323-4b40-a772-b787d90c544b', NULL, NULL, NULL, 'b15074478603edcc2db092c7a29ba794', NULL, NULL, NULL, '\xb30fa2f372684cdfb923fea28d0150add1d35a56f22b3d075cfee871e54e');
INSERT INTO public.resources VALUES (1099511627791, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'salt', 'OS::Heat::RandomString', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482853689.1527803, NULL, 'OS::Heat::RandomString', 'stored-salt-mxon2j5hjjwk', '93b00c525a194b8fdbbdaff298a31dc1', NULL, NULL, 'e15c7e8348139526213f14c93ecf0ff0', NULL, NULL, NULL, '\x8b8c2e1fce5e2d0396e037310e178d1080880788ff32b5176761594e7381fc2485fd732750db26e451f61dcd4ebc379b7ef5419cf7ac62cf7f002e2c0427cfb655db401f8be0c2dab95eed8eaaf0ec5a485b2db7b6f0ec2c71a82c90fd53bba057f28cbceb8c1f655c65e03de5c130666b63b7dab40cee73acb8eb661220a9901e08a03baef498c9b15ba75a508a8760722dd5b6a0ab1902bb5c7e51ea87cde78934d29e54376f3f1cdda9bcdde0ce6bc3e8fd43a8984bfc59ff79689de9d882bc9e4641c12482c8590ac1026f58c9581bbe3b4ad971bc998edcbe6aab1e40ae4b9a9cf59e5b34b651e5bd199aff4fb8886533605f2d863bd603ba980e169d66c0324229b4a4139ee17fcbf6f0be6ed9658c849c2e665b2bc47c9f76ff2b7cffa1c41cd9e2');
INSERT INTO public.resources VALUES (1099511627785, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'group', 'OS::Heat::ResourceGroup', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627789":1,"1099511627787":1}', 1, 0, 0, false, 0, 0, 1482853689.1527803, NULL, 'OS::Heat::ResourceGroup', '549f6634-cdd3-4cdb-a1a9-1a19f5976f67', NULL, NULL, NULL, '6e36014d14bd1068692ed52b3805841f', 'f62a469565faa9a72941ac64c7f3ec69', NULL, NULL, '\x5587bcc1bb1eae8d8e16d1ffabd74db1eb1f56dbbc4d99d9252d7d764744c16ffbb811ae6f42d2131197de1346bb52bde812ed594e6a073c737c2e0c02516ff93920f6eed53a0060ed00290353d60b4ab6f75ad7e984d8720f5daa991ca13aa65cf0e59366eac9d675d1fd1a9df3ab61f0d1095a1ff2a4672bb7637bfd3267fbc077827eede1d23d6916c3e465072e95e106687dd02522b8edbab20e9f544717e0746387cf75daa006099c6768a1f01bfaf7a9484f717c5165e3e70fa8d55793c33c0c29981e6d845d82ecfa724200323f2449fc5f597b5aafa03ed8c27ed46ffa8d7527f8f8f978af9c98849d7ad318f31e47f23530ef5251da7eca6706ccd8801ec731767f5298ecfabc7f34095599');
INSERT INTO public.resources VALUES (1099511627797, '8b750990-727d-4620-920c-53b64e34ee27', '24334f61-c60c-4bc7-ad02-bcce2f943a10', 'line', 'OS::Heat::Value', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482853689.8820436, NULL, 'OS::Heat::Value', 'stored-group-4wbyua4flijn-0-szioxdspoinb-line-efsmwfvq7dsv', NULL, NULL, NULL, '5376c3e70f521906bf18cbfeaa30c27b', NULL, NULL, NULL, '\x3627dc80aa92de876004acaeed08b0b62707c8bf7f70bcc46ad2977d7a5d67c384c3407af9e8944b253a53ffc016ee2b2938a05d21423ffdac799045f2fe815f4ba7cbf0d776286f89e3db17f944372ed51c3945bc6bee8d9eb5148f0994bdfa36ccfda9d3910bfad1af241f0fc54d3364fecbd1f31bf5df7de7b14c52e08398b67b31cf1b5e');
INSERT INTO public.resources VALUES (1099511627795, '8b750990-727d-4620-920c-53b64e34ee27', '549f6634-cdd3-4cdb-a1a9-1a19f5976f67', '0', 'member.yaml', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482853689.8135307, NULL, 'template', '24334f61-c60c-4bc7-ad02-bcce2f943a10', '5734e85b86637966530b573b787efd75', NULL, NULL, 'bd9d788cb8f2d440bf550b64e18d08d0', '3987f4ee57c7b69517b4dcee69a5271d', NULL, NULL, '\xf5abc5b665d4cb4ea3270786f7c5dc730f59e16de583216d6f22d3d19bdcb8c1813d4a0c4229df15bac890cc615500d5d8cf4d4b0fc1645a9d0f436ad6b6e2ef5ff9a93753e03299a0c72e05dece3e496d56587f5e4bcb538afa3d511f258ff2893b04b3bd326d1b30f70464c61dc6d88158ed71555e6348c013c3cede380905c2d8359da5b0b87b886bd86c5d65eb67307cda2b03e52158044bf16cce38ddc955fd5a68415c297e144fc447aa6b50a87a52f590b42587573a6cb5eb40954401f2f93df7123c518bb83fbce6c32211e77e0038971c29');
INSERT INTO public.resources VALUES (1099511627814, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'replaced', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482853690.482695, NULL, 'OS::Heat::TestResource', 'stored-replaced-ayugl6sokbkb', NULL, NULL, NULL, '28de6650f44884b72d528f503e3599c0', NULL, NULL, NULL, '\x51f7c347193e36e5af2224ce826ae44575fe39992ac4654dee57afe2d0df3227fd036a39d620ef503dfdd43e1ce4917e5aa1759af0ee45f227b0b015e26e727ff936b72f30e19cb181a4aa1db7c4348ec6a975c6559763ae9597b6c8c0e45fe734470d0c29b31f26f309f9589e8032a00fde5b966c539868613965e47930bb0e2c9bf9c05123ccedcf73214d1fd144d019ea1141c132620ffa3cd20814517c3ce586a3331507822a6dab0c02f0928af46056475c0081cf7806add18c61501c3ad6590234fbd28fabe546d532b7eb4c20f0321f9fb5f7103c07f3c0bdd2cf548ac0591caa87e38d49a2ecc8b63a9529a2c3529af428bbe953466408fb16497bc8b9965e2a9209b04e69018dcf550afcae087eaac407591dfce61f467ac6ec97');
INSERT INTO public.stacks VALUES ('8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'admin', 'stored', '8b750990-727d-4620-920c-53b64e34ee27/', 0, 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', '3b615360b0eeaa7d546fdee06aeb397c', '\x260c21d8cbf967e82e3a8b30e68d96702867959b302404992f8433324798160c39c68d02a5b5f19474d7ad75dc591b43f179b5bee861f9fb6b85d87cff09a613d255e76485d39650160e5f371dd111df3ceac26aef4ef65953fe3be547f0352d4fcc5870af7ee55d4c8fdd3c5d399f40bcddd6727ebee47be2d7231692fca274d0bc74ffd64a549611376da8be36c4121e31fb899d08ff4328d86fb10249912ae91e2029b7024963bc15638655464493d22cbbe327', '', true, 1482853688.6780918, 1099511627798, NULL, NULL, NULL, 'admin', 52560000, NULL, NULL, NULL, 1482853690.2399378, NULL);
INSERT INTO public.stacks VALUES ('3d16f607-b1b0-4b0a-a418-be4c3943f65d', '8b750990-727d-4620-920c-53b64e34ee27', 'admin', 'stored-pool-vxllbj57732u', '8b750990-727d-4620-920c-53b64e34ee27/3d16f607-b1b0-4b0a-a418-be4c3943f65d/', 1, 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', '3b615360b0eeaa7d546fdee06aeb397c', '\x21ae695fc34b8a0290b7a0a182b21fd83a1f634073cf6d79f4539332c7cb680d72b787b21d029a45f280d0548cc248aece9862aa27e867ba773c7c7b8495aa5eb6bc6cfbd4880a1d7b8d037b516b922be56fe0eebe6af55678110af5b3d31de785a6526ea36a2a09a872249807cbb4d1e385b1734dc2c8e53fa2c80302e9a9ce19c3edfc8ac4bffce9fba16ad644043cf06f75ae6040b45598f906ff27d78c813b9abca41f72', '', true, 1482853689.4875653, 1099511627798, '8b750990-727d-4620-920c-53b64e34ee27', 1099511627788, 'pool', 'admin', 52560000, '{"member":"b15074478603edcc2db092c7a29ba794","reach":null,"settled":false,"count":1,"removed":[],"matched":{},"sizes":{"minimum":1,"maximum":2,"desired":null,"cooldown":0},"balancers":[]}', 1, 0, 1482853690.436692, NULL);
INSERT INTO public.stacks VALUES ('24334f61-c60c-4bc7-ad02-bcce2f943a10', '8b750990-727d-4620-920c-53b64e34ee27', 'admin', 'stored-group-4wbyua4flijn-0-szioxdspoinb', '8b750990-727d-4620-920c-53b64e34ee27/549f6634-cdd3-4cdb-a1a9-1a19f5976f67/24334f61-c60c-4bc7-ad02-bcce2f943a10/', 2, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', '26cfcff73058b374f8c2aa62a8d03f5b', '\x56c86b1a91f7674e3a094e81ec2d122b139f7edb248c7a13dcfc2019772c2a8e2c7b7a0e87dbb3f1f205c8af574fcc07f92f94874aa1941f347f3f4d36eb79d3dff458375f02242b0e6bde76cc2cb57088358d60b71ebd8dbadd24aed2a5ae8639a6b82d1a22d48177686ad5633bbe19ce686e310c696ca557b09b2692fdcd3b1f78edf4128584c181b4542f86d8ed1b4f67345d5c283f62ebacaae1c700028544a1ceb18708e787645cac35e420f23c7ce76b74db906efb922b30089e29674ca92968989f445e8a56b01aff449d677c70ee4849467a853f8cc6eae62fde7df4f383199e308cabe259d7ea7bb26520864966874efe7fc765e488a3ba31dfebe77b96', '', true, 1482853689.8772316, 1099511627776, '549f6634-cdd3-4cdb-a1a9-1a19f5976f67', 1099511627795, '0', 'admin', 52560000, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('549f6634-cdd3-4cdb-a1a9-1a19f5976f67', '8b750990-727d-4620-920c-53b64e34ee27', 'admin', 'stored-group-4wbyua4flijn', '8b750990-727d-4620-920c-53b64e34ee27/549f6634-cdd3-4cdb-a1a9-1a19f5976f67/', 1, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', '26cfcff73058b374f8c2aa62a8d03f5b', '\x2d3be669d03887e1a847bd73fe707ac1e8849e3dc7ea340c852d6412f02bcd6dd7b789ba742a97c6de725c01712d45e99b3438a67be9e0a11ca8b0fe5065f6da6a6bf2b9da76a65ba68db7383fb2542d16682859d68cae2be07b81f113d4e43ae1a87a34555fbedb93788be994fc7f786bbb5240a287c579fa3559f21ab1cb22aa1d129110517dc0cf84bd1623520e5e4ccd0d1ac528a3510b55a9ce3d74b82c48f96585', '', true, 1482853689.8071206, 1099511627776, '8b750990-727d-4620-920c-53b64e34ee27', 1099511627785, 'group', 'admin', 52560000, '{"member":"bd9d788cb8f2d440bf550b64e18d08d0","reach":"fd18d98823369bbed02c5931d2c720ae","settled":true,"count":1,"removed":[],"matched":{},"sizes":null,"balancers":[]}', NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627778, 1099511627776, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627791, '{"definition":"e15c7e8348139526213f14c93ecf0ff0"}', 1482853689.169073, 'vm-5598-565b', NULL, NULL, NULL, NULL, 1099511627777, 1482853689.169073, 1482853689.376249, NULL);
INSERT INTO public.tasks VALUES (1099511627780, 1099511627776, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627789, '{"definition":"d9d4a2fd41904a1a62a9d8b652288713"}', 1482853689.169073, 'vm-5598-565b', NULL, NULL, NULL, NULL, 1099511627777, 1482853689.4816375, 1482853689.5939956, NULL);
INSERT INTO public.tasks VALUES (1099511627779, 1099511627776, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'apply', 'done', 0, '[1099511627782]', false, true, false, 1, 0, 0, 1099511627790, '{"definition":"316fb39f7aababd0efe8614541e0c247"}', 1482853689.169073, 'vm-5598-565b', NULL, NULL, NULL, NULL, 1099511627777, 1482853689.5691297, 1482853689.6158981, NULL);
INSERT INTO public.tasks VALUES (1099511627781, 1099511627776, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'join', 'done', 0, '[1099511627783]', false, false, false, 2, 0, 0, 1099511627788, '{"definition":"a2814853c32c38ecaa1ec60a8980b02e"}', 1482853689.6158981, 'vm-5598-565b', NULL, NULL, NULL, NULL, 1099511627792, 1482853689.3343923, 1482853689.6858387, NULL);
INSERT INTO public.tasks VALUES (1099511627782, 1099511627776, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627787, '{"definition":"a33a57b0cfa3ef0bd31fada0a12a948f"}', 1482853689.6158981, 'vm-5598-565b', NULL, NULL, NULL, NULL, 1099511627779, 1482853689.6158981, 1482853689.731159, NULL);
INSERT INTO public.tasks VALUES (1099511627783, 1099511627776, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627786, '{"definition":"30cfda45530bc1c6451538cbdac8bda4"}', 1482853689.6858387, 'vm-5598-565b', NULL, NULL, NULL, NULL, 1099511627781, 1482853689.6858387, 1482853689.7820647, NULL);
INSERT INTO public.tasks VALUES (1099511627777, 1099511627776, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'join', 'done', 0, '[]', false, false, false, 2, 0, 0, NULL, NULL, 1482853690.0279124, 'vm-5598-565b', NULL, NULL, NULL, NULL, 1099511627784, 1482853689.0116832, 1482853690.0886269, NULL);
INSERT INTO public.tasks VALUES (1099511627784, 1099511627776, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'join', 'done', 0, '[1099511627777]', false, false, false, 2, 0, 0, 1099511627785, '{"definition":"6e36014d14bd1068692ed52b3805841f"}', 1482853689.9671595, 'vm-5598-565b', NULL, NULL, NULL, NULL, 1099511627794, 1482853689.731159, 1482853690.0279124, NULL);
INSERT INTO public.tasks VALUES (1099511627792, 1099511627776, '8b750990-727d-4620-920c-53b64e34ee27', '3d16f607-b1b0-4b0a-a418-be4c3943f65d', 'apply', 'done', 0, '[1099511627781]', false, true, false, 1, 0, 0, 1099511627793, '{"definition":"b15074478603edcc2db092c7a29ba794","validated":true}', 1482853689.4966004, 'vm-5598-565b', NULL, NULL, NULL, NULL, 1099511627781, 1482853689.4966004, 1482853689.6158981, NULL);
INSERT INTO public.tasks VALUES (1099511627796, 1099511627776, '8b750990-727d-4620-920c-53b64e34ee27', '24334f61-c60c-4bc7-ad02-bcce2f943a10', 'apply', 'done', 0, '[1099511627794]', false, true, false, 1, 0, 0, 1099511627797, '{"definition":"5376c3e70f521906bf18cbfeaa30c27b"}', 1482853689.8862476, 'vm-5598-565b', NULL, NULL, NULL, NULL, 1099511627794, 1482853689.8862476, 1482853689.942675, NULL);
INSERT INTO public.tasks VALUES (1099511627794, 1099511627776, '8b750990-727d-4620-920c-53b64e34ee27', '549f6634-cdd3-4cdb-a1a9-1a19f5976f67', 'join', 'done', 0, '[1099511627784]', false, false, false, 2, 0, 0, 1099511627795, '{"definition":"bd9d788cb8f2d440bf550b64e18d08d0","validated":true}', 1482853689.942675, 'vm-5598-565b', NULL, NULL, NULL, NULL, 1099511627796, 1482853689.8338013, 1482853689.9671595, NULL);
INSERT INTO public.tasks VALUES (1099511627812, 1099511627798, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'tidy', 'waiting', 2, '[1099511627813]', false, false, false, 0, 0, 0, 1099511627787, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627811, 1099511627798, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'tidy', 'waiting', 2, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627789, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627810, 1099511627798, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'tidy', 'waiting', 2, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627788, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627813, 1099511627798, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'tidy', 'waiting', 1, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627790, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627799, 1099511627798, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'join', 'waiting', 3, '[]', false, false, false, 1, 0, 0, NULL, NULL, 1482853690.2399378, 'vm-5598-565b', NULL, NULL, NULL, '\x35a5f94f2ba37715722b0bb2fa915bfbbe47356cccae59d24676a8374898faa924548dfadc924fae16e721793802731a2afc52713ea1a1a0ad8369359dafc01717d8d76ace975863231cb2e1', NULL, 1482853690.2908294, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627809, 1099511627798, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'tidy', 'waiting', 1, '[1099511627811,1099511627812]', false, false, false, 0, 0, 0, 1099511627785, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627808, 1099511627798, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'tidy', 'waiting', 1, '[1099511627810]', false, false, false, 0, 0, 0, 1099511627786, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627807, 1099511627798, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'apply', 'waiting', 2, '[1099511627809]', false, false, false, 0, 0, 0, 1099511627785, '{"definition":"2d28061e8024b4103723590d795e5763"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627806, 1099511627798, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'apply', 'waiting', 1, '[1099511627808]', false, false, false, 0, 0, 0, 1099511627786, '{"definition":"30cfda45530bc1c6451538cbdac8bda4"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627800, 1099511627798, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'apply', 'done', 0, '[1099511627804]', false, false, false, 1, 0, 0, 1099511627791, '{"definition":"e15c7e8348139526213f14c93ecf0ff0"}', 1482853690.3741758, 'vm-5598-565b', NULL, NULL, NULL, NULL, 1099511627799, 1482853690.3741758, 1482853690.434826, NULL);
INSERT INTO public.tasks VALUES (1099511627802, 1099511627798, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'apply', 'parked', 0, '[1099511627807,1099511627811]', false, false, false, 1, 0, 0, 1099511627789, '{"definition":"5e6ff66a7c3c2c793002b5091db99241"}', NULL, 'vm-5598-565b', NULL, 'pre-update', NULL, '\x3257f910a486e698011ce8d99fc0563dfe992b1bba56abcde8cda10d900518d8ec5eb096a2a7fbf5b3a2d1', 1099511627799, 1482853690.430186, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627801, 1099511627798, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'apply', 'done', 0, '[1099511627805,1099511627813]', false, true, false, 1, 0, 0, 1099511627814, '{"definition":"28de6650f44884b72d528f503e3599c0"}', 1482853690.3741758, 'vm-5598-565b', NULL, NULL, NULL, NULL, 1099511627799, 1482853690.4505541, 1482853690.5159662, NULL);
INSERT INTO public.tasks VALUES (1099511627803, 1099511627798, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'join', 'waiting', 1, '[1099511627806,1099511627810]', false, false, false, 1, 0, 0, 1099511627788, '{"definition":"548fd2c8ca2569dc7a8c2e870b84032b"}', 1482853690.3741758, 'vm-5598-565b', NULL, NULL, NULL, '\x72de78875b41a2264c914b9441b8e95be1f0d795371db9090b785b6625321258edc7ebb527911a30484aabf14af8578879991a36831203c2438cd42af2259afa351e015d1a1b0d59900ec962ccf255af5b480807a52e6a1c92bc8af37d870e1e2a3871f9f0c6ea9646660805ab6a2ecce41f08c8b4a20846cabbd184624e61b766529d6a53533c49624f16eb3138f3a9848af4eeea3441a20f76bc7f2fb53400732da7eae8701be01f4a24eb113209cf662c791ca5cfe3f26e555f2f27b036d11a8255c7bdf3e211fe8bdf16af28cb3b42f7737d2fa8ea4196a6bb451c4c3dd455100965d30927e9ef89bfeb9de6c40d0ce455932071254d3dfd0c30655fe9e6d7b64d3c03465038f193838b88d0d0e093acb4f3f4de423bc99656040158b167b3bcecbf3fcfc7c5a3683a9ec03adc11408e1ab66828c75110913df1f96c6e86b87ba0432c58d1bf068b89df4e738382c376450e4d9acec6f624da0e89694a160fc1b67044', 1099511627799, 1482853690.4048698, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627804, 1099511627798, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'tidy', 'done', 0, '[1099511627799]', false, false, false, 1, 0, 0, 1099511627791, NULL, 1482853690.434826, 'vm-5598-565b', NULL, NULL, NULL, NULL, 1099511627800, 1482853690.434826, 1482853690.5620847, NULL);
INSERT INTO public.tasks VALUES (1099511627805, 1099511627798, '8b750990-727d-4620-920c-53b64e34ee27', '8b750990-727d-4620-920c-53b64e34ee27', 'apply', 'running', 0, '[1099511627807,1099511627812]', false, true, false, 1, 0, 0, 1099511627787, '{"definition":"a33a57b0cfa3ef0bd31fada0a12a948f"}', 1482853690.5159662, 'vm-5598-565b', NULL, NULL, NULL, '\xdaa76dfc7c93b88b3825052697af1e647520c2660a4506e5b3b9e2d860842ee7b093ccf2c8910b8bc0732dd3ca53aab878f28a0ce9978dce04605170fd030dc83bc1407142f344735dee01ac67ba5201e823290b727365c38538223b1498c3cf2543de6c74154660742eaa32da9a9631d867974d3b433b89458a2eb3857a26b47bce0303ad8f10b5ce02f2abc1d284134d2536f1a8b5639edfc1372b8eff4a30c721cf15bad301c07ce092f7589602853ba1f1217de8ee81b0d579abb0b8afde18bc31848a70c95cab8df311cd8f5202589be85121ff5235166df0ebad8a8207648e26d6f79766221714cde16970eecfa6cab034c79159266d737aefa66f809e5408573c123a020f51dab342f94505e0a145df70fbe521ea1ebf122b3964be0dee8e5c3d7796133848ab5d03f3e5dcc26d9ed5bf4025bf905f0e2a369788b6041c6d60255acad9839aec3bf54f264c46f6afbd17f548500cf5c2baa8568cb547187f953c68afdb8850a0cad615370f7c927d7108782bd0b4b20990c9a2921ed7e771179bf949a9be798aaf13405992a88a91702a30fc2d95b4f1aa961da490cc611f9bac7d0807beb2517388d1000a9b354782f7b790219296a4c0b6731dec031ff9bd431ac115ad7a35aefddb13361cc76df0832d8d0e4275457f2be96054922e236ddb31152d958ae82fe2c960746726b0a510b2812b0d21b1bd6e987907c8eb67487d94f381857defbdeb39229dde76da7bbbf583ceb97afc906b3de561d4e98b4a76fa480f45a143863c071e7a45aff37bcb5497dca904cb714f6a3cc7182ad5bc71234661a384fad7fbca3f8498d4fa82f7d75f1275a69a9dc2defb0fc9ca125ba3087591038e83e35d7307e4dcbad47f6a7a5956a60fa10a650d0ecaf3ebafd6d7a625ff203df81f8370db71ded7fc0339566cf3fb7df33342ac630170e7c204f395bef5bd783964ca470d0cefba76e32f5d7eb0649d0adbcf9b0629bd11439246fc52f721753a725b15c64685b8a514e6b103897c8f889bf51f6c48206e28f2c1c0ebfd1e4366be85b02d38cecb8cf56a5e4fcab97b8261975ad2e9f8de862fe967a5391d57f70e80fc7b9576833fbd48ae7eb58ae651b1ca2a85', 1099511627801, 1482853690.5159662, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627815, 1099511627798, '8b750990-727d-4620-920c-53b64e34ee27', '3d16f607-b1b0-4b0a-a418-be4c3943f65d', 'apply', 'done', 0, '[1099511627816]', false, false, false, 1, 0, 0, 1099511627793, '{"definition":"b15074478603edcc2db092c7a29ba794","force":true}', 1482853690.5620847, 'vm-5598-565b', NULL, NULL, NULL, NULL, 1099511627803, 1482853690.5620847, 1482853690.6544006, NULL);
INSERT INTO public.tasks VALUES (1099511627816, 1099511627798, '8b750990-727d-4620-920c-53b64e34ee27', '3d16f607-b1b0-4b0a-a418-be4c3943f65d', 'tidy', 'running', 0, '[1099511627803]', false, false, false, 1, 0, 0, 1099511627793, NULL, 1482853690.6544006, 'vm-5598-565b', NULL, NULL, NULL, NULL, 1099511627815, 1482853690.6544006, NULL, NULL);
INSERT INTO public.trees VALUES ('8b750990-727d-4620-920c-53b64e34ee27', 'admin', 37, 11, 'http://127.0.0.1:53069', NULL, NULL, '26cfcff73058b374f8c2aa62a8d03f5b', '\x02c8e1566883309a3e98dc29ef1bcb34d253db53c7592f6c4cd168482b7332bb5d3a8b918b07734444d15336fc25275fb5ea616636520852d1d40926d05fa1cd96325426c6891ca1d1715e520e461b85618dd4560e63c103e7d131d2187afdb948635658361bd3d3fb53e4671a3fa5e30e7ccf235e758653dc3b06694b00839a3d9b35d1d73b6ec4754e5db95aba98a50f6967d44d8d3da7da66f9206460087c44b7091f6f914b2e20b8f71d7dc3173cbb33e823c3', NULL, NULL);
INSERT INTO public.workers VALUES ('vm-5598-565b', 'gone', 5598, '', 20000, 2, 14, 1482853688.613473, 0, NULL, NULL);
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
CREATE INDEX tasks_ready ON public.tasks USING btree (bulk, due) WHERE (state = 'ready'::text);
CREATE INDEX tasks_running ON public.tasks USING btree (owner) WHERE (state = 'running'::text);
CREATE INDEX trees_to_check ON public.trees USING btree (check_at) WHERE (check_at IS NOT NULL);
