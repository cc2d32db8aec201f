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
INSERT INTO public.blobs VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', '113edc85d2762fafcf32f3bedc1d5c8f', '\xc3e9c7ee0bfcaee7674d4b3def474c778e78c326709cc2319607b943ec4fa8666605770195e6876ed9355f434d1083834398884bce165267271fb6c8788de2e76594fb30ea1ed36bd49fa14337581ed5a9d80cd3af8d12daa67ed1f7b75bdb45824f9ef09da49bdc64e79f79ddac5237a2d99eba470cff184bb48cae12e95769c735cd57f677e7d16b336f773cf3f44d97e7fb1130b16d81dcce36d825f4f04a76a536f262d4b22b193a05d1535986cb78ab64cb45c3e5bb8ac2f4304edab8ec1576cc14193c1fd6d4aeb743e565abf739e047e4eadc52a076e5642d5076cd29ca0fcf8fd7ee195e5a517c19c4c215f1b8b88b5d837c6a9d7e5fb163623e98c483356a6376bab1318cfb24468d341eddf09ac58a83275a3c006ddad2319720de3821db9ed935cb64ef4fee97f8d2ed85020289976e2538ad43df5037119ef482c8708f2b09750175a0120a6929741cca6b3e0d41256bb72cb8ad0834e4cfbdd08fc392f14d399a96e2d6f76d49d284b6f6395eddbe93b383dcfd145b2500956b56afd955328b485003f77f1e487dcd91baba72b89dedc8b38c9a18aa65133824ded2a677e253f9703591c590bbcd4a00590ecec20053a480f8cba306f54ef5b15bb52afa93ffaf4dbcdb854638e308c11d2a19d0f73ef0d49160ba3aa48926ab948062a25fffce48b5ca68a2b1bdf3cfeda1af225bbcd3feef5a7a1da7e21ee9e9a63db5c0512b3035fb41c29f60337413ecd79f1177f142fd7c59cb34ea3c312bf374f4453d794b4e2cce64b4da59e4cdc2fbcaa5d945e2f469c8ee834c8bdeebd24894a308515a14d7c3f3e004c06751268fb787b8156693d2db432379dc354adc18188ccd0e3410bd262677a0a1848ddae25607bd3bae7809b9e99c2ec81b79945bf4cfb3d9ae83bb8854571bdccf07784ac037f35dd91494563b1023568730b9c8ace3c939a032352197cea7f6fc755a053700d11429a05e159d516506b573b2c81a1f68fa15964a6c03297843308bc8c4ba325e36274f6900d2eabe0c729a9360c494606234cc1b5d9291a2f6ece7393ce166e580c231ebdf485c8487efb7ab15f758fb86e2d239b79e597dedb23e8f75bdf155cdf97c246ee8eb644205142438667799bb05f327da01493ae71cb377e8c51061755a570614d98017b02a86287b610006d401a85319d0f5f51a3ada4158db573392748d0701a2d3b5bac72a281c2812ba613430aa5c4711d35c50c6bc6bf1654c9926a6287f884367577c05fdb5823eb916b9eee1206f857a72fc9a5086d233c636b0463d4c86bdb034c5a0eed4bd75da7a2d318c51847f849e532ece9a801c0196022872dd075527b7d961679ec3fb0c6e347385cccdfd6cf1214cac6bf867d183d3d624430b0718a227277463fd1c982e21b1225186b6be39a12a1a98d5803b742f554e7ff3f934b95f508a4b9d5f87e341d246ed9fb2960447b64852e8a73f5a63b4fd461f69fba29627567a51495a72bc365000b2e6a8897c129a3f273f6232123e5c951e356d05ee163712bfdf687fbf8057d8e15b0cf8ff5d841683d240fb875662eb59cce7aceda3890c5f126b9d020f0a04032e7589516c50f24c6c285a6f14c98233c659634fddf6a7a49c791e094fa6ae5f2144347e920b3dfae971a8606c1041c2d045bb36c7b76d54de2edcc9bef112a5217aa786c37778043ed24d94ebb4f0de868489cb565c54cbd7601b27028a5953325cc282ea17611b52f664989d95a05571e446dce5e901dd7dc36f8558bce8d47ca5a004537212965af18e7b9a5eb67f33e526d87c2cd662c8cb738d3409644e2890e8b47a0fef2048b11f0de94cdf41e29c0b3e8ac07b000f97680cdb3573432eb44cc66e54ca52412843538a9b56000ed50bd6483dd80d45e3c0b93e6e9b529c33bf01ea6f04e6d4fba3239e8e200a1a07321dbafafae6f56e1f7574f4e0d2b5cf57b19243c5d9ebf82e36d6541296ecf6c13884cef005147af6f4a9acbb5fa6153a551956f9dc274c989b7957dbb7ff3ca44db4f5a7743afb41671204399a536a1329f8414533c39a7594d632f6dbcb0f1b46efbcbc9356deb5a1d9b78dac8f33ad92400295a58e2a72a8df8b4a0722faab347569b9c388eb3246fb866b562c294de9a1615addb6fd');
INSERT INTO public.blobs VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', '7bb6050dea42c2d3d17c0f6706d3bae0', '\x3067499ad291ef78399809bf85eea070e7f3a13fd368cbbef56c11fea0faeba366c13c9f6b1c355d1d81553809401fe84eacaa670826567e53e15c7a66b136fb604f47336eacef68c17cb37ac513bdd38425dd15b4c25a3e249bfa8cad111335ec8edf5028d3b9170a7348f0ad844899188458cf1f19b9e2a567d0f4ebf5d5023de28b57');
INSERT INTO public.blobs VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', '720c312073f9498fe41e8690a2e3ae99', '\x855e94e4d07b72a5590e35a3736552444f43433cd01a0ce532da29e6e9d4d2ea21484d70f49eebe3b1d5be51be36a5033b3e0ace212004bbd4ed0577aeb82f508d924b723288202ebaac546bfdfe65e275b8d712b0a8d4177490ce11aa11dbf801c9446d7300a554ee9f077110a2a8a1f5f79d8fcd3cf76a3af0f0675a8734486733345e0ba3dd709e1f0241b6acf21233f6e31c01afc0bdb41c9ba88d5a');
INSERT INTO public.blobs VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', '5e272e12693b99589a862efded73c3c9', '\xf253990022f19c415e8474c96c499b2ac48671e4de7654415146ca8d1c3c5aded7e43faf9352210038b158fcf3e9df19bb1c0810bc269068668a2798815b0c5af8cd00b4528a2dd68e963ff04d372e00d340d525efb3726d6550980032df4e2e1901bac282247663d7d68aa0ef5f63a5afd8d9c1e1787f2a8eb63c32e2a4b7ea4c3954d8e4ef675e4178bcd4e264b04ba27dad20b6a7d43c96c17e9d5306689df3e08ada38054224d167e7580d8dd8e4d360e8176fb640f1d947dab6bcdd70d6ab29f24967563f6c7181066a7f5c05b628b5c7ad1430fc514fb705686ed1eeaab3ea37cab7b941a748367087967358a1d203becaa8dca0d592fe3ae05575bca2b9772a88ca8ed8071a74da849ed5c39389e1ca0110c26a7376d6f1f40515402e7aa3278e90ed68e0d0f0a026dc82dee9debf0a85294ba2ef8ee0365092261adfc3f7d6498831bf2badfe185c2b47feab18ffff8b2d06f7cb2f769afe9385b7a2365bfeee9b8f4cd177dc164a8ef97ea6752d469543c3becea8bae4587ae4f61489bdfd8762040bfdb272334bf786a376aa19a2df7070f8935f23c31d7a41d372c6cde30a8149b5b9b3be88072bcf256fa67a1315a5f1702d6eb71b47a09804ede6fd7e7d93eff6b729039d6b502abe4a532cc8bad36a0ab44bef87eb124a8dd90fa4324f89febe7770154112c61f86fd2cb215a81450700d8dd56c7852a2a6536a19a05d6f8257be178cf7e26f743d6e5b540de31c757bdb5f16c3504692cae83398558de5b498c28fb0af7ee8aef956bfe8de67b035fa8a4f3a6c677e4bb1a3e32a2814af972e2d43501c574145150eaf3b54915680b8f37c63582321f3e2d1fa8140838e99ae5e8c8a4e466245b58e66b6670f1821268225f62ba0f2381c40e50580d77069330ed0d3f0c094e61877b19917c3bd5a25642ebec8eb9f3046cccabd5dc21b66abd290a85f49030ad526e822d35591c30abac914067dffeebf627b9cc156eecf48a6de07507dfe1ef79226d00e629a6f1006aa0136163664c43157cf039ae638d2b3ebbb18f8d773d87414c09c0d6be3a5c3bce89bab18f60f89af85554ca6cd17222e7a58b52a977b9d41241f61990917d405b5c0094252964eef79584a66170d70028049b365df640d8c7dba0bd88f87576801301adbfb99b811134e51705fa1ebb9ae59126b99cd95bc44c3f9c61bb970efba2477913ad98069ec4226ea20ceeb28e1c5de289ef853271493de270180d471334c6fd3e63ee2e1f0e708cb58a31c2a2bc771ce5b97abb222d410d1a064109300bf4c62c7b58e0da0b5cc399db279c2cfc4420bc1c5ba26854c3a9a8960ba3bf89a95220f0bfc5a5658e7ebb6dbdd2e3c639f95e742a1a5318d4f41ef20fccddb7a2a4337df4d2a6233beffb96bca178bba5f110be18c403b60918dfcc9df5d0313492c1ee5e79ec70fceb8fd0984b57f05c1502136206407c1fdbdf6aaaca0b637502fbf9796b2e71df80b3ae4dcaaac303665f1d3e343b90dac74aa3d19be484478b696bad304c17eebe710ad675dd0b0abc107d7a85074bf894a65e7e05cd455616ed40ab373c9df0a8be4b20ebe2cd45b6272bea23e43284eccc2dbed46cdb6b67d6cf7c57eb89a55e4ad1f3d44b7ea2b354a6df963de1ef961908c458a40d87a44fa9dd0c2aa94c69bcc1764f7b2724a91959c649cdd37654442de41900fa3027bd44c4d0a9a6a3e5ee5a5317bb70638b372a243a0a00bcca6569ac58c1dec6bc266dc7677dd9808856d26503bb1d0cdf43ad3601dd377b0592ae474f295c2a783809926b493daf14c7b4598ff782cfd0a6ef7eca45e2f8a64f478d5c05a69ddec5f237b232444255473b7978e6e6203a1fddb99038d997955ce8fe346a34b19c4a958f00517df43c438d72afa622e0f6037cf523d98726b8ab49bf5f7f6a2c54af9119cf6d391c9a5f8eca999e6f559bc296d34fe3bd3c6a20b34f9c9bf06d96834acb1a5ca9dc04a0310cff3ac338cc112d315628a9e6b5005bcaec5d18a3f169765715de0419eee8e12fed599b577a81e7f953678a9d364fe878ef2c1e54b46cd56ab751cbbf05364de26fa72119f35139f2daa9a7af7339ee90c831026995193dba4c89a79bd5d311f3e673a4e2f33bbc9239d172dfec82d79f08db2db595c23cff9b94912d075cad2a4015de4609bbfaa74f738fa57e57be70d3bae3c4be7b5b21ebee3fb6a323aa44134cf4d6c391e41bc8a4bc6a1c120c2da906c313349fa56af0d7a09ba7d98d8b0');
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 1, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'stored', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483161109.9349597, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', NULL);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 2, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'salt', 'OS::Heat::RandomString', 'CREATE', 'IN_PROGRESS', 'state changed', 1483161110.3582058, 'stored-salt-erhjcu4aodp5', 1099511627791);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 3, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'salt', 'OS::Heat::RandomString', 'CREATE', 'COMPLETE', 'state changed', 1483161110.3582058, 'stored-salt-erhjcu4aodp5', 1099511627791);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 4, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483161110.4910989, 'stored-replaced-4ypsz6bmwqt6', 1099511627790);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 5, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483161110.4910989, 'stored-replaced-4ypsz6bmwqt6', 1099511627790);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 6, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'gate', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483161110.4910989, 'stored-gate-4ehkv36uhqj7', 1099511627789);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 7, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483161110.4910989, 'stored-gate-4ehkv36uhqj7', 1099511627789);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 8, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1483161110.4910989, 'stored-pool-44ncz3ujsl3v', 1099511627788);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 9, '295125e8-b821-4ced-adbc-abf3311a192a', 'stored-pool-44ncz3ujsl3v', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483161110.4910989, '295125e8-b821-4ced-adbc-abf3311a192a', NULL);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 10, '295125e8-b821-4ced-adbc-abf3311a192a', 'xbvw3x6zdrvr', 'OS::Heat::None', 'CREATE', 'IN_PROGRESS', 'state changed', 1483161110.6232646, 'stored-pool-44ncz3ujsl3v-xbvw3x6zdrvr-bbtg7ojfp4hf', 1099511627793);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 11, '295125e8-b821-4ced-adbc-abf3311a192a', 'xbvw3x6zdrvr', 'OS::Heat::None', 'CREATE', 'COMPLETE', 'state changed', 1483161110.6232646, '6b5e0e32-6707-4a39-afe2-cd43bded9cf0', 1099511627793);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 12, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'slow', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483161110.6232646, 'stored-slow-rawsdncedolm', 1099511627787);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 13, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'slow', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483161110.6232646, 'stored-slow-rawsdncedolm', 1099511627787);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 14, '295125e8-b821-4ced-adbc-abf3311a192a', 'stored-pool-44ncz3ujsl3v', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483161110.8415148, '295125e8-b821-4ced-adbc-abf3311a192a', NULL);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 15, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'COMPLETE', 'state changed', 1483161110.8415148, '295125e8-b821-4ced-adbc-abf3311a192a', 1099511627788);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 16, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1483161110.8415148, 'stored-group-5hbjifbig4ap', 1099511627785);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 17, '41b9cdd0-3326-404e-a4c2-fab585ad06d9', 'stored-group-5hbjifbig4ap', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483161110.8415148, '41b9cdd0-3326-404e-a4c2-fab585ad06d9', NULL);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 18, '41b9cdd0-3326-404e-a4c2-fab585ad06d9', '0', 'member.yaml', 'CREATE', 'IN_PROGRESS', 'state changed', 1483161110.8821712, 'stored-group-5hbjifbig4ap-0-dpuotbtla4qk', 1099511627795);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 19, '75033225-7bff-41ea-ae16-53244e6667b1', 'stored-group-5hbjifbig4ap-0-dpuotbtla4qk', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1483161110.8821712, '75033225-7bff-41ea-ae16-53244e6667b1', NULL);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 20, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'IN_PROGRESS', 'state changed', 1483161110.8821712, 'stored-grow-aiyimz4lmkma', 1099511627786);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 21, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'COMPLETE', 'state changed', 1483161110.8821712, '0a2185c0-56c4-4ccd-ac6b-000aee3ffbe8', 1099511627786);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 22, '75033225-7bff-41ea-ae16-53244e6667b1', 'line', 'OS::Heat::Value', 'CREATE', 'IN_PROGRESS', 'state changed', 1483161110.9782414, 'stored-group-5hbjifbig4ap-0-dpuotbtla4qk-line-ppe7pckvvqmh', 1099511627797);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 23, '75033225-7bff-41ea-ae16-53244e6667b1', 'line', 'OS::Heat::Value', 'CREATE', 'COMPLETE', 'state changed', 1483161110.9782414, 'stored-group-5hbjifbig4ap-0-dpuotbtla4qk-line-ppe7pckvvqmh', 1099511627797);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 24, '75033225-7bff-41ea-ae16-53244e6667b1', 'stored-group-5hbjifbig4ap-0-dpuotbtla4qk', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483161111.0054686, '75033225-7bff-41ea-ae16-53244e6667b1', NULL);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 25, '41b9cdd0-3326-404e-a4c2-fab585ad06d9', '0', 'member.yaml', 'CREATE', 'COMPLETE', 'state changed', 1483161111.0054686, '75033225-7bff-41ea-ae16-53244e6667b1', 1099511627795);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 26, '41b9cdd0-3326-404e-a4c2-fab585ad06d9', 'stored-group-5hbjifbig4ap', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483161111.0256546, '41b9cdd0-3326-404e-a4c2-fab585ad06d9', NULL);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 27, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'COMPLETE', 'state changed', 1483161111.0256546, '41b9cdd0-3326-404e-a4c2-fab585ad06d9', 1099511627785);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 28, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'stored', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1483161111.0876386, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', NULL);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 29, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'stored', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1483161111.2744534, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', NULL);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 30, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'Replacing: its type asks for it', 1483161111.569011, 'stored-replaced-4ypsz6bmwqt6', 1099511627790);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 31, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'COMPLETE', 'state changed', 1483161111.569011, 'stored-replaced-4ypsz6bmwqt6', 1099511627790);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 32, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1483161111.569011, 'stored-replaced-go3koecs6yvi', 1099511627814);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 33, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1483161111.569011, 'stored-replaced-go3koecs6yvi', 1099511627814);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 34, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'UPDATE paused until Hook pre-update is cleared', 1483161111.569011, 'stored-gate-4ehkv36uhqj7', 1099511627789);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 35, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'pool', 'OS::Heat::AutoScalingGroup', 'UPDATE', 'IN_PROGRESS', 'state changed', 1483161111.6034582, '295125e8-b821-4ced-adbc-abf3311a192a', 1099511627788);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 36, '295125e8-b821-4ced-adbc-abf3311a192a', 'stored-pool-44ncz3ujsl3v', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1483161111.6034582, '295125e8-b821-4ced-adbc-abf3311a192a', NULL);
INSERT INTO public.events VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 37, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'slow', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'state changed', 1483161111.6549227, 'stored-slow-rawsdncedolm', 1099511627787);
INSERT INTO public.installation VALUES (1, '\x31dcea90c6cf42e4bf849059a2d3d0da', '\xbc61ee8c35fa6af5b4667453a07c76e2bb44bc7ca41c20c84940ae862a83d1ba4703378a2273d87bdc8d6cc94b8d55d4a1953b93749242b33ad835705b85c9254c96c22be5600277a312855a50d36e5c62f9545fece4f8fdcfd13a52', 1, NULL);
INSERT INTO public.operations VALUES (1099511627776, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da/', 'CREATE', 'user', 'COMPLETE', '', false, '\x5ad01db67ee66d089814ec5421991d5aa6511c8679c179955f0597a05a4c22beb411d0', 1, 3, 1483161109.9349597, 4636761109.934959, 1483161111.0876386);
INSERT INTO public.operations VALUES (1099511627798, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da/', 'UPDATE', 'user', 'IN_PROGRESS', '', false, '\x04d46cc643e12b270cfce1f2ecfce9eb217ceaa62645271d7c53eec88bc4fa1e7cfd1a8a7de5e011625006123cd13b38ba42f3ec658e1f52e444ceb0d2c9dae45a3199dfb62ecb4cad2ce36316ebeeb04c64bf1103b11b66cf6bdf6edca58687f5b2cd560329d160083d26d7f77e040c3c7a753ba36c716857adc4a0bf2292eb58f4a0ebc2ac242b71ee84ef2a29294c67c6bcd3947c2edf2b445a5e0aca344b2c7395fadb4c7d6709bb53ddefdfa9e4e8fec77266d074688e3bc8384981ba3f9127e88afb0b431891e3e07390423bc682d76cd4e1b0cdec527bf754f90b986a78fe98eaff6269617a5755258ac6ca1e736773a0b1f1579e398d0ca5683d2bcbfb8c5d55116516a4f1f9e244b1b8153475014218e85919c4975ce2ceb9e009ea45e6a1d2750aa0636e1b28b8138f9217829a1b9ceb157857a9946dbf2b137335442b0830ffd959c36ba7c501311d0fd668b2ad1efb66df5ad0120b40', 1, 1, 1483161111.2744534, 4636761111.274453, NULL);
INSERT INTO public.resources VALUES (1099511627790, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'replaced', 'OS::Heat::TestResource', false, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 2, 0, 0, false, 0, 0, 1483161110.2427819, 1483161111.511578, 'OS::Heat::TestResource', 'stored-replaced-4ypsz6bmwqt6', NULL, NULL, NULL, 'd3818e4bbec6e76eef75f1009d52125b', NULL, NULL, NULL, '\xdf1c27527c91f0ccef58d2a5f556005165eb10c8389f2ddeccbef39cc4588f4da17da7917565d7c768d76ed55916792f9d8545f5a948ef9d02b4050522ceac3b7ce2949695ea4f6a641f193ff98102ed77a4e8128981a39e1512cc8778756b6e94d84b6b33170ac5b83a0bf8ca205c2bcc7d1d5e1724b9349c755b1f141afaa1703780139798d4a0e1b4882645a9a31edef09b200d2327f664552619355bc69efe1d8de5401d94e9ff4d35900952b3a80b0c3ee024db940a94c47d0b272e3d3e05e5b2e5a1dab61f01252816aa78e3c06437feb7f7514909e484d3cf7e4524e19b43e6fbdb99c1ee369345ec1b5b2902b091af45182a352e38d9d447d32e4ff12e87b755ba10a78e2cf8f34af35105a67a');
INSERT INTO public.resources VALUES (1099511627788, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'pool', 'OS::Heat::AutoScalingGroup', true, true, 'UPDATE', 'IN_PROGRESS', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483161110.2427819, 1483161111.5273871, 'OS::Heat::AutoScalingGroup', '295125e8-b821-4ced-adbc-abf3311a192a', NULL, NULL, 1099511627803, '4d74365d7c4d989519862e5af81e20a9', 'b88488955f7b9317625b12046f715253', NULL, NULL, '\x71dbd5871afad566ce8236856af6413189db6d71d815064e35626e03f2a5996d59d86fcb9807baef128388f77ef01da61203b1d71daa39148d9a209bfb598b4445b3cfa543a7a46de60da93b470a3e1c3db0d0f30095a8eab1f871a7c5cd8ec30657acc98adf70c0cabec48c95f488b29af2ebf03a9dc1ea9d22ca44a29b5d05c45c6558de95171485f655ee05fa6b3e186548a2823f19cd5d18d361099b714d1a09a4ab3cc530ab2759a3a61117dad3a8c3bda6ed83910969bebd92f6017decd0f42fd133e0be14b498f96f8610e81a17df83047502bc6590cd3fb064e59af002c72127');
INSERT INTO public.resources VALUES (1099511627789, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'gate', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483161110.2427819, NULL, 'OS::Heat::TestResource', 'stored-gate-4ehkv36uhqj7', NULL, NULL, NULL, '150b6fd688cada7abc51661bad7233f0', NULL, NULL, NULL, '\xffba54d650eb9128fc824f47559a58f68f3f7c0e398c72cbf707b62b04d5a321f569dfa8d681a31faf23fdb1ef7ba1248c00d6de5df1fb245d9b2d8114595eb9d21eef8cae068ea61b475e3328727be9676c03e105cfba20b084c2bd067b034500ab7cc61e82ef685be0dff1e6b8b9e1e8e8b0efbc912f005b8368c823fd1f1bceefccb84d9aaf73cfdb344c45c67422982210f4d3d6620a4fb6cf7be8b6fe0eb1476d1d4d5c1394ca3898c24afffa95e5867b50042c886adde17cc7e2793c8d7c955683707e2399c8305777c1ed7ed818d5ba92d2d09db417c8755468d4a09078ea9848f1353fadf3b95e25256351cd3706743583de0e9eb9764c7aaa80a0a9de5f838e3f323d1fcea819ee5014c808b29e');
INSERT INTO public.resources VALUES (1099511627786, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'grow', 'OS::Heat::ScalingPolicy', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627788":1}', 1, 0, 0, false, 0, 0, 1483161110.2427819, NULL, 'OS::Heat::ScalingPolicy', '0a2185c0-56c4-4ccd-ac6b-000aee3ffbe8', NULL, NULL, NULL, '75c5e1b69347bfc118624368a1175d8b', NULL, NULL, NULL, '\x1172f17ee02257d2fa0f3399aae2a5a3bea49f076e8e8766747df958d8449b68d4022bffe694b4a490a9672b74017536146ce61de856429b3788cc6bb09600af310d26c37de2ef7f7130b2f498d584bafdfbb76c81f521ebc79f9f2f74851d8aa1a96c01b7b5fc9fc1e690aea2fced40d5177f8eae9315a7385646dd979d1f8ba277de29ac9ac82004fc8d87f61ba8da98bff87eb01ed5d7b6a22742132dcbae880dac0b59aae8eaf69de8f722ab2235a2278d4787e5d6e894547fbb8b769112572f0a515cfabe2cb8fc36a2d719f9dfdc8ea5e0cf992f619fa9de7b941a42c8cf2dbfc475869c4dee8c70f01fcfd02f9e1b25ee80e4310a0060d039718f56cdf6dabe1acb41a4533c2b4975b1919ae86a7078bab4eacfad8ae41b68f55d004e4363928fa714db8b4b8aee188f698bffcb5ac37bd02f4b7f1ada6b6f14c8cde899cf3275ce7d41d96983a574abc3fb568b836c0c8cb6de375baf929cca774659507d0a7b6de4503d287222fa8860ff32508db48ce6ed1165e90fa95a0f0ecf3bf8a9da2fc27c79c38ec581018bd8b9c3ccf5a116691d94f427d7316d72380ad0884b5ce59fa34a123fa3ed68526ef5efa49359b89049894518fd794ca4be83f67b617103cf21d35b14e12b2a17abe838056c698fec900a3fc3dc5412f2ff99b43f2057855cb8ded29d23175969dffc46c06aa3f5713c2427ec25bbf65fd37c9468c03ddc99dec6ce6e6a4f291b038d21c1b8b2af7e4686b010e2efc4aaa26a65cda847a3581bfae293c25d7d9b9f');
INSERT INTO public.resources VALUES (1099511627793, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', '295125e8-b821-4ced-adbc-abf3311a192a', 'xbvw3x6zdrvr', 'OS::Heat::None', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483161110.4763706, NULL, 'OS::Heat::None', '6b5e0e32-6707-4a39-afe2-cd43bded9cf0', NULL, NULL, NULL, '7bb6050dea42c2d3d17c0f6706d3bae0', NULL, NULL, NULL, '\x9b27dca9aaa8dacc3039dd424e65d3fecb513089be37c3868c508eae8ff07cb50e68c4');
INSERT INTO public.resources VALUES (1099511627787, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'slow', 'OS::Heat::TestResource', true, false, 'UPDATE', 'IN_PROGRESS', 'state changed', 'Delete', false, '{"1099511627790":1,"1099511627814":1}', 1, 0, 0, false, 0, 0, 1483161110.2427819, 1483161111.6245663, 'OS::Heat::TestResource', 'stored-slow-rawsdncedolm', NULL, NULL, 1099511627805, '54703cba7db972fba51ae873a0393c37', NULL, NULL, NULL, '\x85dde78b0a75a06326fda376e1c27ef3e089e7e771849fbed9a26ad40555730e310c1bcce780d8b7cec9fffeb5b38c7c2214635cc78237206c82d8b2de5dcc8664ff4384e97d39ba176c0b01bcadac07991f319ee7149762dc100bc9608d8c897262e686c1ae4bb8b6727061b9a2650a74d39e076e199e58befe1208f7c47cce9702fcbe11ceeebadb38e3a9785bddb410e8bed7ecda7d4c190357e7fc7e51b14c9bc25ab964ef45a3dad3c2116102ef20b3f9f01358c204121dbb6965f6f7c7e401a5b573f71633004b1169b603e4f76d7af8b451feef1ad77fd6992f4d751e96acc3ded374a9a02de29c4a33305f78dc364f0966abc6cb9f1a5d5082ba205ca55bda6855a9bc1b5eb7d510b2940fde371589bc80a408104de04033b1ca4c4e5d48cab4992672690cf36428424668078237b0fbbc6f');
INSERT INTO public.resources VALUES (1099511627791, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'salt', 'OS::Heat::RandomString', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483161110.2427819, NULL, 'OS::Heat::RandomString', 'stored-salt-erhjcu4aodp5', '4c32c9cc5994174f3e96b99df82c5c9b', NULL, NULL, 'dfdf58594421251d1de1b421f4b6d610', NULL, NULL, NULL, '\xd64651f99963bf5df875c05ed7df9f9cb84294196a816d26246eaa0897267f1b1a3a78f927dd6a78f8e0e15eeea08fe32ef7a7dfb148f4abf5595f2967e4b695207590a5ade3dfbe896fb9b14a2d1e72f9d51d86c8122e866586274f54ccd3a11c25ed9e307cfb1f9219333268120213fb7b747258d902a256d6bc5df4ee0607b645afc96c74e07c1d1f8ccfc1ba5286289c1f293020d14c0db54e3cffb92d7ff00790df9f397491319d4d5de1c2e8133e27046f70a0074d09ff8d233fa9b64860e8ff5eca011b31038699a084c7e760d7ea45d227518731be72a247d809744f350f8dc68081e421d91f15e9a756f6812c7d0f0553162440b9460b456ec5d04dc14aaad99de685c51cdd696610baad746ae13d58366d8fb2f04a124ba9f85008dcf4d8a54565c929439e8d');
INSERT INTO public.resources VALUES (1099511627785, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'group', 'OS::Heat::ResourceGroup', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627787":1,"1099511627789":1}', 1, 0, 0, false, 0, 0, 1483161110.2427819, NULL, 'OS::Heat::ResourceGroup', '41b9cdd0-3326-404e-a4c2-fab585ad06d9', NULL, NULL, NULL, '1f34345cabf9a5a2917231220b7eb247', 'fef860162eb3ebff3245c44b1d0f5311', NULL, NULL, '\x2af14a480b13aa126cec08322284717abb51770a6d138a6f741aad413b1d1180799065e04d2eb77a8d478c98bfc0cefe091ddc3343638a7d4ed36a046f8cc566fc1c8b1ed836ee2e2b3317c91aff360904471ef820d06cadf6b5f359f290e4de1002d46a3c65b483e713d2e7ac74606e4bd680d23604239b6c714e411e917f70fe66b465e1ab9f88e3948dd50aa537fdd59f74255fd31daee87354fb9403104342c37c622ae9290443bd5c2c1ae71eff28c6b5e6aa2411cd7d7c91990fdd78736fe44affde0813f1fdcd48bd05cf544a7bb5a3ef06b16af3e7be0bbb260de7b96318246ef87b6365a5078464a61b856d8b199dea0730f5e2762229eb6f6b600dacd9124053a9772fb7f98bc78e5f216ec6c0587a9e0c');
INSERT INTO public.resources VALUES (1099511627797, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', '75033225-7bff-41ea-ae16-53244e6667b1', 'line', 'OS::Heat::Value', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483161110.871869, NULL, 'OS::Heat::Value', 'stored-group-5hbjifbig4ap-0-dpuotbtla4qk-line-ppe7pckvvqmh', NULL, NULL, NULL, '08d4fb3ffe74acb7abe8b21eaa8c9998', NULL, NULL, NULL, '\x86e71315cec7cc80f74c0c5563d92c5f8504af1e9446ba73b574e58c9b42ae99b958620fecaccf24b76fe267b1fe0015cdfd9f920887a9c35d1d3f116f82a4f5bf5b0eac780616a6496f5d28c7229506704c20f36dc74f1c154ace928d7041087dd3098e8a84a3851f2ed0739d536c716b463cca4cd909592fc0aa7997b0db0ea617fe98281d153d9ccc102d');
INSERT INTO public.resources VALUES (1099511627795, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', '41b9cdd0-3326-404e-a4c2-fab585ad06d9', '0', 'member.yaml', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483161110.8228898, NULL, 'template', '75033225-7bff-41ea-ae16-53244e6667b1', '40270d0e57e09f1ece404c28c95101a5', NULL, NULL, '720c312073f9498fe41e8690a2e3ae99', 'db3dfe47c5ff39c3a31bfe5d455e12b9', NULL, NULL, '\x87e519158d2382ac5a623b4dd00c47b8d369aef6b69a94839e838a66916731f9cc5d86cc2d573d2c8e80f92908808327140a85e6a00f4d365fcef5a4c8b3f301f727b2b59535cf9e7ddf437090bc69e0288a556cf573901fb05b9d023ce522d0b32887da5e9c3bd555f5ec37c86a081fbf99299f1c52922a0691e14e76ea947daa38e36ad3482d79a59fcd4fce39bf9e0966d41238c05259c810417c307c874e25b877e5c9ed686b003285b9e84c9649c03d2dca33e1859404654b9df43fa6ee62a958f9a2fb14e0a7ea5fdb2b56f434c9257722860843769da519d9');
INSERT INTO public.resources VALUES (1099511627814, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'replaced', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1483161111.511578, NULL, 'OS::Heat::TestResource', 'stored-replaced-go3koecs6yvi', NULL, NULL, NULL, 'e947c74b6f7e70faa99c7024807392d7', NULL, NULL, NULL, '\x82cfa234f427ff9e23dec1dfb6e6a0cd4f40a1474176d1567ae2c70bd2f8807b8851a7ab1bafb02bcc6ebc70bc8bbb4b241c3b510e105f5af8e14d0d88a89bfa5fc8826ec5e6fe3d80e37e37223d6c9cc8c099c6e079ee28327d9fc6673875c4152c5b50c5414c6a43cf9485c7ae3cab584cea0b33324f92f976d6994f69649421d5de1e40502c39b5cb1f02741337105eab5584d958c9552617b4c97f8b6d18a33a3b1536cd14780661b33dc250d14f6a3b88f4de39bfc2758549ee4551c8a01a5602697f92926d20e53b6069694f63b854aa825e10aae285b646338dcc84260f57d09148f60c6c80d5aaf9d73b62adaf3e288999cb6890ebb60f4bd3e1541ecca57e33d8bb2acb48b3a3e6cc1bd2b1a641ebf16d5bbd2d7c9a872442e6b3b00f7e6f170a');
INSERT INTO public.schemas VALUES ('0002', '0002');
INSERT INTO public.stacks VALUES ('75033225-7bff-41ea-ae16-53244e6667b1', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'admin', 'stored-group-5hbjifbig4ap-0-dpuotbtla4qk', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da/41b9cdd0-3326-404e-a4c2-fab585ad06d9/75033225-7bff-41ea-ae16-53244e6667b1/', 2, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', '113edc85d2762fafcf32f3bedc1d5c8f', '\x1d7bf2cc1d11f598ee6c0747498868ede50a0ea63bf43d608f09da788d6d6b5e93d3745632d580443b3da66dd91509d7df9d2e8352ccebae860431bea5eeac4231ef5144680cf9e26e433ea2175c9c917f9adf3d3ffa46157226d8d54b463bc38da5bb91fc7563ab91ddb66fa3827a6ee755d358eac6710b4693253023ce5d59aa675b1b2042670cf3f686f5d30f1766f07023efed020446702f6b2884dd64ebf72c8718d48bbe3716c29fd3c31a6cfefd5908fecc3f86feb222fafc8b41adfce95043b65baf0bbe47e56c6c4b65ca34ff65366cc9b3259352050164f80ce76013375f84943e56040bcf426d1a', '', true, 1483161110.8700056, 1099511627776, '41b9cdd0-3326-404e-a4c2-fab585ad06d9', 1099511627795, '0', 'admin', 52560000, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('41b9cdd0-3326-404e-a4c2-fab585ad06d9', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'admin', 'stored-group-5hbjifbig4ap', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da/41b9cdd0-3326-404e-a4c2-fab585ad06d9/', 1, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', '113edc85d2762fafcf32f3bedc1d5c8f', '\x79dc69710b90e9268a4b9246b0d3bb0d7ac14f8641e1b2f9e7378a7422a7c4d2bc6b0b83ef1271d7d60cc1ca6905acc7db61f8e0335c813b688c4778ee5804b53cf3097e5dcb9e06b19b81d0ebc6c8e572fbef83b8b6319a1a375ebb41462d9389106e96b912ed27a1c0b79ba340ea39', '', true, 1483161110.815774, 1099511627776, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 1099511627785, 'group', 'admin', 52560000, '{"v":1,"member":"720c312073f9498fe41e8690a2e3ae99","files_digest":"fd18d98823369bbed02c5931d2c720ae","settled":true,"count":1,"planned_by":1099511627776}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'admin', 'stored', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da/', 0, 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', '5e272e12693b99589a862efded73c3c9', '\x5b7fb585ebf4a3fc4b81ef396865980cd260ec40bed7c2c19614578287b574829f4942bce1e6c82b2270c5aee69331322ad2fac1ce451837a14c8280a72e98ea5fa51c7c2ca666fd1c6ac41d9a0312fbda357959944d7bae998c08f0cfc301f431448c67b16273d24645ccf28fec018cf134d7e59d99801869449405df71401f63dbede6a10f326be58e017ea888f650a3a574cb17459fadc7c8c0d86595a389d2a04c9f053611', '', true, 1483161109.86248, 1099511627798, NULL, NULL, NULL, 'admin', 52560000, NULL, NULL, NULL, 1483161111.2744534, NULL, NULL);
INSERT INTO public.stacks VALUES ('295125e8-b821-4ced-adbc-abf3311a192a', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'admin', 'stored-pool-44ncz3ujsl3v', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da/295125e8-b821-4ced-adbc-abf3311a192a/', 1, 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', '5e272e12693b99589a862efded73c3c9', '\x49fd4ba82254b6ed3ebe0b1c9923f84b5fa6eafed546464a047801b14a58c2e8dc906ab9a93b59b4812ab14694426ca9e6ebd23b4df9e9b85ed2e98e01a1d6b7976207d161317a039c550636356e9f738820712fd804a6c4', '', true, 1483161110.473555, 1099511627798, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 1099511627788, 'pool', 'admin', 52560000, '{"v":1,"member":"7bb6050dea42c2d3d17c0f6706d3bae0","count":1,"sizes":{"minimum":1,"maximum":2,"desired":null,"cooldown":0}}', 1, 0, 1483161111.5306132, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627778, 1099511627776, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627791, '{"v":1,"definition":"dfdf58594421251d1de1b421f4b6d610","new":["salt","OS::Heat::RandomString"]}', 1483161110.260606, 'vm-11155-eae8', NULL, NULL, NULL, NULL, 1099511627777, 1483161110.260606, 1483161110.3582058, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627784, 1099511627776, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'join', 'done', 0, '[1099511627777]', false, false, false, 2, 0, 0, 1099511627785, '{"v":1,"definition":"1f34345cabf9a5a2917231220b7eb247","new":["group","OS::Heat::ResourceGroup"]}', 1483161111.0054686, 'vm-11155-eae8', NULL, NULL, NULL, NULL, 1099511627794, 1483161110.6232646, 1483161111.0256546, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627779, 1099511627776, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'apply', 'done', 0, '[1099511627782]', false, true, false, 1, 0, 0, 1099511627790, '{"v":1,"definition":"d3818e4bbec6e76eef75f1009d52125b","new":["replaced","OS::Heat::TestResource"]}', 1483161110.260606, 'vm-11155-eae8', NULL, NULL, NULL, NULL, 1099511627777, 1483161110.3322878, 1483161110.4910989, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627780, 1099511627776, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627789, '{"v":1,"definition":"150b6fd688cada7abc51661bad7233f0","new":["gate","OS::Heat::TestResource"]}', 1483161110.260606, 'vm-11155-eae8', NULL, NULL, NULL, NULL, 1099511627777, 1483161110.3322878, 1483161110.4910989, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627781, 1099511627776, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'join', 'done', 0, '[1099511627783]', false, false, false, 2, 0, 0, 1099511627788, '{"v":1,"definition":"e26d82bc06ba96150c3d1204072a6d1d","new":["pool","OS::Heat::AutoScalingGroup"]}', 1483161110.6232646, 'vm-11155-eae8', NULL, NULL, NULL, NULL, 1099511627792, 1483161110.3322878, 1483161110.8415148, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627782, 1099511627776, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627787, '{"v":1,"definition":"54703cba7db972fba51ae873a0393c37","new":["slow","OS::Heat::TestResource"]}', 1483161110.4910989, 'vm-11155-eae8', NULL, NULL, NULL, NULL, 1099511627779, 1483161110.4910989, 1483161110.6232646, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627783, 1099511627776, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627786, '{"v":1,"definition":"75c5e1b69347bfc118624368a1175d8b","new":["grow","OS::Heat::ScalingPolicy"]}', 1483161110.8415148, 'vm-11155-eae8', NULL, NULL, NULL, NULL, 1099511627781, 1483161110.8415148, 1483161110.8821712, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627777, 1099511627776, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'join', 'done', 0, '[]', false, false, false, 2, 0, 0, NULL, NULL, 1483161111.0256546, 'vm-11155-eae8', NULL, NULL, NULL, NULL, 1099511627784, 1483161110.1016836, 1483161111.0876386, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627800, 1099511627798, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'apply', 'done', 0, '[1099511627804]', false, false, false, 1, 0, 0, 1099511627791, '{"v":1,"definition":"dfdf58594421251d1de1b421f4b6d610"}', 1483161111.4483547, 'vm-11155-eae8', NULL, NULL, NULL, NULL, 1099511627799, 1483161111.4483547, 1483161111.4934864, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627801, 1099511627798, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'apply', 'done', 0, '[1099511627805,1099511627813]', false, true, false, 1, 0, 0, 1099511627814, '{"v":1,"definition":"e947c74b6f7e70faa99c7024807392d7"}', 1483161111.4483547, 'vm-11155-eae8', NULL, NULL, NULL, NULL, 1099511627799, 1483161111.475685, 1483161111.569011, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627813, 1099511627798, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'tidy', 'waiting', 1, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627790, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627802, 1099511627798, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'apply', 'parked', 0, '[1099511627807,1099511627812]', false, false, false, 1, 0, 0, 1099511627789, '{"v":1,"definition":"50f6c894e20d009230bd2d8126d4c2de"}', NULL, 'vm-11155-eae8', NULL, 'pre-update', NULL, '\xcea4209e68c5ba0830687808b581388e86493790bdebe783f92c42f0212f4026d275ced11055eba4edddc6fb746598bc438f0369a1f01f7fde6a17d627367bf5e0323a9348ca696fcc78b2180b140d4a68cc10af5f34cbb800c2997b8e56d513017aa9cdc967b6a0343701ab275fa4f8a744eb4e', 1099511627799, 1483161111.475685, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627803, 1099511627798, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'join', 'waiting', 1, '[1099511627806,1099511627810]', false, false, false, 1, 0, 0, 1099511627788, '{"v":1,"definition":"4d74365d7c4d989519862e5af81e20a9"}', 1483161111.4483547, 'vm-11155-eae8', NULL, NULL, NULL, '\x97c81bc5910a8b95d7eeb71a826e4ee3ca832ff4ae41eda8800a1048494d7582df9f22ed2bb7700fc12ed75cd23f3b0a49c316bcc8b1cc9532321662326290c5a7c67aba2c46c5d7b6b1b374ec18d0134692e3b06342ab21e6ea7ceb8a64ffb5469414ffcaea588e1429e0602853ae35b471b5c4fe66b1c14b161bb070dfb70a19e1eed225c826c8e0a3addedb13b6768c55f6c1e63cb9a65b2e62163636282c42d1f02a1b146559a17ae4396cf6bd32159afcf11d6a54cdf60e769ec4fa36b267c2f84e20804d9dbcc8f676cabe631e1511420710dc674aab6a51d0088d426e7cd2e7150e2ea9b69621ffabfaf3db8889f1391bf0474a38e06e23a117fe07969f021fe9940285360c0d09211431010b00028af1abcd76bc6936b5505d4e60b46d00cd2bdd1eaad1060860479bb413317727ed1f766d120949d3fafef8d86c598f47bbf9ed13d77ac83fa5d14a85ce789f19d30845381453d2ab1526316affe4098fed2c0c669948afd92c9a9edee9092b18e2485d3863022a9fe6564e78c2821da84456dfffd421177703374ef486a9f2171e4cf9e1292b77ef', 1099511627799, 1483161111.475685, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627792, 1099511627776, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', '295125e8-b821-4ced-adbc-abf3311a192a', 'apply', 'done', 0, '[1099511627781]', false, true, false, 1, 0, 0, 1099511627793, '{"v":1,"definition":"7bb6050dea42c2d3d17c0f6706d3bae0","new":["xbvw3x6zdrvr","OS::Heat::None"],"validated":true}', 1483161110.4910989, 'vm-11155-eae8', NULL, NULL, NULL, NULL, 1099511627781, 1483161110.4910989, 1483161110.6232646, NULL, 1099511627777, NULL);
INSERT INTO public.tasks VALUES (1099511627796, 1099511627776, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', '75033225-7bff-41ea-ae16-53244e6667b1', 'apply', 'done', 0, '[1099511627794]', false, true, false, 1, 0, 0, 1099511627797, '{"v":1,"definition":"08d4fb3ffe74acb7abe8b21eaa8c9998","new":["line","OS::Heat::Value"]}', 1483161110.8821712, 'vm-11155-eae8', NULL, NULL, NULL, NULL, 1099511627794, 1483161110.8821712, 1483161110.9782414, NULL, 1099511627784, NULL);
INSERT INTO public.tasks VALUES (1099511627794, 1099511627776, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', '41b9cdd0-3326-404e-a4c2-fab585ad06d9', 'join', 'done', 0, '[1099511627784]', false, false, false, 2, 0, 0, 1099511627795, '{"v":1,"definition":"720c312073f9498fe41e8690a2e3ae99","new":["0","member.yaml"],"validated":true}', 1483161110.9782414, 'vm-11155-eae8', NULL, NULL, NULL, NULL, 1099511627796, 1483161110.8415148, 1483161111.0054686, NULL, 1099511627782, NULL);
INSERT INTO public.tasks VALUES (1099511627799, 1099511627798, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'join', 'waiting', 3, '[]', false, false, false, 1, 0, 0, NULL, NULL, 1483161111.2744534, 'vm-11155-eae8', NULL, NULL, NULL, '\x6c9ca59ba6dca5f9c5d1fad83d6ccc6f888cb89970369dd1577cfe76388f6da2c2ad626eddfb3c72cc92f4fed48b1d8177ad7802a4c7090a3642d27a6b2ff6df16f6a2f0ebf0e2ae3d444451c656d041f6e767a653137b63bd6e7efd7256d252cd8520b024732da2b03ed999a890c3c3d97b58dbc0df554e0bbc7128d93b76564b03c6794e4ddfed7015476142d09d9bb62454f54a167b0ca46e85559b', NULL, 1483161111.3555954, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627812, 1099511627798, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'tidy', 'waiting', 2, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627789, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627811, 1099511627798, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'tidy', 'waiting', 2, '[1099511627813]', false, false, false, 0, 0, 0, 1099511627787, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627810, 1099511627798, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'tidy', 'waiting', 2, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627788, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627809, 1099511627798, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'tidy', 'waiting', 1, '[1099511627811,1099511627812]', false, false, false, 0, 0, 0, 1099511627785, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627808, 1099511627798, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'tidy', 'waiting', 1, '[1099511627810]', false, false, false, 0, 0, 0, 1099511627786, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627807, 1099511627798, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'apply', 'waiting', 2, '[1099511627809]', false, false, false, 0, 0, 0, 1099511627785, '{"v":1,"definition":"95f4a4be5664aa38ee3e4a1b23556e1f"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627806, 1099511627798, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'apply', 'waiting', 1, '[1099511627808]', false, false, false, 0, 0, 0, 1099511627786, '{"v":1,"definition":"75c5e1b69347bfc118624368a1175d8b"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627804, 1099511627798, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'tidy', 'done', 0, '[1099511627799]', false, false, false, 1, 0, 0, 1099511627791, NULL, 1483161111.4934864, 'vm-11155-eae8', NULL, NULL, NULL, NULL, 1099511627800, 1483161111.4934864, 1483161111.6034582, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627805, 1099511627798, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'apply', 'running', 0, '[1099511627807,1099511627811]', false, true, false, 1, 0, 0, 1099511627787, '{"v":1,"definition":"54703cba7db972fba51ae873a0393c37"}', 1483161111.569011, 'vm-11155-eae8', NULL, NULL, NULL, '\x787613d52e85270e36028b71f9c37071d19398f8962788805761f20a9ade9516da4c9a0ff21b90468f07f680fb72212d186ee5e96c29c17d9941874438633724fa8c8cd2e787a3458e8a8ea83b25f787246d1d6bae57b41bf87007951b23d9a45edcbb323d736a32c5e2a813c7574ad8367438fa13979bb8bda375c4a099d4d0c40c219f823b944b44d9537c51338cc4d7bf0174a17ac49db878d74279c9e8c714431bf0c237447dcedce04ae0f02b9d83b52769c7fac5e3af0459e0504730ede8fda017618a81da516a7cf5f3cf0c4fab5b1e0d87b263ec65162de34f342a50d4d1a4e377b8347155450c4c91d4c41e7e4ad8155535402987656bbe8fe051bb9264c743d64cacba0d6010ca32cf7157ae63985a2895e038b46dfb31ff503ceda5e2f71f6d06d50e26c264d20074fe64161a846915808a422c47a4334f0562b15bbf408ad24514d01ade38284f95209b4a44a7ba908297b95550c7da61428f3d489e4cc8595d3cbb40fb77cfd15368db207a359bb05b97f8691619f9e9c6cdb62807644cf522fbf1172fa71fe8596c19adfb8678f2cacceee74551e8a2f0692ce97cb3256171f7269da4a1ed7c4b286875bd9b5393d4e75b2f2a41def392c440f1bf23bd606d82984dada11e7830703a4d929acee69340d3bdd2bfb4880676ace43d2e3b6024e7090f2a9944dd4dd97fcc25ebebf7761cddfebadd1ebdad9de61c4a129c594aa28f13fc93653e31edeca08b8c97b1445cbe1b141fd4fffa24dbb5d1f078e85969539dea9626a43c4dbf85562740e4ec2adf074ac18aed7d1b8f33c2fd2351abd64b19b998a1adb31b0f32a0f8f4e5b4920416bc7365a48037f7e54c0df65c807b062b230b391a61f4aa6e9ce2c24bf627a581951e57722a5f6ccf2b8f581be6c44d9fffac32cb81de1be0129f143a19b4cfce7ab03237569e13f803c110e6d6699a71bbd8c5cf2c2201054d051c4f42d049bd4e539bdd8888866e153429df91b82c57e496505ee8214d6c976ffc6e737b88ca8e204ff3301c510883fa9809ea9f521c3084c0d95521eeb6532a315235a28d4c0bdf0d908833a7153292177feedf6d65ed96e70d634335907f0684dcac4f967775c499c3edcd5b48cceb253faf1f9be78f6e213d5c61b85111403ac7918d7a71f5494958bf720fd72d1c944cb8a7c9e861b5dee2ad64d00a70eb3b346c4710360607a1793b594c01ea22a036cdcc718afbddb37998fafc3f8cf0f1ef4bd8b0fe0e311c9e2f49bcb7c1a36bda820435f2b9a05cf5f9166af6a1b39c8e2a21e7bafddaa60af5955ea32747206ecc082311a3caf51983b60b9176e32f8427c202a0c31b668496075b11c68aa87a684f503441e39f9e9ad5b4b778387500ec8dd0d83420434c74860d9d4ff45973ab8f59b2be245e1022c7ed91cbc9a36f88519f37a046143e10076ad761760bd33f5e125628f3c8e5d6debc37de69812f40d3351a', 1099511627801, 1483161111.569011, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627815, 1099511627798, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', '295125e8-b821-4ced-adbc-abf3311a192a', 'apply', 'done', 0, '[1099511627816]', false, false, false, 1, 0, 0, 1099511627793, '{"v":1,"definition":"7bb6050dea42c2d3d17c0f6706d3bae0","force":true}', 1483161111.6034582, 'vm-11155-eae8', NULL, NULL, NULL, NULL, 1099511627803, 1483161111.6034582, 1483161111.6788983, NULL, 1099511627799, NULL);
INSERT INTO public.tasks VALUES (1099511627816, 1099511627798, 'a9c0b54e-dc34-4c77-aa47-4dc00517c3da', '295125e8-b821-4ced-adbc-abf3311a192a', 'tidy', 'running', 0, '[1099511627803]', false, false, false, 1, 0, 0, 1099511627793, NULL, 1483161111.6788983, 'vm-11155-eae8', NULL, NULL, NULL, NULL, 1099511627815, 1483161111.6788983, NULL, NULL, 1099511627799, NULL);
INSERT INTO public.trees VALUES ('a9c0b54e-dc34-4c77-aa47-4dc00517c3da', 'admin', 37, 11, 'http://127.0.0.1:40851', NULL, NULL, '113edc85d2762fafcf32f3bedc1d5c8f', '\x7e23ab45b3624a34ac63c4e7c4ad1ba4efd5449974fc7d811e31f11f2cd6ac19153548da6260dd5d0ad978bb27e7cf15c7f18e32445b05528951744e87801990da19fa797c84891db14f96359fea6d7b06e6c3352b8f7f14857f305ab310020ebb41b957344278bafd279e21edfb13b424c46b16ed3086379651ad0adea3c24967fcba21cdff9bce5a0c3b3eaaef806e4583e74a1b0b35339eb4f3e3f90b3071fff0053ac4afa1', NULL, NULL, NULL);
INSERT INTO public.workers VALUES ('vm-11155-eae8', 'gone', 11155, '', 20000, 2, 5, 1483161109.7193127, 0, NULL, NULL, '0002');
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
