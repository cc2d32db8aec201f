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
    metrics text,
    schema_revision text COLLATE pg_catalog."C"
);
INSERT INTO public.alembic_version VALUES ('0002');
INSERT INTO public.blobs VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 'be37e275dc6ccb596ce7df555cafaece', '\x0cb07c771ec24210985f61c983a6103bb69dd9a0ab87a92244a20af497a9136c7cda457cc78cfbff0dbaa7ce56c7bae8b7836d34400515788aa8905fc2a22aee221054775ded06ac23c5b367612d90dafe7abeb2b2803e6e6daa4d9b317833882770950dd69d6e6a9efb91323f8189fa51873f97a96b778aede2b76df4c4dffc93e380c2dfe156f02c6005f6fe4510beb20956070d41398ea60858ec497ae1dc6a761906a3e9bb688178a85f8ee655b3328eb43afbceb153ae1f5cd87a308ab5497b4e56114fe0ebc71e8bcc7adea4d5c7e6c7b8f70980635fe13288ef91bbc7b4847584c6bdefc0e7fc38612e44ad959ecd9339521d01d2db3af96f8b624a1164ce0e7f39f2952e29019edc32f3b28fa8223dbd0ca0140d293c60f1747ca23e52c139d679d0c45047784799f9846785f7aa954e3184a4211ff3d6087585d1a5704640c88ef029c33eef4619091208e622a43e4e4f101575c7bd1064f9ae2a53156cc9725507ddfb871b7cae01e12da0e93608d703a5c21417dd367b8a0fd534a1e244604024bbace3e925aa277150171cb2e1e72032422a5040e8f70964cdd85451dc088c6ea6f778da236316b08728e0a11aed357eb16f5bd52db843ce3735782b01872075c58698c73e6c9034ed016707bfd2971cfdcbc3d629ff8262602c876f9587036be1cd18f165761094af1bfbfaef59047c68a620a53a8f28f5fb6ce7a19101cd94523c4499a00aee764eb10ce91f0fce32810b4d70654bbdfd4e19da6eae80f442c6fb5c82ca8e5a78e1fcdf98885c364ddcff5d75fbefe274e8fafcfe91030d63ad940bc40b41e57dbb76eb76941a2317cfc35e781146b82fa5d6a65089495d90606cb994b445dce4607c2c4d011c1c9492568caec2b96534257710367936fa0b6cb333ad0ccc50eeff4b766fa65bc9cf9ca29450964c00dbed8a8951e02610ee2cd7f2bcffe14e279eaa1e407f3fda7c45c0c9fa5daacdf5db2e3986af86d8c6c8b5e06cc3d48c85853b38381f5afaceebbaa2267efd63055c23b81576c9c7afefb467526452595e34f62adccf82a5fd5b8457247af4f29577046cbecd56d9c67b5195f38db05fbdbc33a907a9f5edb6066ba8e7338f8b24ead3b5264dc8bb907dbe9aa7ae87ad61e748b3a73ba7e6d3cabe0f610710a47a8ca98dade2f5a7cd6e985ae065d4cfb3d777c1afaba66f6290cf31efabd32fc17fc68d7f3abe6d43cfbad5afc0eac877125fa811059f521fa52114124dbc74363342c03aad7b6b75a952035487cf084421759cdd6053ba26454228c6ffbc394c3b302cdf6e8fd4ee2db7952cab5dffdc0bd1f5b258301570a414596cdc2cac7fc69134d9aa2848bb1c76b2ea193ded8ef4b5685cec20eb2a5033466b1568dfb25f7507303d7c66bfa697566e8fc1aeeed6ebc3ad6c6748bd700ed7b56b399de7fe7be0f61b8fbb89f15234f896742e58f5050339f2cc588c9735db0526dbe747bd6f37c08b77c95f2bf3f3173dd3578bf97a12dd0a5b202d246d591dd809e9c42ac70e131f68aec97883800d3e4e15c4b352c53a81c796f30107e898466f96807d81c33ddec435455d3f0c814531ca0bcafc4b6d154039d2f3692de8bc541fcb87c4c7c0363070b4bfa96c7e4bdf7c142e86aa8e602467ff87a22546f37617e48b351cfe3be7d6119d65f0f4a415a4fccab804fac358a85fc8db708d302f54d6aa64b9566147dd1deca999a23ad8a9f32ea36de63f68d874b0c6beafc30e18a90552c8813813df10e0d51708a7213725c60fdcae99956a0a9ddf51bf1851a3dd0dadf4bb08018cecca9ac6e058a83ef0be5ff9fd655667863a293db1f9ca69fd4835f85eba373fb5fe702b9ce0ae7253cdf42ec5d53d045da6e760b9c6d5e29801f49144ba11984047263c125ff8ca8e34587ec02cbf5fe2c606b215635f90efc36d6fb8731ae58610b30f17706f309a345275ed49ede1e12f28f3aeb4daf799d256c57db1fb82ecd368e8c4f7ccd9a166955761dbe5aa306bc5d171dd3a015fe30396c5e0ec45bbe7e86d3f48c3dc46930a727353d181d4905eb882a7fa9506ecf16db8ca8ee47239f3976b5907150dace61403ae3bf037330359ba5a20df126411c5c057e6843384fe46a1caa530b1cb3c429b43b08aee');
INSERT INTO public.blobs VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 'ec5da15b54fd4daa7f974a7f7daf7b83', '\x5c14ba46ae19efaf53b29beda5dfe276d534efe9bf16979ec13d7db3587bc0d457ff63014f200971c0847bdf43a5b26361625e4a31306769da0b9fd326c423ab55bb62e8d044bca3acc24e8f720b55e6aa3c2af062475c12e105adfc334fede89ade2eb80aec1ccb335c71dbf6de967c59a1ec13915d30c09d27b3ef1da889ab6640792b');
INSERT INTO public.blobs VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', '05866455c46614f3278b4ec0cf0ab39b', '\xd4079ccb58a881526157a045359da2820f7f20a848e2efc4a0c24539b14a04aab3d3943dfd46c0e7e6fae82b457eb9d388cbe05338c8dcf152218c0aabf9c61e890a899a3f292957092e707fbda6d9f01cc34a906357d00fbe5c3fc86fabef1d0646a90f200010ff00c749ed124474da3ff526f002a48fb83176795c7340fe9af2b6715826240acd698fdef0be74147b2e74458cb401749b8081efe9cdb3');
INSERT INTO public.blobs VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 'f932b7a114bcae2d54eb229c2ba78b6e', '\xf80fc969d070576660c6df0ce12d6523b22c8c2ab508c1294885891530723988c2a4a157bfed2759d6505752b2d045b44578fc8025617cca078d54f1a65f6724fb891b656577562ccf5cc6871933057eb66ed859d344133e0a61b2611865f3eab8ff65e86448d88f42182a962dee8ff647d337d7fc40a707ab9c4efbca56c2e14a702f07b822a31a211a862f8d267bab5c9608ae3e3f24431c1a87854b55b567e0a217daae78e49e30ec8406d0a79af3dec5882236bd11c019faf3e4a07aa481c6379e5ab58153e483515cebe217f1f028007ca05f682efcdb903920935dd3bcd099c30d27510bbce77a5c05e467ba1398eae1be45269f9d6697a7867d74ea7218d21cbdd1f2ec969820a9fc023e25bbc325065a3f8f081101ee446747f9ed732a7e46dac306bd4cbd8c5aa831c374f555ac5578a289c7ec80ef3512d5229e0bba722b043a221019777428714db387069f87fc6927549abc98d3b6f57745dda4e877316ff69045c09fa08388a6b0f8115225d055488a6a87b65e1d14f856e8d36ec1c879a11be81d46a655b36c90c75401f50364abd1d036f17450d08a7f80f20215ab35d38ade9e808ff0cacb0d14fff137a1e3a9f59cf05ea1e7e1a6e4bbbefd7811e022a7e5239edc3d4319d88ead32fa42889e7892664caf88ece6538fb152dd0c67ffe38a29dc70f5c338cadb3ff932afde09aaf29c65b25052f660960596cf25867b5e92629a1e54a750b40faa9247a2ccb1bc2008202982496d1d33110fae92c85db0e5c3b3da3a3419a37f840bab6b0172c317f518f2fc534faa8c84bd33f2047fae92ac25479479f40a2a5b18db9fcf872e076ea0c1de057601f636a31d7ba6e0ae4c32f94fb7b2e9e7f3c21b3a1bcdd64aaca75800b87aa90e3f219f6ebdc85bccc875d123a796f42548fae32d075e410853a0362c8dc4c3738c77f3c7e5b3433ec6cd38f25d08912f3c65742fc5658c7906fa695503d8113572bb8f074e9e302d0fb1fb43327ceb3f83ddeaff938a3f80568dab30b6c287a2b896cd03ce78860d5782a5837886d0dc5eb63a3ce0ae0dfd549caaad815fa450054532a9ab57adb5551d8214d2e3c05b6c46952e4837fe0baeee59b2493d28fe55d7c86264340cae28a2f48413b1ff2ba847e3d366d06ed87d3f92bb76fce9a6c2162d0ec82f34bf674a25af68eb5eaf09054df6101c415480ddf22721c1ae0a8eef70b6748c2d211e9a94ff6abbe493fb51d8fd6e364dfa2bfc85398c76ae68459779f2da8564bf8a6d1d1ff23fab1ce17246148ae5ca479c9cb5f60db02bc82f529961ba41620a38f37c0c240e61136a79fb82d5795822bb237d6a1459cf9b3e368f4058ace57966679437c8588929795de013de4423ead30b8aa24330e0900a93d96d046d202789b268d01651e5a2caf5747c5f107ea1e034596ed1fdfa176a4f25b38f41b519f0034fa45765ee2a0fa7262a47b20ee3cc4a5dbb3ce07a8ed0989cb68d6ad05b4a95469e43e125efcf0cfc904c62a86fc742418148b123b0baa30e7b1955ecc87740918903840dd85687ad78ccc63cc23f78ade754c70025abc2dc512b5c3f37f65c73ce8ebdb01d63f2825c507e0524e5c9f910f7dac2a8ac9b76c2959d5a9191b206f861cf5fe4127dfbc5abcc1fd14f11d59acef8bbf15f22ab7f225a6eb5cd0295703c691ebf40b76b64de442d70f1913d8b087f1e713d0692690ef5823bdd05a4659316b10842d3db055d89999e7ceb572a91198c659f7d90a459cb3b6dcc976cbfbdea1483055e030720b8b82452400aaba972de07c2532ac093a3437e89ea41bb36b9933726bb08443bd7785edaf0bb204e6fefe87471fcf0ae4c4d9fc1966de169131531260dc244ca50e8cf4fe168ace8a51702bc4664ce8e91a0ed3a6e2652d7229d1e53a2c101c1a7d4854a05c2af883613c8cd578abe0335624a9466528144d7bd1b4dc35f9d2d2e90a370996593b70cc4c67da1ea6047b706525fbdd752342db6b7b65cf1005f1aec74d9e0bdca84ab6d2cb1701cd913fcbe9f8b90fb668835f8cfbae572f5febb7bdcb616be2edd43ec3dd2e46d9f54d2ae0be1d8b06252db36b8f67528b9847ce29c0c3620877eb1e5f5c660fb9616e6cb14430c2afd6f40ee656065f57eec5ab59f5d28aff66690a78d63b73bff09133cc6cd086c49190b1a5ce599981440c43e574fc21fb5496c5a5311ef17e2db3b9eb23c6b32b5c7beeba19f62e108499f38874c4770a3a8e773ea49a7df6a10556aebdb70');
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 1, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'stored', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1482997521.6626332, '1883dec6-0f2e-47d7-9c61-58c361adc27b', NULL);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 2, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'salt', 'OS::Heat::RandomString', 'CREATE', 'IN_PROGRESS', 'state changed', 1482997521.907872, 'stored-salt-i2nsk3qkjvnn', 1099511627791);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 3, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'salt', 'OS::Heat::RandomString', 'CREATE', 'COMPLETE', 'state changed', 1482997521.907872, 'stored-salt-i2nsk3qkjvnn', 1099511627791);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 4, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1482997521.9485757, 'stored-replaced-zcud46ofuo3p', 1099511627790);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 5, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1482997521.9485757, 'stored-replaced-zcud46ofuo3p', 1099511627790);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 6, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'gate', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1482997521.9485757, 'stored-gate-62ctfcdsg6xf', 1099511627789);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 7, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1482997521.9485757, 'stored-gate-62ctfcdsg6xf', 1099511627789);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 8, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1482997521.9485757, 'stored-pool-ezflpm23jv2z', 1099511627788);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 9, '50961d14-4d55-4737-add4-1a4157dd83c7', 'stored-pool-ezflpm23jv2z', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1482997521.9485757, '50961d14-4d55-4737-add4-1a4157dd83c7', NULL);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 10, '50961d14-4d55-4737-add4-1a4157dd83c7', 'ibvtiyfo6ne3', 'OS::Heat::None', 'CREATE', 'IN_PROGRESS', 'state changed', 1482997522.0301363, 'stored-pool-ezflpm23jv2z-ibvtiyfo6ne3-kb3462kbma3t', 1099511627793);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 11, '50961d14-4d55-4737-add4-1a4157dd83c7', 'ibvtiyfo6ne3', 'OS::Heat::None', 'CREATE', 'COMPLETE', 'state changed', 1482997522.0301363, '1d7bf536-783f-4d36-a32a-d433176fc042', 1099511627793);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 12, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'slow', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1482997522.0301363, 'stored-slow-uub4icirz7zj', 1099511627787);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 13, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'slow', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1482997522.0301363, 'stored-slow-uub4icirz7zj', 1099511627787);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 14, '50961d14-4d55-4737-add4-1a4157dd83c7', 'stored-pool-ezflpm23jv2z', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1482997522.157926, '50961d14-4d55-4737-add4-1a4157dd83c7', NULL);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 15, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'COMPLETE', 'state changed', 1482997522.157926, '50961d14-4d55-4737-add4-1a4157dd83c7', 1099511627788);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 16, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1482997522.1913638, 'stored-group-v5uetxoauwbn', 1099511627785);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 17, '51167c3e-b52e-46d8-a794-38c8ef6534bd', 'stored-group-v5uetxoauwbn', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1482997522.1913638, '51167c3e-b52e-46d8-a794-38c8ef6534bd', NULL);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 18, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'IN_PROGRESS', 'state changed', 1482997522.2306163, 'stored-grow-biucbfhjenvm', 1099511627786);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 19, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'COMPLETE', 'state changed', 1482997522.2306163, '10119503-d1c3-4e8a-a143-7e7c3f8623f2', 1099511627786);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 20, '51167c3e-b52e-46d8-a794-38c8ef6534bd', '0', 'member.yaml', 'CREATE', 'IN_PROGRESS', 'state changed', 1482997522.2306163, 'stored-group-v5uetxoauwbn-0-xhygc7ke3hu4', 1099511627795);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 21, 'd385c63e-d951-46ff-adc4-dfe0e0d5a8d0', 'stored-group-v5uetxoauwbn-0-xhygc7ke3hu4', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1482997522.2306163, 'd385c63e-d951-46ff-adc4-dfe0e0d5a8d0', NULL);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 22, 'd385c63e-d951-46ff-adc4-dfe0e0d5a8d0', 'line', 'OS::Heat::Value', 'CREATE', 'IN_PROGRESS', 'state changed', 1482997522.3119972, 'stored-group-v5uetxoauwbn-0-xhygc7ke3hu4-line-7gzyezi4wbgr', 1099511627797);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 23, 'd385c63e-d951-46ff-adc4-dfe0e0d5a8d0', 'line', 'OS::Heat::Value', 'CREATE', 'COMPLETE', 'state changed', 1482997522.3119972, 'stored-group-v5uetxoauwbn-0-xhygc7ke3hu4-line-7gzyezi4wbgr', 1099511627797);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 24, 'd385c63e-d951-46ff-adc4-dfe0e0d5a8d0', 'stored-group-v5uetxoauwbn-0-xhygc7ke3hu4', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1482997522.3192968, 'd385c63e-d951-46ff-adc4-dfe0e0d5a8d0', NULL);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 25, '51167c3e-b52e-46d8-a794-38c8ef6534bd', '0', 'member.yaml', 'CREATE', 'COMPLETE', 'state changed', 1482997522.3192968, 'd385c63e-d951-46ff-adc4-dfe0e0d5a8d0', 1099511627795);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 26, '51167c3e-b52e-46d8-a794-38c8ef6534bd', 'stored-group-v5uetxoauwbn', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1482997522.355564, '51167c3e-b52e-46d8-a794-38c8ef6534bd', NULL);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 27, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'COMPLETE', 'state changed', 1482997522.355564, '51167c3e-b52e-46d8-a794-38c8ef6534bd', 1099511627785);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 28, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'stored', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1482997522.3671916, '1883dec6-0f2e-47d7-9c61-58c361adc27b', NULL);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 29, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'stored', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1482997522.5310197, '1883dec6-0f2e-47d7-9c61-58c361adc27b', NULL);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 30, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'Replacing: its type asks for it', 1482997522.7065203, 'stored-replaced-zcud46ofuo3p', 1099511627790);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 31, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'COMPLETE', 'state changed', 1482997522.7065203, 'stored-replaced-zcud46ofuo3p', 1099511627790);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 32, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1482997522.7065203, 'stored-replaced-wjynclzfnnct', 1099511627814);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 33, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1482997522.7065203, 'stored-replaced-wjynclzfnnct', 1099511627814);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 34, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'UPDATE paused until Hook pre-update is cleared', 1482997522.7065203, 'stored-gate-62ctfcdsg6xf', 1099511627789);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 35, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'pool', 'OS::Heat::AutoScalingGroup', 'UPDATE', 'IN_PROGRESS', 'state changed', 1482997522.752804, '50961d14-4d55-4737-add4-1a4157dd83c7', 1099511627788);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 36, '50961d14-4d55-4737-add4-1a4157dd83c7', 'stored-pool-ezflpm23jv2z', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1482997522.752804, '50961d14-4d55-4737-add4-1a4157dd83c7', NULL);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 37, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'slow', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'state changed', 1482997522.7770236, 'stored-slow-uub4icirz7zj', 1099511627787);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 38, '50961d14-4d55-4737-add4-1a4157dd83c7', 'stored-pool-ezflpm23jv2z', 'OS::Heat::Stack', 'UPDATE', 'COMPLETE', 'Stack UPDATE completed successfully', 1482997522.7961705, '50961d14-4d55-4737-add4-1a4157dd83c7', NULL);
INSERT INTO public.events VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 39, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'pool', 'OS::Heat::AutoScalingGroup', 'UPDATE', 'COMPLETE', 'state changed', 1482997522.7961705, '50961d14-4d55-4737-add4-1a4157dd83c7', 1099511627788);
INSERT INTO public.installation VALUES (1, '\x0a95fd86f5dddbdb580fd2ebc3eee1f8', '\xdf14a402509b29325a66614629c14b336f4ac6821075d286ab3eb6b65f1b39faacbed1a8d87c5db917456cac6157a1fe171f5e0738f2b16f2262b1f1448e0d8fab8b780a0cfcd3f9f85f828000636f0f53ab3bfea0857069082b5610', 1, NULL);
INSERT INTO public.operations VALUES (1099511627776, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b/', 'CREATE', 'user', 'COMPLETE', '', false, '\xd45bc3d1de87a4e5b438426405f23fb51374019a47fa7ca59bf3c3a1fc3692390e01a3', 1, 3, 1482997521.6626332, 4636597521.662633, 1482997522.3671916);
INSERT INTO public.operations VALUES (1099511627798, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b/', 'UPDATE', 'user', 'IN_PROGRESS', '', false, '\x8426796554d646a62fdf2b6fb92d8ce34efb8c1ef2b7cb513b034006ebb78439b7a19c57a8ce53104ab2b58d37dc8295970d1ee987c00a7dbfd55cb60373ca781bf563fbe19e514cd2feb4938e52da03c0b93a2917c92ff5a0bed079785eaec4c56b9bed0afe9c489db93b225c026eff392c0691a387c20ca916c5d6302d671d59fa59de709107b6b2ff518a9e14393edfc4c4fb77e5aafeb5a61a850e2643fe3e0ccd4b4b96b6e8f0fc976529f5b60baecb9a93d85fda8fa3c13c45bce5dce5d1a7e2f90fe00b7f58c57d4e43d97ade793c71bfeea7cb4aea3507a82fbe38f3b3ea5d8b9a0eb013acd5a493e8af26e00194205fbada40c933d182c865e389dafc172361a7da8a3a2c0b449de6759b8906eac52a1093c0b0c07d4f774273daec413980c7018fcff43650facba63d0d5f9d3f726c01344e39cce3ae035667c37141a82403d81b6b5255afef950c0e1e1108bdc22f8bbbade4599b4f83', 1, 1, 1482997522.5310197, 4636597522.531019, NULL);
INSERT INTO public.resources VALUES (1099511627790, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'replaced', 'OS::Heat::TestResource', false, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 2, 0, 0, false, 0, 0, 1482997521.8628356, 1482997522.6628861, 'OS::Heat::TestResource', 'stored-replaced-zcud46ofuo3p', NULL, NULL, NULL, '05c09a43ceca51ae75be8f8601dd03c1', NULL, NULL, NULL, '\x6c515037a84e9313772ab009670ae057bfee1ef8ef414e8c21e55bcc97a87028813944da5d6eb9fda3968ae7de8aa827b4e81c7a2570c4ea9ced5bf55a25c8a1d9035aef4fa5f45175738ffe90cd107c175fa8da4ef9a538c84fb7bc00047ffca8e204efc82608237d63d30af0b082e9070c0ab2046a07e15381e1dd3306103d429266600ae7125b7d15a66f2884d095da4e94b5257d6452080375b99f590c82b635e139d5b3626f00e6c5f5279ee692b04bbdcffd3fe05ff7dbd20adf114d795f0bb99c1c11c0a7621f9879b7553b1dcd1eabe94467699807f1bf889ac542ddb716e94fa27bb03e85483a47833bef460652b89cacc1f52ca971f4503150282b35ac026fca467a14cbf20614491b6b2f4f');
INSERT INTO public.resources VALUES (1099511627786, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'grow', 'OS::Heat::ScalingPolicy', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627788":2}', 1, 0, 0, false, 0, 0, 1482997521.8628356, NULL, 'OS::Heat::ScalingPolicy', '10119503-d1c3-4e8a-a143-7e7c3f8623f2', NULL, NULL, NULL, '4d78b450d46da02c876b50fffbb0f5a4', NULL, NULL, NULL, '\x488940e8f6c3af4b3f4cce7451596ebbe7d97d50f384b86ba5fe7bab99e1f9d404f8ac96bcbbbff2d12303aa69463230c9bc52faf9f4f8e8da2b98479aede4743fc2801b2ec6f56ff608444e3c9c2e0a16e6736e42c9c42200d4483f12c95967934fbbf8714a94cef142947a1cb6171c459c3a0af4064def35a1214d99d0b1527815d102322914464f91756421eab71afcee04731c1fd8af1d977ac4e412da7062f2ae5c98121a604d73facf6270d8e98b1cf02545cab318f0e6c03d8095b55b6e68c3f70162270332f9a9c2429eca8d6f6c7f69776f0180fbafdab8141a82debf046dd11ada662d8d5e0d9c2b0f85ef772c9cfa43af1fd167df83defe87496fccc2dfc20d2260913cab1bee7cd2433cb5bd910c40de706de6209e45113a3923ac31f5a829bf5d461b5cdb0b3cb1e12114e49ba2acc3830944b34a217d41ed136a900ab798bfbc48cd2fbfd98dca5cd6def871d1b9033e53427cf4dad7e8b08af5d6ae26adf54279a35412d49c9975ae1d4398fdd129d87a39eaee7ba5798803b5095d6ecfe81e0490313d0c70431822d2e6200a12ef59c4eff89d58797ad0b4413bb1d1a34657667cdfa938492bd0b5bdca1a74218a7f581a07363ac316cfe4b4cea8ef55d33aa3730f2f41013cd93395e5959937723b5597e586cf47d8cf440ae63568515cdbd7674c23707b62201dcf13bec4dd4c02eedd75207eb6796a0f604fec2cbcf0a7a2d19e9c946efb911ff7cc798dfa62f24e17ff94df36ea5aa5ab9dca5906d4d889b889329823cf');
INSERT INTO public.resources VALUES (1099511627789, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'gate', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482997521.8628356, NULL, 'OS::Heat::TestResource', 'stored-gate-62ctfcdsg6xf', NULL, NULL, NULL, 'cad38c0d8a62f11978e86b18c0b29b4f', NULL, NULL, NULL, '\x68e71c3942ffe5e499620c222a8277769419d5a931a63b841bf8774fb70e6508df20c979839a37f9b07b859b75c91ca1d00c1edd2cca27efb5c3059564da37bd32b1cfd8d2b8155a71cacaf2f7b86ff872b90bfb50c75b108339f582e138866e984b375d05153d7d89473f7bca77d5398d66b979a53eb8500cf62bd4d2aabb4618f639b13267b4109f63cf01de220cab355fbbf25aea64fd8d68346681d05f1d6136f15527d7ab5eb094ee13db85b25005c8358123cd005c365fcdd307d03fd18ef82008a4ad59547f7a6fc7b8fd83cdc752be80d678358549e9b46b7ae882bd3d460e6b7411288440c5b67675b222f56e3e931f3b9cc1cf452a42d56c504b7cf54bf66ee6ddb4c0d4d8535d5d659fcc1df8');
INSERT INTO public.resources VALUES (1099511627791, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'salt', 'OS::Heat::RandomString', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482997521.8628356, NULL, 'OS::Heat::RandomString', 'stored-salt-i2nsk3qkjvnn', '1e0e768393712414d8c01f15db4a6394', NULL, NULL, '3286ac7686f7b94635b07222fe05df1f', NULL, NULL, NULL, '\x1750504641f5f50b08c6edd28be2bd8524d5c15836d51ae827f67bd46bcbcca95f482810862256fdf460be945e7895fdee95876c751c06e91441c044c64adf9db2b4ff6eed4f1470bc2b5238e5e4b4661ab95ace24d79515e8d9388177baf880cf2bc613cb89f34626a2272a298c89e73906b9c2fe7b53de9f2da147c0b50c8fb01bfbdcfb82f193c379c3e94503d1cd4747282befe8b3ed0abb033071e0823d31e0b013b5f832326a6faf386b84d3e807a85b868b8f4d9e77b5df89deebfb5094b61c710d2298158abbb8515dbf1c5b7cfe49de541f2aa96971b6bef977fa82431c613d0937419407cf807409fe7a098a3152e93a8660d947b0efb7b2b3d86c3bdacd212a35283a5fb2b0821080628c6c93eed71bee67cadcafb4799abfda07b835b900bfcea6697215be');
INSERT INTO public.resources VALUES (1099511627788, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'pool', 'OS::Heat::AutoScalingGroup', true, true, 'UPDATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 2, 0, 0, false, 0, 0, 1482997521.8628356, 1482997522.6720378, 'OS::Heat::AutoScalingGroup', '50961d14-4d55-4737-add4-1a4157dd83c7', NULL, NULL, NULL, 'ab9e54e37541ffccd13e6065954aec72', '400d68c3022d12f2fcac30642c84bfd4', NULL, NULL, '\x805d299d3633fe284a9656a1e6bba134c3fc061b05f58a4b79cd05938894b22efaaefae19ac9b7febecf740e5455132713129d3e350cc1fb0239f0b8ae31fbc9daca00512d5c0cc5e7a751a18aa29c2c960bfaf5137315ad7dda3159a16853b3baa4f84cfb602696c1ca08f30d4466b0184e97df3c806886bc5b3f45bda73367e7950d658d6dfc80495ae938535967d8789053b84eb1051b711e76058a10b80140e09fdec682c76b6ffd04253c3eef76041cfcec54ac9f8a43a98f4f254f6466cbbe3532d84304e0044b4dc24a88e31e5fb5aa0905404d7705ca843ebe608acb4e2a5830');
INSERT INTO public.resources VALUES (1099511627793, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '50961d14-4d55-4737-add4-1a4157dd83c7', 'ibvtiyfo6ne3', 'OS::Heat::None', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482997521.9413855, NULL, 'OS::Heat::None', '1d7bf536-783f-4d36-a32a-d433176fc042', NULL, NULL, NULL, 'ec5da15b54fd4daa7f974a7f7daf7b83', NULL, NULL, NULL, '\x3bce15dd595676d08868e1c841f9fb320f5026aadf8ae25e20f92d18451595d8b5efed');
INSERT INTO public.resources VALUES (1099511627787, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'slow', 'OS::Heat::TestResource', true, false, 'UPDATE', 'IN_PROGRESS', 'state changed', 'Delete', false, '{"1099511627790":1,"1099511627814":1}', 1, 0, 0, false, 0, 0, 1482997521.8628356, 1482997522.7655568, 'OS::Heat::TestResource', 'stored-slow-uub4icirz7zj', NULL, NULL, 1099511627805, '19586a79cc67f41289f627ff19e1f8c1', NULL, NULL, NULL, '\x3bfa259a0c4b5b6fe3955c89dea7944724d7f2505a7d2294c640f586a5eb27fb2d8b066076214bcd1cff26fbcf3e55e6e1aeed7b1d283d80a16a91e29514121b09b1e0b8df5335d4cd18336f9ccdd38c2c5074851fa72aec1a532ea7ba51428a06395cee464fff11794e19060208921157a72e7ca7b9f1f5c5417575e0ca258050c78c8b882d8849691ce0c7303592fe3dfdf52597ca05b5f0e012d2157c31f10c0a072827897e88e09abf45912fc26a849b21b9a05af9fd04021fd6f12640633fb1d7ba87c153dadbc7d117fe29a5ab83a9c7768af3327fc2bd4af3af353473ebc2e2de66bc4be0557850c47cfc33d2ef1fa4c7ed7732fe8cb3f8fbe1fbeaabd546898f8ae3990d5937894e2f721b148af4119135ce3c1f03262edaa6026a2347776e906dc4825b6fff01fa1a8446cb6613c3f74995');
INSERT INTO public.resources VALUES (1099511627785, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'group', 'OS::Heat::ResourceGroup', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627787":1,"1099511627789":1}', 1, 0, 0, false, 0, 0, 1482997521.8628356, NULL, 'OS::Heat::ResourceGroup', '51167c3e-b52e-46d8-a794-38c8ef6534bd', NULL, NULL, NULL, 'c199a19a5e544ac12107a34ab53f2c86', '388f1ee2308ef008b5ef68200a88956f', NULL, NULL, '\xb1946c134b160564f8500f193d5600762c0a27d789b5a921cf9512f848d36ffab08c92c79ac0767933998e19097211f3afa18857403908ba3046eb989967a2beaa42ba315747a10d557c269ec793922302bdf9e50b6bff6789c8d2f5f89076fded3eb5b37ec161a76a4a3f0d3d677ab3a6054f62488e6718df7e7a0c1002f52c891c686d5ce3455b67aebc165139c678073493cd9465a310bf6bcf7fa7c03840f193c3df57b0f51177bb063aa8cd9497fa4a593e71ec28eb771ba115a05567d28f5f362f5f44f81385919c64a8b0972390d9fdc9059dd1c7ffcd13bfd8c2ae51f29bca0756dddb566aa06b28a94902138622525b397eae185402a76cd87f4b614ff1de09159413f8ff1c374a650a0e329e91bef59dab');
INSERT INTO public.resources VALUES (1099511627797, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'd385c63e-d951-46ff-adc4-dfe0e0d5a8d0', 'line', 'OS::Heat::Value', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482997522.2282085, NULL, 'OS::Heat::Value', 'stored-group-v5uetxoauwbn-0-xhygc7ke3hu4-line-7gzyezi4wbgr', NULL, NULL, NULL, '9ebe6317653e29d35c964b3420365a3b', NULL, NULL, NULL, '\xfeccdc0d5ee06178e9fe9a218f2aacd9f3f73d9f50ed413350078a3d850297c2274a90de93ac793e3bdbdfe499792eaec4508afb36d40fbe0cdfa282c9e36d4c58cb3862fb5994807e07984e9a52a082eed2be103ad9c442fc50941e5d9f065b8152880bb7e6948aae81300e3d4baec1677f926f0e6f8b606c179e843c6aa5dd02196004c7dd6ef9834b3355');
INSERT INTO public.resources VALUES (1099511627795, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '51167c3e-b52e-46d8-a794-38c8ef6534bd', '0', 'member.yaml', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482997522.1843731, NULL, 'template', 'd385c63e-d951-46ff-adc4-dfe0e0d5a8d0', '88052e88e39f1c5a66a42f164ede00f4', NULL, NULL, '05866455c46614f3278b4ec0cf0ab39b', '312d17d0bdaf3983ba510b8bc154a6dc', NULL, NULL, '\xb4313e530c30e80c623b74a8e3c33c66a03b7f51a58848b03ece427d24b57322677a7efe9473453c70655ea09c5b3e65568600f23cd883104e4f068d4addfd75ac0b7c158490dd146e8b476612a85a47ce30e5e072eb554345fd1f17a74f71002f07caf2cffc9647782f3a848e228adce84cddf518879f64f899e03e2c2c0a2f62877ef1660d0457ef619b43eacbe14cc012917f68c1f8d68233a3e2428572115f397a456d94f95173cb28604ed701b10327b590de36c511d87f6afe0c3767c14031a5947c361ae8cfeededbe525541aadf7748c3a1279018e250c15');
INSERT INTO public.resources VALUES (1099511627814, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'replaced', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482997522.6628861, NULL, 'OS::Heat::TestResource', 'stored-replaced-wjynclzfnnct', NULL, NULL, NULL, '849b622e0a1c9f5b96776faf5d591d2b', NULL, NULL, NULL, '\xd52b1cecd77d76b5d9832e3cb76ce8e8b9f5f9e78f915a1dc360ccd27c8d1a2029cb245a46d2b71eb18d600dd3b9ae2297abf256dd360b70fa71418645374767f139f84394539c31c6c9a6620ff9c1fcbbe669d3e4a82d2f56527f02202acf47719377384e21b27394a727f1031f71c50c8f4431538e046ac64b1c4277e1f703392c67bda7ee1dad920a4af87470ee8bcdde1d0341da568741ba9673b8dce7245b77b6692325fbaee6af85c3e2734592cc5c70e63f1345a26a8b8e2dcefb28de1a4fa1099bc4af27cd095609b9934497645eb09063b79b645f3b52eef1e86b30c6117deb50f194fab04374c20cd406987ec20013dab8529a29f97d4a07e25a23fa70a39dac98e98c7d0012335927ff4bb843c22a5fa6f602efcb5886a60020f85d3253c8ac');
INSERT INTO public.schemas VALUES ('0002', '0002');
INSERT INTO public.stacks VALUES ('d385c63e-d951-46ff-adc4-dfe0e0d5a8d0', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'admin', 'stored-group-v5uetxoauwbn-0-xhygc7ke3hu4', '1883dec6-0f2e-47d7-9c61-58c361adc27b/51167c3e-b52e-46d8-a794-38c8ef6534bd/d385c63e-d951-46ff-adc4-dfe0e0d5a8d0/', 2, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 'be37e275dc6ccb596ce7df555cafaece', '\xa7ca8aed69b8a6b5e36ca8986b4f9c43c2f4c87ae6c0c6b18ac0c6488026b0f24c89229bed352e66801553f417e1a535b549464e085171117bd7b1045b05c7cc0b3eb4bf057a8d0c41cfca18d5fe269f9c9cc2b324b2e249f324c6768a667f0605c505241125b760c456c3baa18d4390129cc123fc49a0e12e7e713ba6b067a88a4cc70d2d5d3c6b3fb65369699d7a0be87702b4f07490aa06c7a34c7d408ad41c7e29ea777adf4fa016c52c9a0fd2e5c1d0ba7a6226a6d861e6e3d0947a54fd08c458a9885682299ea4660931cff7c0837c8f377b22a1db3b2eda3950e92429bd09545b757c1690106d29e26e', '', true, 1482997522.2274685, 1099511627776, '51167c3e-b52e-46d8-a794-38c8ef6534bd', 1099511627795, '0', 'admin', 52560000, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('51167c3e-b52e-46d8-a794-38c8ef6534bd', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'admin', 'stored-group-v5uetxoauwbn', '1883dec6-0f2e-47d7-9c61-58c361adc27b/51167c3e-b52e-46d8-a794-38c8ef6534bd/', 1, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 'be37e275dc6ccb596ce7df555cafaece', '\xaf1ba07095599070a3fde5462cd9dc505f6bf88e517652df3a4d731341276c31941e737ecb231eb4d6e44bb12c24513c8b6e9461f8f9411007e692a4f3a654d0ce9c861db2963e60f52f69289578018ff0fe41449ffe0c23bf5c66478218c99fb2d5a9b39140f0444f43f28ff12fe0ff', '', true, 1482997522.1760263, 1099511627776, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 1099511627785, 'group', 'admin', 52560000, '{"v":1,"member":"05866455c46614f3278b4ec0cf0ab39b","files_digest":"fd18d98823369bbed02c5931d2c720ae","settled":true,"count":1,"planned_by":1099511627776}', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'admin', 'stored', '1883dec6-0f2e-47d7-9c61-58c361adc27b/', 0, 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 'f932b7a114bcae2d54eb229c2ba78b6e', '\x29411c4eda1423f16bd4d1f2c09896bd8ba9533bea98dc58fe7d0663c67b5ee23c9d95447b05091769410e6a68742add7e00d4ce527b1d74ca6ef1da52e68a496dea24ddd83f91c06b644b256f925834f26bbd9ad7ecd1507cf48c3e594a2f2865d3098e415354e09874d4ebdc1132d8e6edc51422060671c94dccc0a64bc0236e86a132ad580890a69157d11581ef37acad5123cbfd2cc4d64be50f2ae93297dc7c2da8016557', '', true, 1482997521.570612, 1099511627798, NULL, NULL, NULL, 'admin', 52560000, NULL, NULL, NULL, 1482997522.5310197, NULL, NULL);
INSERT INTO public.stacks VALUES ('50961d14-4d55-4737-add4-1a4157dd83c7', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'admin', 'stored-pool-ezflpm23jv2z', '1883dec6-0f2e-47d7-9c61-58c361adc27b/50961d14-4d55-4737-add4-1a4157dd83c7/', 1, 'UPDATE', 'COMPLETE', 'Stack UPDATE completed successfully', 'f932b7a114bcae2d54eb229c2ba78b6e', '\xd2a0196913dbdf97ff1f57b5b06c4b077d60dd6d07a50ad36ed5af3bc5946cd5a864d16695dd23ee44d299c56c3d35fbdfd36b23de56b5313358a04c71f7df9722a87e12467bf31463ec8c411b4c2634ecde2136eb30aac5', '', true, 1482997521.9402845, 1099511627798, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 1099511627788, 'pool', 'admin', 52560000, '{"v":1,"member":"ec5da15b54fd4daa7f974a7f7daf7b83","files_digest":"76c7e1c08235cbb9328de574c08c3512","settled":true,"count":1,"sizes":{"minimum":1,"maximum":2,"desired":null,"cooldown":0.0}}', 1, 0, 1482997522.6721075, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627778, 1099511627776, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627791, '{"v":1,"definition":"3286ac7686f7b94635b07222fe05df1f","new":["salt","OS::Heat::RandomString"]}', 1482997521.8667846, 'vm-22195-2803', NULL, NULL, NULL, NULL, 1099511627777, 1482997521.8667846, 1482997521.907872, NULL);
INSERT INTO public.tasks VALUES (1099511627784, 1099511627776, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'join', 'done', 0, '[1099511627777]', false, false, false, 2, 0, 0, 1099511627785, '{"v":1,"definition":"c199a19a5e544ac12107a34ab53f2c86","new":["group","OS::Heat::ResourceGroup"]}', 1482997522.3192968, 'vm-22195-2803', NULL, NULL, NULL, NULL, 1099511627794, 1482997522.0301363, 1482997522.355564, NULL);
INSERT INTO public.tasks VALUES (1099511627779, 1099511627776, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'apply', 'done', 0, '[1099511627782]', false, true, false, 1, 0, 0, 1099511627790, '{"v":1,"definition":"05c09a43ceca51ae75be8f8601dd03c1","new":["replaced","OS::Heat::TestResource"]}', 1482997521.8667846, 'vm-22195-2803', NULL, NULL, NULL, NULL, 1099511627777, 1482997521.9025962, 1482997521.9485757, NULL);
INSERT INTO public.tasks VALUES (1099511627780, 1099511627776, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627789, '{"v":1,"definition":"cad38c0d8a62f11978e86b18c0b29b4f","new":["gate","OS::Heat::TestResource"]}', 1482997521.8667846, 'vm-22195-2803', NULL, NULL, NULL, NULL, 1099511627777, 1482997521.9025962, 1482997521.9485757, NULL);
INSERT INTO public.tasks VALUES (1099511627781, 1099511627776, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'join', 'done', 0, '[1099511627783]', false, false, false, 2, 0, 0, 1099511627788, '{"v":1,"definition":"457ec8d79f0f6d4bddbd0b0ff0f0abb3","new":["pool","OS::Heat::AutoScalingGroup"]}', 1482997522.0301363, 'vm-22195-2803', NULL, NULL, NULL, NULL, 1099511627792, 1482997521.9025962, 1482997522.157926, NULL);
INSERT INTO public.tasks VALUES (1099511627782, 1099511627776, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627787, '{"v":1,"definition":"19586a79cc67f41289f627ff19e1f8c1","new":["slow","OS::Heat::TestResource"]}', 1482997521.9485757, 'vm-22195-2803', NULL, NULL, NULL, NULL, 1099511627779, 1482997521.9485757, 1482997522.0301363, NULL);
INSERT INTO public.tasks VALUES (1099511627783, 1099511627776, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627786, '{"v":1,"definition":"4d78b450d46da02c876b50fffbb0f5a4","new":["grow","OS::Heat::ScalingPolicy"]}', 1482997522.157926, 'vm-22195-2803', NULL, NULL, NULL, NULL, 1099511627781, 1482997522.157926, 1482997522.2306163, NULL);
INSERT INTO public.tasks VALUES (1099511627777, 1099511627776, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'join', 'done', 0, '[]', false, false, false, 2, 0, 0, NULL, NULL, 1482997522.355564, 'vm-22195-2803', NULL, NULL, NULL, NULL, 1099511627784, 1482997521.7673142, 1482997522.3671916, NULL);
INSERT INTO public.tasks VALUES (1099511627792, 1099511627776, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '50961d14-4d55-4737-add4-1a4157dd83c7', 'apply', 'done', 0, '[1099511627781]', false, true, false, 1, 0, 0, 1099511627793, '{"v":1,"definition":"ec5da15b54fd4daa7f974a7f7daf7b83","new":["ibvtiyfo6ne3","OS::Heat::None"],"validated":true}', 1482997521.9485757, 'vm-22195-2803', NULL, NULL, NULL, NULL, 1099511627781, 1482997521.9485757, 1482997522.0301363, NULL);
INSERT INTO public.tasks VALUES (1099511627796, 1099511627776, '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'd385c63e-d951-46ff-adc4-dfe0e0d5a8d0', 'apply', 'done', 0, '[1099511627794]', false, true, false, 1, 0, 0, 1099511627797, '{"v":1,"definition":"9ebe6317653e29d35c964b3420365a3b","new":["line","OS::Heat::Value"]}', 1482997522.2306163, 'vm-22195-2803', NULL, NULL, NULL, NULL, 1099511627794, 1482997522.2306163, 1482997522.3119972, NULL);
INSERT INTO public.tasks VALUES (1099511627794, 1099511627776, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '51167c3e-b52e-46d8-a794-38c8ef6534bd', 'join', 'done', 0, '[1099511627784]', false, false, false, 2, 0, 0, 1099511627795, '{"v":1,"definition":"05866455c46614f3278b4ec0cf0ab39b","new":["0","member.yaml"],"validated":true}', 1482997522.3119972, 'vm-22195-2803', NULL, NULL, NULL, NULL, 1099511627796, 1482997522.1913638, 1482997522.3192968, NULL);
INSERT INTO public.tasks VALUES (1099511627799, 1099511627798, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'join', 'waiting', 3, '[]', false, false, false, 1, 0, 0, NULL, NULL, 1482997522.5310197, 'vm-22195-2803', NULL, NULL, NULL, '\x9223d9984fe4a462869f18eda50a64e08fb78720b559ac5e99acbf98ac258e249064efa6849b5a88706fdf9ec3aa1afa2963bad696591b881eaee41ebe361f20657b5e1203f4dc54a87e762a03625b0b3ebeb8042717fd53e5853e8a7f2708c5b0ed9b363dfac20ad3580a642f2a7d7d68c475a5984fd232105cb0a72777c8ba45188b3dbec3dd8e18402bc6e6bb0bd30c780fc29a8dc1d595433db990', NULL, 1482997522.573869, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627815, 1099511627798, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '50961d14-4d55-4737-add4-1a4157dd83c7', 'apply', 'done', 0, '[1099511627816]', false, false, false, 1, 0, 0, 1099511627793, '{"v":1,"definition":"ec5da15b54fd4daa7f974a7f7daf7b83","force":true}', 1482997522.752804, 'vm-22195-2803', NULL, NULL, NULL, NULL, 1099511627803, 1482997522.752804, 1482997522.782996, NULL);
INSERT INTO public.tasks VALUES (1099511627816, 1099511627798, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '50961d14-4d55-4737-add4-1a4157dd83c7', 'tidy', 'done', 0, '[1099511627803]', false, false, false, 1, 0, 0, 1099511627793, NULL, 1482997522.782996, 'vm-22195-2803', NULL, NULL, NULL, NULL, 1099511627815, 1482997522.782996, 1482997522.7904103, NULL);
INSERT INTO public.tasks VALUES (1099511627803, 1099511627798, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'join', 'done', 0, '[1099511627806,1099511627810]', false, false, false, 2, 0, 0, 1099511627788, '{"v":1,"definition":"ab9e54e37541ffccd13e6065954aec72"}', 1482997522.7904103, 'vm-22195-2803', NULL, NULL, NULL, NULL, 1099511627816, 1482997522.644977, 1482997522.7961705, NULL);
INSERT INTO public.tasks VALUES (1099511627812, 1099511627798, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'tidy', 'waiting', 2, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627789, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627811, 1099511627798, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'tidy', 'waiting', 2, '[1099511627813]', false, false, false, 0, 0, 0, 1099511627787, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627809, 1099511627798, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'tidy', 'waiting', 1, '[1099511627811,1099511627812]', false, false, false, 0, 0, 0, 1099511627785, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627807, 1099511627798, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'apply', 'waiting', 2, '[1099511627809]', false, false, false, 0, 0, 0, 1099511627785, '{"v":1,"definition":"9ed0b26d90ee1908815a55017e3af635"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627800, 1099511627798, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'apply', 'done', 0, '[1099511627804]', false, false, false, 1, 0, 0, 1099511627791, '{"v":1,"definition":"3286ac7686f7b94635b07222fe05df1f"}', 1482997522.618431, 'vm-22195-2803', NULL, NULL, NULL, NULL, 1099511627799, 1482997522.618431, 1482997522.6539185, NULL);
INSERT INTO public.tasks VALUES (1099511627801, 1099511627798, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'apply', 'done', 0, '[1099511627805,1099511627813]', false, true, false, 1, 0, 0, 1099511627814, '{"v":1,"definition":"849b622e0a1c9f5b96776faf5d591d2b"}', 1482997522.618431, 'vm-22195-2803', NULL, NULL, NULL, NULL, 1099511627799, 1482997522.644977, 1482997522.7065203, NULL);
INSERT INTO public.tasks VALUES (1099511627813, 1099511627798, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'tidy', 'waiting', 1, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627790, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627802, 1099511627798, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'apply', 'parked', 0, '[1099511627807,1099511627812]', false, false, false, 1, 0, 0, 1099511627789, '{"v":1,"definition":"d0b5120c9eb491ae98604b73319e83d6"}', NULL, 'vm-22195-2803', NULL, 'pre-update', NULL, '\xba7fa27ace140a60f005c618c56514c7f285eaf115b03aa76fc987418156e72228bda350cf97ad46e8494623d6c3e2694e33881723385ec8e817fe2bd8b38ac03e578deaf795ab4fd2325e3852b0824217886fb10fc9984a5118e5d907c5114dfba9e54ca12cb188a605d14f90dc2aae39669a1e', 1099511627799, 1482997522.644977, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627804, 1099511627798, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'tidy', 'done', 0, '[1099511627799]', false, false, false, 1, 0, 0, 1099511627791, NULL, 1482997522.6539185, 'vm-22195-2803', NULL, NULL, NULL, NULL, 1099511627800, 1482997522.6539185, 1482997522.752804, NULL);
INSERT INTO public.tasks VALUES (1099511627805, 1099511627798, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'apply', 'running', 0, '[1099511627807,1099511627811]', false, true, false, 1, 0, 0, 1099511627787, '{"v":1,"definition":"19586a79cc67f41289f627ff19e1f8c1"}', 1482997522.7065203, 'vm-22195-2803', NULL, NULL, NULL, '\x130328ceacf019b20ffebd85d727b43f60799d584f9d48e50fea8a6a658bc1d0b0dfbf365c0683556cfe1995aa6204971fe78ad7f4ea48f0b0c91b29e8f0f41ac6e658525579abcf7299a663a3ed6d65e9403a834f74de7be92e0f156524d7df328ac6e1af396d742e9cc580c375f483d03b66247f2b41785861d00cb86da4a031a32703b7532c75b150b8d49c9357cc8268f7d09033521a50c9c6a05e746eb1a680120e639ec9913d4d63ffda008f8954157ef799d37a02ff7c983593d50bead3e4f2c6cca0665a131609ae25a6ed97aee0e5cdea8ad1b308ba46f5d7d1972a83af446252146cbccc4b1535a3ebec6008d0847936f9dc88e9446955484fefcd8ccec7e58667fee4571cd204e3f696ea2583ccafaae9aa5e92c7f0e00656a817b73279df5e2f54348716730632d63b4aa9968b5a1f2d3b0d67f38750e50c544732a6eae52bdad34c18c109b80dd8f6b69f1d820535ab004f3174274d737ee59a6c446b3a647b94afa6c0f386452521e7e85a563cbdbce7e7ce8bc201917bbb3f4c42ef202210fb1a10fec3862a3bf93728f48908a3aca9c1291822eb31cabc62347cd1957778ddbefff88b7c4a1dae06e3f0731c86b1a6e5b6bc791f0e92fd106d956cbc63b1319a914e6399d5f97b03738f41c55e533a324a9745996964a60cce0e47b84b0b2e24a2972b7a1b26d33329274b1a02cd889620225d886aaf546a1668e0eb5d12a38a0a79093c28e9c2c0d0fe737a053e263c60dbf699c963d521b45fed36d72c219bfaf16d02e46d58ea33d6f5eff890316ae5abee5013435be2e493c257e91aad48118f6e0cc617b52c90081fe425d72dbda4ac3bd3f54e104d8c64812bb34029fded19b0362a8d7f75a13eb190980472a539cd516681a5e6bbdd3ac19746e964baa8111ca4e2bb7955249baeca287169a2b587aa07a45d4aae360f31cda23437b55d1d4f42bf90b9c71f7934a7dba37b3a2505914d842d25e366970db47c62f7ca1eb8371d08deaf7bab8ab6308f038beaa60c30cf8742938c7f06f5269b86f2d335bf49bf831147bcf5b4ca0f32770f78840d6efab8fe6057dfcb6d00b880e4bb75c4a19cc1d6ad1483fb6efc1b057c6ee381bc6086e87f57af2a36cf4236e795c031b1d10040982b5ac96c4cefb4be6255cd3137e85de921c8f3cd9f041a3c629218dfbf36e0c46faa5f483266d4ca959998e6a2a4fcec27d891dbe2e6f2014639373e0e20319d055da2e296c2d277273ee674e95b9f9a7c7d2333cecdfff130c0ec1ef127d350d151b6a80aab796cfe0e7eda14af6703ca1e2ba0cf1b47a5d89f82dd2c2f6ad8d98632b58cb0e43f2242b041ab95c05e6ef77fdc2b575be8de2a9d223031f1b84de1b77c48d1bbbcb368e86708bd806f5a1e72065bcedd8fec5140b43bba97b136324707d1868cea8f347647e2472bfa5616023bb5f5ffe8b8099d', 1099511627801, 1482997522.7065203, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627806, 1099511627798, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'apply', 'done', 0, '[1099511627808]', false, false, false, 1, 0, 0, 1099511627786, '{"v":1,"definition":"4d78b450d46da02c876b50fffbb0f5a4"}', 1482997522.7961705, 'vm-22195-2803', NULL, NULL, NULL, NULL, 1099511627803, 1482997522.7961705, 1482997522.8217175, NULL);
INSERT INTO public.tasks VALUES (1099511627808, 1099511627798, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'tidy', 'done', 0, '[1099511627810]', false, false, false, 1, 0, 0, 1099511627786, NULL, 1482997522.8217175, 'vm-22195-2803', NULL, NULL, NULL, NULL, 1099511627806, 1482997522.8217175, 1482997522.8334024, NULL);
INSERT INTO public.tasks VALUES (1099511627810, 1099511627798, '1883dec6-0f2e-47d7-9c61-58c361adc27b', '1883dec6-0f2e-47d7-9c61-58c361adc27b', 'tidy', 'running', 0, '[1099511627799]', false, false, false, 1, 0, 0, 1099511627788, NULL, 1482997522.8334024, 'vm-22195-2803', NULL, NULL, NULL, NULL, 1099511627808, 1482997522.8334024, NULL, NULL);
INSERT INTO public.trees VALUES ('1883dec6-0f2e-47d7-9c61-58c361adc27b', 'admin', 39, 11, 'http://127.0.0.1:36529', NULL, NULL, 'be37e275dc6ccb596ce7df555cafaece', '\xa95b687c7b1a185acc09cb8c20993394aefd91473b0cae0b82207eb0b723b9f64133c90aa3e7314aab10ed1b4fee4a0bf1c2584b6ed3c44e896ac0286d929fab5a25d2f1ebc9bac47ab51e7647defea8c9186b74d7eadb60479b973f97d0ad5d2dae500e88e6035ab13d429d868173ac3546deac59b6d79aba0604f3a36405ad1620c387bcca6c48344bb91865831d48ee16c24d0286fa233010b27f657d236f381f829806b9a1', NULL, NULL);
INSERT INTO public.workers VALUES ('vm-22195-2803', 'gone', 22195, '', 20000, 0, 11, 1482997521.5019195, 0, NULL, NULL, '0002');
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
