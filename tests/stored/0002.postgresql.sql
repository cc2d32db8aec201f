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
INSERT INTO public.alembic_version VALUES ('0002');
INSERT INTO public.blobs VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', '189d7f76339ab2c12e5c1a9e853fba9c', '\xdf4b5b423a5cc395c4883ad53e281c6b156fa7ef2339ec6a8bdc3ecb7081874dab8c226665917fac4ef2eff6f23540f6be844257a676a1ff8890dce71e79c09693aa7a179ce17369f606a2777d814580ec9886231662eec3221de253da8a606e23acfef70cbc65805b94a5f5a3bd39367258a4bcb6bd443d0e534b431b02e3a6d446fdfe775baa576b6e974c1be17bd918361ee89d78727231adc4489e5494e5cfa77eeccd14e353643d796a775f4f64c6216a99b38f838c51b8593bab934cbba597a1c7e3ed997c54564473796a186186ea298221280be2838ce8f32133c99e8419b2b2828d63fd40a3d52ed211578ab51745beb07f30bffe75749701a42dd72d5c48feda570ff40cd8c8c4419d5f2777297f0322c5646d20d8d91514afcb4b683796d287d08e4929a56f17791bcf0ef50fa00a2500b70c37f2eed6a86db908377178c59c9178b29b6eb11c81e365e760e8a72f9f32951adbd16147d45299eb7e09d4ca111da8d79cb0b4274f50e1b32e1320614c70f3bd79fda98e5784b598d367ca4ff8283451c13d354701a1d8484072766fb43a343e9ed6fc738a06ae0ce9fb98e97671430e76bcaad7c33e45673074237a1f2baba168cb4108a012d04f859a65901380e547a27a3312bd70cd370c1478b6e34d4b1625aa39c68829930cf6236032238408e6e3cbc1598f04124c9020912c12570a2d001387db15c1d1051e3484991561fb1e1595d22f6cf775a9b9da6066c9ed7f7e67147d52d7adfa8dcfc3723b555f7aaabebb7e3d5edd9623584ccb27e7f0e238353bed38822e0912cd9ca87de2043f585198eacb83b1aa2101989dacbb59347278d5d35923207584e443382941fdc9dd0651d9f07d95833740227fd695c2436cccfc41b28bcb310ecc57ff96eded94e4edd6f1fa83c84781ec1d31424f686b72f1d5cf08461a286e1a4422270698a23ed6af4723a13cd916f5c07606263a3f5ff32dfc8f7d074b4ea48632e337ad2dc6c5e7b6d7f22da657fdb2b029f0f4abedb7fe4b585aec8980d25faf4f61f70f34d2466b72b69efc08d7d0bf2d246429afaec3c9d9a2b8ae3e4c420b9c2c7f1a2586d112cf3cc4283997b4ad451b920291b2baeb5194d642854430ff35255e05c26ae6b6b515545b542b435d4e6b7717e40dabd681ac92662daecad193c74ad4106e422884e90d4d945a1b3f52a795ff65be9a940cb2d95db28af778b41c270a2506c3c5593ab9be4c505fd3d5c32b7f88f760a6d8db50cfe727d6b471e50083c86fea3857ae208aefb9d89486fae30fbbe610efc2fa4c4011323aed03d08e1b089283e5ae28b54d29ec8767a8aa36393aa318889982b0bc2bae5afa3d4f86d799fd929fe2cb066c7d3da413d558f8a3708d1b9b3f7838e1341a4e6d1385776fed48ddc98e1f6e1b613036b2928054eb00ad4641e7091d3b53cedbb18d3ecbab93ba538c20d5a6358b2c3626ddcb4d423fa43e9d74e82801a06a30ec5b8b7c3d3c4cbac9c35e33f8c9493237ca9e8e3c56692b04a517642708e44447f1c5851c15733f84c2ba83cf5dbb692f25a2088e0775ceb04b4fdf8229ff7839df9cc42af9cd28cbcf8a63bdd9dbab619544348712403c8200c0dcf64a93421a67b4035cf6a547c9afbfac58b9529aa6082166879d343d4a0f1a5efa9a752dbd273d7d9c13dd326f77d2e45c303b2cf1e00ebe787431b34c8d729ecf4867d905f9852ea771341605677d5c7ffb0ccca310a4acc377f286f2f7111e53ad347254a56b762cd30cbb49d95261a8e53073eac451b3a5e8773b4b7665456d1f901ae448ae3d895d3ef3bfd17bd1ede6eb780110d304059b687290b3740d29ad0ccbfe5b9ac5171a0d849c9d39349f2eeecfc96806fd965de4fe39e8b1362ecd2229a9e7b82fd3357171970797afae4351483ef098c24754bc070136b40e21f45de5f3b4c4853c1a4da87480e2596cef3d7bd66698d1c6a83d719993e1ba083d44e77f84ca23210126ae2162b40c6abf43745fda2752e56161333690620b833d9b4128d39dfd6f10d4a38ed0eca5af2de969c4ffcbeea3f7a3c54a32102ed88a849f3797f4aeb73c1e4885cbe1b0f8dedc0ea417420bcdb0edbddc47252dfefd608f357b2e56338120134e746bc2ce16e8a042a84bd85c8051fbe6f99f9b7d6f684b8dd5695cc3d7652c82b54862c737033358');
INSERT INTO public.blobs VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 'd970add410cfdcfe39231ba9baf8db50', '\x093888c8529fb716f81a8d0fd8a51cc11233e2e41e6f9b51b64c4ff95accfa6f56e419a1fd8b1ef904a59194dec45137355f5529a29e0ba1d0ba5b55f161c9f4dc2f53a3702f1a885fd646400cce593270683b925b043985ac8b7db8e363cb85770662785a205a71e20c80b7cfc5890f2bfde6');
INSERT INTO public.blobs VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 'be74ce98b8cfcfd35ae72f10e36e635d', '\xd249a34636d7e29735b0cd7b018691392e192a450c2e1e6426a9ad5f55c33825dca0afde2c3b0e95ebd300a3662c98fea0b4a383064f53d951e9e5586a2a8ad1aa58fa593cc104b7c754c6e7e6d9a16c4cdc73bcf6a4474fce1ad8702f4b3a574ba02f06d314d271c8ce4dcda3e0004c42f35f06d07d5cc7beab82f9b1803d37a7b2e37624f38b111bb4e1fa36');
INSERT INTO public.blobs VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', '49c7c6a573b82de43a9b4b3bf94bfd9d', '\xb30c9ca30e01103cd2c970a484f39f40483480642a723ab5fbbb7aacedb2f4b22c800e9a2a93378792b9ea831667152a346412cdc14c8683fd042085ea972f9b47525d27c5a0f84a2f30d92896fabd8bf43cd8c8004a03044675b20015f2dae602bdacfcb61769ed461df1c2df32e5839326bedd6e282ac2a1dd3eeb67e80c7758c1a422bf7696db108c0630eecc68560cf2015bbe71933f467815887df509aa76a303b89a36b8184f36a7ef1cf1f1346f782c6cfad515214cc68d5782d64fc5525781b1b886a95b1ddc77fca0781e0bce2109a5386abffc7cf386e029b5bfb2942f6f96607472c83c8aaa75f96af219e3f75c5f5c693d22ddb39c81624340e09002de68f457c8e15f29517a968038f9b07f9f1f6ece0f3fb091b74022617427d410766862ef2323eee0fb4579d62a6296033375ace602bc6d022bc03ffd2f156c8002870bf21f24539eafa39aced7092a7dff4f48b294745bcbd5de17480ff15d350066029bf4b710af0eabfd5fa43a089780685613df82f759a5242373fb3aec2ca33b5fd21f963e6e970d92cc00d43f2e54986c10dfe24eea17ec011d80cea2bcd9e1fde92ec2d03f39954b6287281daa172a75a0b04dc916450e389b3a2ddc9f20bd65e73377ab13c57d4cdd0c9064a70fb865e9517274a0ac926ef5cfa043892460ee4d9f3f1bafe31c6949c22632b437e89d575136d244b7f438fcd2eaee5363bcff20504f18292cba87ce65a6c2a0f07ab925c9645aa2de76eedc1116e74f886154f3e64660d7c92abbc194e6a399d56eeb5fd141377ce9991cae460101160d55c319d2ec5e2ccf01688f0acee665c9ba88d340b43dd961239f4a6b14117cb467905a0ca44378a219f952a481c8718461fdcba7c015ec4ab2bb42d54bf3cd32834bb8139f914c5a83fa1bf52acd76b6387be727151bda9756e3cef04da2ffa761d7d02d87f36fa45215eb76f43900bd44445401ff05e5dec623d6076c1db9ab1e18125829d3e49c975e9927e7266ec7331073cd81d70243686e47c6f5d097872d87e0e18679c8cee58eb80c5b044fe1a11c0158cb48511eb25b8818bab46e1b7a0f92a2fa9764e08c74d4122b17ca08a0f04b90749218aaad27310db35bc4c8806400b07ae99afd78015fa1e18e6bcf99db2a38b8a50fca5efa3556bb08a533e1627c324207229a7515bb169cb302d074460bf8a5f01d07a44f607f7928918fa01052d89cfe721f9a25e93867046ad67c9041ee8a7962525ca960227d5ac514477d190d769cf274fdea7d2da5c47f3894bdedaf695683cef07fff181f54fb09427958d92355c8b57c305bcffb4a537e7288b97a2213ce066477554bcbc29b8c08e9ac2a1335c9672473b00cf4ae780abc48607d6aa0d04b933e75795fc00d8e0890e582240ae8c96494c97d69c677ac71feed0fea82178085004a829602800b3c959ad7096fe7ad966515824c34a6f12d31b81ccbd22f8301d3c93ee51c42736e752bfe032fffb32f2f9ac17825fdcffa5d0c4b7b46d3f9fa6a57ff507225ba21eb91978f092ce2c1a1ba8d41537dc37734647a3aef954ea9cf0f71a68f77524d0d0624ec826a84cb831e7d7b796b0a44c7e12418469c2189098b9b31a75c6f24e71a66cf6670282bf01b90c15a4ca9f61600478d0100e5234bbe04f4799bf8dd167b6bf839251d4a6fd3c7b14aa0b973382e3e1d2590112a0992da48391206904de3eb4686957d732a0a711ad4d5f3f8b1c3fbaf6b04650878b485c252a307ca4588d00e86733f962a738815946e6281e03a0dfcb07c79fbf22698642423eb63be7a4a7a5664ad66df7605fe8f48a661f8e43173e1e95bde87a2f546ecb9f2c77100b8b78430f31446a4370bc0ae4469e07439bece8293c282dcb112f8a6270a0b32222b839029d9b7bd7bba18332ada76eaa1bb2d727402c024b37613b80bc692c50aa8aa7d6cb02997b6687ac63da98784f43eadadd2d6a0562249c8cc63499f9d11f6f55fb93c252fb5cc2b98eac9c4a39f2192fe644af06b6538817eafb0f06d9190e32729d33605f8e33196a162cfa12d3b03167f5a0a6533e9242410df1c918c2a9c270e523aad8b9b3d9edeab91618960a01739890b21aefc33fdf98ef2a8b2c43ee3315ae6aff113e700b01e385917c31c3be03e507bb1c46d4cfa9a3f311b8ce1efb38efbafde23028b03b0437c4e2da49bfbcb127c4ffbcded6f243ed463a55ede57da8cfe165bd5fcf8e16fb431fa04e4e3b9ae40959d3b5c024757040f77498462258beac4475982b8fc');
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 1, '22504fe5-8432-4a01-9feb-c4ef46739061', 'stored', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1482995487.0797215, '22504fe5-8432-4a01-9feb-c4ef46739061', NULL);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 2, '22504fe5-8432-4a01-9feb-c4ef46739061', 'salt', 'OS::Heat::RandomString', 'CREATE', 'IN_PROGRESS', 'state changed', 1482995487.3026118, 'stored-salt-omxfcflbi272', 1099511627791);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 3, '22504fe5-8432-4a01-9feb-c4ef46739061', 'salt', 'OS::Heat::RandomString', 'CREATE', 'COMPLETE', 'state changed', 1482995487.3026118, 'stored-salt-omxfcflbi272', 1099511627791);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 4, '22504fe5-8432-4a01-9feb-c4ef46739061', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1482995487.3801315, 'stored-replaced-hdp5u7bn6gro', 1099511627790);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 5, '22504fe5-8432-4a01-9feb-c4ef46739061', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1482995487.3801315, 'stored-replaced-hdp5u7bn6gro', 1099511627790);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 6, '22504fe5-8432-4a01-9feb-c4ef46739061', 'gate', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1482995487.3801315, 'stored-gate-q2mfhki2cchv', 1099511627789);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 7, '22504fe5-8432-4a01-9feb-c4ef46739061', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1482995487.3801315, 'stored-gate-q2mfhki2cchv', 1099511627789);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 8, '22504fe5-8432-4a01-9feb-c4ef46739061', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1482995487.3801315, 'stored-pool-kfwampnmcnvn', 1099511627788);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 9, 'dc7fd415-009e-43ab-a254-9b6ef92f8946', 'stored-pool-kfwampnmcnvn', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1482995487.3801315, 'dc7fd415-009e-43ab-a254-9b6ef92f8946', NULL);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 10, 'dc7fd415-009e-43ab-a254-9b6ef92f8946', '5ktvqo3pv7xv', 'OS::Heat::None', 'CREATE', 'IN_PROGRESS', 'state changed', 1482995487.4376216, 'stored-pool-kfwampnmcnvn-5ktvqo3pv7xv-ccslgv7ve73f', 1099511627793);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 11, 'dc7fd415-009e-43ab-a254-9b6ef92f8946', '5ktvqo3pv7xv', 'OS::Heat::None', 'CREATE', 'COMPLETE', 'state changed', 1482995487.4376216, '9acba373-e6b9-4026-aaba-bbc558139145', 1099511627793);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 12, '22504fe5-8432-4a01-9feb-c4ef46739061', 'slow', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1482995487.450377, 'stored-slow-6sdkl7sjj355', 1099511627787);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 13, '22504fe5-8432-4a01-9feb-c4ef46739061', 'slow', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1482995487.450377, 'stored-slow-6sdkl7sjj355', 1099511627787);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 14, '22504fe5-8432-4a01-9feb-c4ef46739061', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'IN_PROGRESS', 'state changed', 1482995487.500937, 'stored-group-2mcseijpucmy', 1099511627785);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 15, 'e8e3a838-adff-4dbb-ac86-cce99563d423', 'stored-group-2mcseijpucmy', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1482995487.500937, 'e8e3a838-adff-4dbb-ac86-cce99563d423', NULL);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 16, 'e8e3a838-adff-4dbb-ac86-cce99563d423', '0', 'member.yaml', 'CREATE', 'IN_PROGRESS', 'state changed', 1482995487.5164979, 'stored-group-2mcseijpucmy-0-iulii4f6nzmp', 1099511627795);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 17, '2e1a0f77-74e2-42a4-afea-955882640fa0', 'stored-group-2mcseijpucmy-0-iulii4f6nzmp', 'OS::Heat::Stack', 'CREATE', 'IN_PROGRESS', 'Stack CREATE started', 1482995487.5164979, '2e1a0f77-74e2-42a4-afea-955882640fa0', NULL);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 18, 'dc7fd415-009e-43ab-a254-9b6ef92f8946', 'stored-pool-kfwampnmcnvn', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1482995487.5830176, 'dc7fd415-009e-43ab-a254-9b6ef92f8946', NULL);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 19, '22504fe5-8432-4a01-9feb-c4ef46739061', 'pool', 'OS::Heat::AutoScalingGroup', 'CREATE', 'COMPLETE', 'state changed', 1482995487.5830176, 'dc7fd415-009e-43ab-a254-9b6ef92f8946', 1099511627788);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 20, '2e1a0f77-74e2-42a4-afea-955882640fa0', 'line', 'OS::Heat::Value', 'CREATE', 'IN_PROGRESS', 'state changed', 1482995487.5830176, 'stored-group-2mcseijpucmy-0-iulii4f6nzmp-line-lexqoikld4fd', 1099511627797);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 21, '2e1a0f77-74e2-42a4-afea-955882640fa0', 'line', 'OS::Heat::Value', 'CREATE', 'COMPLETE', 'state changed', 1482995487.5830176, 'stored-group-2mcseijpucmy-0-iulii4f6nzmp-line-lexqoikld4fd', 1099511627797);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 22, '2e1a0f77-74e2-42a4-afea-955882640fa0', 'stored-group-2mcseijpucmy-0-iulii4f6nzmp', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1482995487.5987704, '2e1a0f77-74e2-42a4-afea-955882640fa0', NULL);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 23, 'e8e3a838-adff-4dbb-ac86-cce99563d423', '0', 'member.yaml', 'CREATE', 'COMPLETE', 'state changed', 1482995487.5987704, '2e1a0f77-74e2-42a4-afea-955882640fa0', 1099511627795);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 24, '22504fe5-8432-4a01-9feb-c4ef46739061', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'IN_PROGRESS', 'state changed', 1482995487.6104867, 'stored-grow-fxizqcdkciaw', 1099511627786);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 25, '22504fe5-8432-4a01-9feb-c4ef46739061', 'grow', 'OS::Heat::ScalingPolicy', 'CREATE', 'COMPLETE', 'state changed', 1482995487.6104867, '515c5ec0-0734-4826-a480-a48afee31649', 1099511627786);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 26, 'e8e3a838-adff-4dbb-ac86-cce99563d423', 'stored-group-2mcseijpucmy', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1482995487.6170304, 'e8e3a838-adff-4dbb-ac86-cce99563d423', NULL);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 27, '22504fe5-8432-4a01-9feb-c4ef46739061', 'group', 'OS::Heat::ResourceGroup', 'CREATE', 'COMPLETE', 'state changed', 1482995487.6170304, 'e8e3a838-adff-4dbb-ac86-cce99563d423', 1099511627785);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 28, '22504fe5-8432-4a01-9feb-c4ef46739061', 'stored', 'OS::Heat::Stack', 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', 1482995487.6254034, '22504fe5-8432-4a01-9feb-c4ef46739061', NULL);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 29, '22504fe5-8432-4a01-9feb-c4ef46739061', 'stored', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1482995487.7011955, '22504fe5-8432-4a01-9feb-c4ef46739061', NULL);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 30, '22504fe5-8432-4a01-9feb-c4ef46739061', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'Replacing: its type asks for it', 1482995487.7684805, 'stored-replaced-hdp5u7bn6gro', 1099511627790);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 31, '22504fe5-8432-4a01-9feb-c4ef46739061', 'replaced', 'OS::Heat::TestResource', 'UPDATE', 'COMPLETE', 'state changed', 1482995487.7684805, 'stored-replaced-hdp5u7bn6gro', 1099511627790);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 32, '22504fe5-8432-4a01-9feb-c4ef46739061', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'IN_PROGRESS', 'state changed', 1482995487.7684805, 'stored-replaced-v42yobgn4cxz', 1099511627814);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 33, '22504fe5-8432-4a01-9feb-c4ef46739061', 'replaced', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'state changed', 1482995487.7684805, 'stored-replaced-v42yobgn4cxz', 1099511627814);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 34, '22504fe5-8432-4a01-9feb-c4ef46739061', 'gate', 'OS::Heat::TestResource', 'CREATE', 'COMPLETE', 'UPDATE paused until Hook pre-update is cleared', 1482995487.7684805, 'stored-gate-q2mfhki2cchv', 1099511627789);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 35, '22504fe5-8432-4a01-9feb-c4ef46739061', 'pool', 'OS::Heat::AutoScalingGroup', 'UPDATE', 'IN_PROGRESS', 'state changed', 1482995487.7936547, 'dc7fd415-009e-43ab-a254-9b6ef92f8946', 1099511627788);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 36, 'dc7fd415-009e-43ab-a254-9b6ef92f8946', 'stored-pool-kfwampnmcnvn', 'OS::Heat::Stack', 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', 1482995487.7936547, 'dc7fd415-009e-43ab-a254-9b6ef92f8946', NULL);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 37, '22504fe5-8432-4a01-9feb-c4ef46739061', 'slow', 'OS::Heat::TestResource', 'UPDATE', 'IN_PROGRESS', 'state changed', 1482995487.8036563, 'stored-slow-6sdkl7sjj355', 1099511627787);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 38, 'dc7fd415-009e-43ab-a254-9b6ef92f8946', 'stored-pool-kfwampnmcnvn', 'OS::Heat::Stack', 'UPDATE', 'COMPLETE', 'Stack UPDATE completed successfully', 1482995487.813932, 'dc7fd415-009e-43ab-a254-9b6ef92f8946', NULL);
INSERT INTO public.events VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 39, '22504fe5-8432-4a01-9feb-c4ef46739061', 'pool', 'OS::Heat::AutoScalingGroup', 'UPDATE', 'COMPLETE', 'state changed', 1482995487.813932, 'dc7fd415-009e-43ab-a254-9b6ef92f8946', 1099511627788);
INSERT INTO public.installation VALUES (1, '\x62f31804a019ce2d53090379cc657de0', '\xafe08ce61e670cfa6b851ff185d67bce34d99c7665def0238d812a2e1a94f5cf768dfbea4c0fe9fb425f63375be8f4841ccadc1d3cb8c89ee42d77160a1b384bc8345069a66c6a62104b9eee0288d4d5224af1e2d0b8dfa456b01442', 1, NULL);
INSERT INTO public.operations VALUES (1099511627776, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061/', 'CREATE', 'user', 'COMPLETE', '', false, '\xef802928cf6a027bf47665af271a08b26efdbecbc2ffdd504e52377449c23d1b5549a0750bafd034ed4e475562fed3222546ce9cc12269d6e19d900e26b79f3ca9c7862bac68db389218075eb39751e245ddf93e30ea5e1bbe7f5d8298148ea98887e8ce946543c3b5a31d1394fcf8ffc41288d76e563d010cb5d19e1817271453f8f031e92633d170281f6bd43ebd61f8405a4cd851e25c7fa76b393c859441ddc056f6f0cbc011a21ee59f72adeafd68f71c3390e914331117b5427663c5b7dc6aa360d0bc44129ccef74fc73f1f2e2db176e3df18d93bb4c79c818350afbe60e2ffbbdf4ceaa7d69e952c2ddffee3053930583c2d14d57ad79626eac03dde825fd29b40e3fb06362a8f8fbc', 1, 3, 1482995487.0797215, 4636595487.079721, 1482995487.6254034);
INSERT INTO public.operations VALUES (1099511627798, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061/', 'UPDATE', 'user', 'IN_PROGRESS', '', false, '\x485e8a56b781a51fd21762ff5316ff1b4f88875be48cb98768453b25500c65cff15d51bc2781c7e119ff32abcb67df2eec67b586a6da67de121a5e6ccb2cfcd6a57fc6d1aa7189e0c4384481692364b83e26053a81b297a3ff2f0432184a67c000075274f5da21e0f27fc456a9f17975ff3716d0529fffdd66b6f733bb26691abef210ee8542d3b29415096e90d4a0be3bb5f9639b8ab9cfff0a8d03eb6d9958aa75f423d9a1f313e2a1fe444da7303a34933f39bf6b71da52511189e3e8d240172f1b09546eb93c7808717efedd6b0f5e9acdf86c5d0986ad4048d031cd62daa55bc08ba3cb18a31376e7e1e8adb0afbb9ac2cce58a265afbd61ee8f043e4106baaee80ed0d7e8501538228d9f8bfbdc93d20cc5c1a6bad5b1b7efed0fc0f5e35bff88ffc70617ebfd7e913bc9d883163f690b776d56f9661a82b1da679770b5669e5c5a55d5415ce3663d177413e2ec523403147eb1c1892b9ecf385d1f362fd9c88576db8f93f97aafedd4e3f7eee814adf89d3a9a93d269eaa9e4a5f81fd72b53354882e63c0570fe8f8d44c45d9e81a44a120335a6136edbd38fc687684f95991b12ff1916a92d8c1bf3bcd51b7c1356b1e0616f3ee1e9345c3b674d149f7296ab354d4580fcddbf0a146af510bffae410746517b95127cda38ffb3efaa28dacdb205257a7cd3e2d11949c7e87e3f73061efa592ecfcab543949bfed3c2eeb19b2247a7b1e8fc929112e1b02e89fd6a9d10a9c67418edc563650938649fd10795eb25', 1, 1, 1482995487.7011955, 4636595487.701196, NULL);
INSERT INTO public.resources VALUES (1099511627790, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'replaced', 'OS::Heat::TestResource', false, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 2, 0, 0, false, 0, 0, 1482995487.260462, 1482995487.766342, 'OS::Heat::TestResource', 'stored-replaced-hdp5u7bn6gro', NULL, NULL, NULL, '934d7989e6631c673a1cb1731190fbe8', NULL, NULL, NULL, '\x5f2ef023798ffb80d39b549e3b3e29c4359d6dc4cf5fd793b3040c9da6cca2aaa319c7c63bf4241df8aed5bba5d0c0f617c4eeada02ac292fc7b35a569d3fde003d30424c1e268b6f7ec80518e1852d11d817109b8fe585a2ed9a7e6de0ae2514fdfb684fcb8f7761747bfcf9943b86144f6403dc1c1ceaa708543824984a471778bb1bea90ab92018d9581da8cd5a157769840f3a53cffdb2a85c21a2df80ca55bb91994d024e4c146d3f080908a7e4964e91c2948bc1e8dace8e227df76de1f5a2571f07b6b2f51df8d44f34a9d8a89cb7061b6edf4e4a9b30288d412fb1b1aad9f565cecfccdffa6b50109f9285c2e5ad820df3a1a568cca1d11040d9511e3b8e4d2d743a6f043e8098');
INSERT INTO public.resources VALUES (1099511627786, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'grow', 'OS::Heat::ScalingPolicy', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627788":2}', 1, 0, 0, false, 0, 0, 1482995487.260462, NULL, 'OS::Heat::ScalingPolicy', '515c5ec0-0734-4826-a480-a48afee31649', NULL, NULL, NULL, 'e2d19d555a3cd24e12c034f4863c44ea', NULL, NULL, NULL, '\x18ef84b1fd1ce0d9c0eaff0569c74a126e9b5bb48df7a44c3b060a417a577ad66151294edfc66bf8a63206b0c010c819d710d8cd36be587cd4fc47e3ff053042c9af96d9d259a32efcc52fdb9aea7516c829208257aadbd3a0ef995247a86ec47bca15a1af6260579d55ae8ab6606dcf108558c7dc91fb2f7bba9400efbf3969a0c0e983cc02a1a80e3e753f76aea137b6af6af141884d875a60e2ef1e47d4a5af4ec2aee3ff9681de6d5689587163b4cb2e52b5ea917fb482aecb1a102d42d082bd532a23978af8670962d8723cf8c582a23b73506499ffd1ea93a00f2ace9c18e0fd1c698c2afadeba5ad17b5efd7e1f16b332520c6427f61f2df18d987f109f6594ed0219b24add9c817cc15f7152d0add0417574879d22fe0a0258dcf419c5cf81b63333c341e1c03fbdde7e73302c085f0eec980503b4c53a855f242709bc949e68553f8d81a5ba68ea14a586d76eb534a168cb36f76a15d9a2b32bb63ebfa5f20fec3b1e242841351f49bc4ac5168c23c42497371375afc0ba00a2d8962b55f1464e5aab0313c32b1ffe4866c4efb498a318a5d845a52c087007ebcdd11c59408f00c7ad451e17d874dd25a07a61acd69bc1bbf29c1d57081eaba043e5c6a73b2bd1ad4f7a6a3fe413d227c8f894da1d323a0e016a7d62c0a6e95c754caaee976f9ecfc0074ea13296c2179c38d0859707d5abd697e6712fe60f6e99a612abd062967f3aece00e1cde7488525ecb28903918713dd64ffd7fcef387dfead0dacbe182be7e85');
INSERT INTO public.resources VALUES (1099511627789, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'gate', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482995487.260462, NULL, 'OS::Heat::TestResource', 'stored-gate-q2mfhki2cchv', NULL, NULL, NULL, 'df291bb17a7389ea17efdd56f63c8879', NULL, NULL, NULL, '\x9575d17f7e399358743610df006d892be05ef4111f78b251fb83595361760ee17efe8d7b232e41ffc5e45bf9ef43391de77340bd8d7f47cd5509ce68a04083301c7b95f496b0c2c0ecd4fad8a6e61837e541e92fee497d7a0bc2d2b3a706d4a8fc96576befc4aab449db9c40ab45a56bc18c7c793a987658b312fdeefb050e3f42eeebd26e45b973d9eaf47487d0125f30fff74661079f3d7a3bdae62bd1a0f60a90c7fec5b06096596e95719d28d42ca95580a57be56344d39b20799376eef73a494752baa4ee4cb35acfe5fb0bcbeb8cbe2d032bf4adc9943cae6e10a387a7b637ae5748d8cf9b8d173939646efd831ae5f6107a3d8eced9a38eabdf8221637f2885392c22f4c4569db946');
INSERT INTO public.resources VALUES (1099511627795, '22504fe5-8432-4a01-9feb-c4ef46739061', 'e8e3a838-adff-4dbb-ac86-cce99563d423', '0', 'member.yaml', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482995487.4907794, NULL, 'template', '2e1a0f77-74e2-42a4-afea-955882640fa0', '31433971454badc22710ab48f2170896', NULL, NULL, 'be74ce98b8cfcfd35ae72f10e36e635d', '6bf277f7d050a73acc7f55fe26a2b174', NULL, NULL, '\xbb8a2598a457e8f545ad24f64c98f143972c23ebbf874c69e0e93d944d68b7ae9714749c2a779746254c57afafb200ca01700168731a729c605076a77f6cf4b2bc1396674f140491fba53687ffc430498752117a572cb48c23a78d30a20a05626b62d3799818bcf2f33b3083d726167c9577f7b9e852d60d53eb0c5bec109260bde5198f7a2ddef4c557742b57b630da37377d7db35332daad40b75d158cd9c0392d1db98d658bad9ecbf729dead486ef074b60d7d86fb0504f30455800fc2fcf15cf51b451f79dcdca6764948b90cf552cde1dee49e');
INSERT INTO public.resources VALUES (1099511627788, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'pool', 'OS::Heat::AutoScalingGroup', true, true, 'UPDATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 2, 0, 0, false, 0, 0, 1482995487.260462, 1482995487.7674947, 'OS::Heat::AutoScalingGroup', 'dc7fd415-009e-43ab-a254-9b6ef92f8946', NULL, NULL, NULL, 'c71a9c327ff86d343ce02e19e16d33c4', 'e0bff7156bb4c9856e4f4b582e8bfa67', NULL, NULL, '\x990621f8b2e1027ff356bb9802e446510358e757748439a545c4c4d4debeba6a44620df9b7029a4f4b94853eebd8de81fba7ff590056bb3acdb09825d153e2927c3689d503257450fe9605d9d76dacd892b817a78777532ffdf4ca6f065d721593b012e7276df06b0311d29d52643b32043d997f684e648307b4d4182b2e4db2eaa4d8da48c096ed300f2e82de93a3a7252c07c2cb6174354f189acf1cc49697e7f21b076647c97e585efca695d651993bad75a25f46be2f0ab8d99d7d17fef3173272510dad583428479c3a659222fe498ab17633a80e5776e622245f56');
INSERT INTO public.resources VALUES (1099511627793, '22504fe5-8432-4a01-9feb-c4ef46739061', 'dc7fd415-009e-43ab-a254-9b6ef92f8946', '5ktvqo3pv7xv', 'OS::Heat::None', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482995487.3698385, NULL, 'OS::Heat::None', '9acba373-e6b9-4026-aaba-bbc558139145', NULL, NULL, NULL, 'd970add410cfdcfe39231ba9baf8db50', NULL, NULL, NULL, '\x3f7fe2c64de36f114b8f16120dead93101091f877ccfbb4c50321cea543d');
INSERT INTO public.resources VALUES (1099511627791, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'salt', 'OS::Heat::RandomString', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482995487.260462, NULL, 'OS::Heat::RandomString', 'stored-salt-omxfcflbi272', 'ce4a131b2c32178ce260e4cb6556ffcd', NULL, NULL, 'a8ef12fe1dee734c70eddc13151911d9', NULL, NULL, NULL, '\x901d06e5ed263723827ce7b35debc92b0884db7cf10eec11142067cc0865b802cd44b7b828680f5aa8b955ee8fec9a6df0faccd1417397acdf65d7ce17d2ce485506ffe16e2de3008a79f629eefd86ff7d9c5eda2823f0ffb099b1806472feb21cc8d3e914a1d0d8ccb0b784a5387c7b9773fd2497d937829b777cfa4a57bf8f51fd6b75cae0b8f835dd9a7890d7f809e7c3d22be13a9a8635e9ad17d650cc83eb466c98b95aa670966cbd253dbcef45b84892c1123714c1f42f83e7ea352b0681720e183141a0e6374368919fd11401c92f346661b110a90c63c83162322021ff73a17d74e319fafc4545e1ca4699bf452e0be2a44945298d81d945e9473c19b3240892010f1abe847e11bc896bccb800e3de6683538bcb6dcb2cf9e20b597384daab045a');
INSERT INTO public.resources VALUES (1099511627787, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'slow', 'OS::Heat::TestResource', true, false, 'UPDATE', 'IN_PROGRESS', 'state changed', 'Delete', false, '{"1099511627790":1,"1099511627814":1}', 1, 0, 0, false, 0, 0, 1482995487.260462, 1482995487.7944555, 'OS::Heat::TestResource', 'stored-slow-6sdkl7sjj355', NULL, NULL, 1099511627805, '4fa33dfc36529fc6a7240238e6ffc0f3', NULL, NULL, NULL, '\xdf5d10c637b14ae785b06f76b08540e9698f9288201016a73488bca639a17bc5c060d49268511099f6552f16e963e6de21bfcaaf86ee4dca80abd47cb8cc7ec9b171de0f644fb539150ba6131f23899cd65d9ea8192ccd3f0af956abf7a804f21250385aada3ee7a824696cb6c148e75bdabb276f8e0eebb8bce13bba16d4b24c5a514859dbaaa6b079a95a4e42e64cf8f6d3983aeef5dd04938bba851634c32fd30a28dc8cea9b571b62d01688ef9cff4e7be34b156ac0a76e5e71e6fe63b27184a64536d31d17e0fdc6dfc65eee33038d0a904654ea2c7c69cb586882af8423882c16060fb955d851acf3ea13d1b22bfb0f8da4b35052478e0396bebe4283ca06a4322b112559846ed339921f9f6e13236aea383c97f178640f13c5cbf45cc3765030acf6c38ff4b0e2ccf56fd5873');
INSERT INTO public.resources VALUES (1099511627785, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'group', 'OS::Heat::ResourceGroup', true, true, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{"1099511627789":1,"1099511627787":1}', 1, 0, 0, false, 0, 0, 1482995487.260462, NULL, 'OS::Heat::ResourceGroup', 'e8e3a838-adff-4dbb-ac86-cce99563d423', NULL, NULL, NULL, 'cb1a652afa5a2b51bf9b1514fed9f77d', '638d08dfdf0ac869772b947e58575ebd', NULL, NULL, '\x82fb679b934954b6b0b2f80d2757f7d033ac1e54232f8e6437752e4b97a36b343e720891c126e7ec7c5e617c009587963ef644e9c1fe81ae735c0271396582091b65fb12ed3e328eaa92fd14350f66ddddfcd65308babdfe74a6e566f16890883be8dc47fea7d0035ccc570d8314ecb5291b481eac69c17337787f970c984d9e6ffa682cb37233909aaf6e7c6d45f695067f9a2da1a876fdab0e11a72ee0ac8a3170400721a276f08b21979ed056a2789b0efaf7f052dccca6d64f49c3d45c8ee70dd4cd32c7e17decd2699234951a4156917ca72c66bfe3a3cbee83fd57cf9522de49f7bd47b6991fe9410e92707d83d75934fd128a82877552b0a28a69158ff4938161f68306667ef14ab11bf425d9');
INSERT INTO public.resources VALUES (1099511627797, '22504fe5-8432-4a01-9feb-c4ef46739061', '2e1a0f77-74e2-42a4-afea-955882640fa0', 'line', 'OS::Heat::Value', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482995487.5146546, NULL, 'OS::Heat::Value', 'stored-group-2mcseijpucmy-0-iulii4f6nzmp-line-lexqoikld4fd', NULL, NULL, NULL, '05e829d1e40e17fafd4b4e4615aa91de', NULL, NULL, NULL, '\x576c9007886f5d80535a7ec6c911dfa71b3b00df30a478a80e0ede6424885643e38a7c5738aee91cb115d7406a184f35e442c0aefc88eb9440adb852ee0ab24b2721fe2fcaf6f67a7cb57e03f3edcbc6f414dfce7ead2d0b6868914a63774407d9b0501bba8dd413e1ddc6e927edfdbe182475e7c0450448bd49b5a5552957907d03440afc05');
INSERT INTO public.resources VALUES (1099511627814, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'replaced', 'OS::Heat::TestResource', true, false, 'CREATE', 'COMPLETE', 'state changed', 'Delete', false, '{}', 1, 0, 0, false, 0, 0, 1482995487.766342, NULL, 'OS::Heat::TestResource', 'stored-replaced-v42yobgn4cxz', NULL, NULL, NULL, '9aad448568e73d4234baf422be01d6ef', NULL, NULL, NULL, '\x37550a5a0bcb921326280d208fd560f4105eb70fe7df970324dbce5319826a6f35dd40367f967893f39daa1c2e52aa7e15ce08dc288b785021b83c8db2b0593015486122967f4d1ddf45ad28fb6d263769c81e8c9c7dda31439934e239f182076a06f1d1184d6f7fa39003d5ad6cb9e9afe58a660e0f043ec5ef42cf77de3fa7bd7891c4b2a1f7285272de5aac698e79abda018068669eee8edc36affee1130841a1b4bfbab38597ac37eb226306ddb4012d0bf49b7ca51e9b0a8bd2293b639a65d18c2ded7b6195d39d8b51d3bb84b665463741543ba75fbd22ce9dfda84020778a8ebb0d1e3f5778a5c52e9449145f9565cdac1ea1eb4e114392c0b7dba94fbcb808c05c775b2db9dbaf3b0b15d5444cce39a42b8d4298f00f3df8adf432');
INSERT INTO public.stacks VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'admin', 'stored', '22504fe5-8432-4a01-9feb-c4ef46739061/', 0, 'UPDATE', 'IN_PROGRESS', 'Stack UPDATE started', '49c7c6a573b82de43a9b4b3bf94bfd9d', '\x2e4bd3f980012c2ac8ff55cc1b050daf278ec2619f44aa18d292003c73184ab7dbc2b034a2354397a5cf9f45711afc0fecc374272742fd6a09314479279d0a4748e405640c3c34a8540ab61e445c947a8b6067bb550eb939ca73d47c4daf333a69cdea22c8bd257772e896ce61d9ddea4cd521ea8def679836bb5e2b4dea05dbebe23677ab1447b95303aba5f3c37c97ff8710f46191822439ed6c878b6a1adde4d26cd42b5a01cdca0419d588bbcbfbb8472033b417a62bf1477429a2e1a7bc38c2de0ee786cb760ff7f1227e2f15fd9f11df43c72bffc201e53f65341e403345474d621b292034766039ba71a803e713b115995bbef8838be617f5a41f8ab04de4d3d3f16a5539a9827f166db91f61084e68', '', true, 1482995487.035619, 1099511627798, NULL, NULL, NULL, 'admin', 52560000, NULL, NULL, NULL, 1482995487.7011955, NULL);
INSERT INTO public.stacks VALUES ('2e1a0f77-74e2-42a4-afea-955882640fa0', '22504fe5-8432-4a01-9feb-c4ef46739061', 'admin', 'stored-group-2mcseijpucmy-0-iulii4f6nzmp', '22504fe5-8432-4a01-9feb-c4ef46739061/e8e3a838-adff-4dbb-ac86-cce99563d423/2e1a0f77-74e2-42a4-afea-955882640fa0/', 2, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', '189d7f76339ab2c12e5c1a9e853fba9c', '\x8616d30a288bbed2d336d5d91a17b5ace447512286ab76cf08cd9e9e7b32e94aafdb771cf7db492bc7fcf149a2151dc08a6cc33187963d166d0a1f9222c0c0571d8fa20b89a5c339b26010dbefe6800b7cacfb540754387ecd66163a757966b1cd39ced14cc411ed34f14ff7fbb1acd2c3941222d4517989c0291fb56d2569dc862d1134066cb45cfad650fba1f00aa87e158398b8b68d6820fac3b5558a0e519ad029ae3593696dd5fa18ba4c3fb3973975ac8d79b7d59d7258102cd9c4a915590dd94e32f5a8573fdf08ece80e7446cb7c2c32e783cdf954de515a142c32fbd20b8e75c70adf1e49b181fddaadb4b9dca74bf7090cd2391e990c842b0c35073e1d985ace0ef1ae8265fb119eb3f06f2b7c501e7e9a49d79c3d87c0910a6aa522284708773b87f462', '', true, 1482995487.5140562, 1099511627776, 'e8e3a838-adff-4dbb-ac86-cce99563d423', 1099511627795, '0', 'admin', 52560000, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('e8e3a838-adff-4dbb-ac86-cce99563d423', '22504fe5-8432-4a01-9feb-c4ef46739061', 'admin', 'stored-group-2mcseijpucmy', '22504fe5-8432-4a01-9feb-c4ef46739061/e8e3a838-adff-4dbb-ac86-cce99563d423/', 1, 'CREATE', 'COMPLETE', 'Stack CREATE completed successfully', '189d7f76339ab2c12e5c1a9e853fba9c', '\x8a22c5661b95930e13ee14fdff822b6500f6fbc24da26e0c20cc5adfa612ab85afe7fdfe3a0b3e2597f1c405c4b19d41714ea817dedb9ae6b1cc71dac177f3c55e68fc3e4a724408f8ac6dc507c269034bbd60a2fe422517e806e320c804c0104c81de60652c5b3eab7d14131d0318ee053a6f369e2b224a31517f9095374a6551053b063050e516dce65d3d54a1896d31c2d26273caf084b9b7cce29ff47fa2fb909c59400f2e904dd6948f78f16c73ae1bcc4c520630998bb197508923307f11b593de9b7d09578e82e430dfa6e884029718eb03dffd8dac', '', true, 1482995487.483768, 1099511627776, '22504fe5-8432-4a01-9feb-c4ef46739061', 1099511627785, 'group', 'admin', 52560000, '{"member":"be74ce98b8cfcfd35ae72f10e36e635d","reach":"fd18d98823369bbed02c5931d2c720ae","settled":true,"rolling":false,"count":1,"removed":[],"matched":{},"sizes":null,"balancers":[],"planned_by":1099511627776}', NULL, NULL, NULL, NULL);
INSERT INTO public.stacks VALUES ('dc7fd415-009e-43ab-a254-9b6ef92f8946', '22504fe5-8432-4a01-9feb-c4ef46739061', 'admin', 'stored-pool-kfwampnmcnvn', '22504fe5-8432-4a01-9feb-c4ef46739061/dc7fd415-009e-43ab-a254-9b6ef92f8946/', 1, 'UPDATE', 'COMPLETE', 'Stack UPDATE completed successfully', '49c7c6a573b82de43a9b4b3bf94bfd9d', '\x523ef8e4387e4d6fb7b975210700194e979fc3ccad458f6b9c95443ae27dffd653d9b34e0a3cf58b8da87ad8aaf05ad5896170432ff385c42206b691bdf1d40622e5463315c0f18120479fdb92bb031ccc7b103f4ab96ada0d1cc26c1e47301c721580605ab6fda02a921a60e66675a845efb90970345755658b6ab62da8ebb6e64cd6ebe95e432a367beb86670dc6713014224f9c9e29f9dffc9b02c10d90d27fce7dbbc737cd6c920b5e2530f31e5c7c3057bda2729228fc9503e0b7eb73f0165ed4362086120442cedb920f', '', true, 1482995487.3690016, 1099511627798, '22504fe5-8432-4a01-9feb-c4ef46739061', 1099511627788, 'pool', 'admin', 52560000, '{"member":"d970add410cfdcfe39231ba9baf8db50","reach":"76c7e1c08235cbb9328de574c08c3512","settled":true,"rolling":false,"count":1,"removed":[],"matched":{},"sizes":{"minimum":1,"maximum":2,"desired":null,"cooldown":0},"balancers":[],"planned_by":null}', 1, 0, 1482995487.7674947, NULL);
INSERT INTO public.tasks VALUES (1099511627778, 1099511627776, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627791, '{"definition":"a8ef12fe1dee734c70eddc13151911d9","new":["salt","OS::Heat::RandomString"]}', 1482995487.2650783, 'vm-19861-963a', NULL, NULL, NULL, NULL, 1099511627777, 1482995487.2650783, 1482995487.3026118, NULL);
INSERT INTO public.tasks VALUES (1099511627784, 1099511627776, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'join', 'done', 0, '[1099511627777]', false, false, false, 2, 0, 0, 1099511627785, '{"definition":"cb1a652afa5a2b51bf9b1514fed9f77d","new":["group","OS::Heat::ResourceGroup"]}', 1482995487.5987704, 'vm-19861-963a', NULL, NULL, NULL, NULL, 1099511627794, 1482995487.450377, 1482995487.6170304, NULL);
INSERT INTO public.tasks VALUES (1099511627779, 1099511627776, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'apply', 'done', 0, '[1099511627782]', false, true, false, 1, 0, 0, 1099511627790, '{"definition":"934d7989e6631c673a1cb1731190fbe8","new":["replaced","OS::Heat::TestResource"]}', 1482995487.2650783, 'vm-19861-963a', NULL, NULL, NULL, NULL, 1099511627777, 1482995487.2953663, 1482995487.3801315, NULL);
INSERT INTO public.tasks VALUES (1099511627780, 1099511627776, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627789, '{"definition":"df291bb17a7389ea17efdd56f63c8879","new":["gate","OS::Heat::TestResource"]}', 1482995487.2650783, 'vm-19861-963a', NULL, NULL, NULL, NULL, 1099511627777, 1482995487.2953663, 1482995487.3801315, NULL);
INSERT INTO public.tasks VALUES (1099511627782, 1099511627776, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'apply', 'done', 0, '[1099511627784]', false, true, false, 1, 0, 0, 1099511627787, '{"definition":"4fa33dfc36529fc6a7240238e6ffc0f3","new":["slow","OS::Heat::TestResource"]}', 1482995487.3801315, 'vm-19861-963a', NULL, NULL, NULL, NULL, 1099511627779, 1482995487.3801315, 1482995487.450377, NULL);
INSERT INTO public.tasks VALUES (1099511627781, 1099511627776, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'join', 'done', 0, '[1099511627783]', false, false, false, 2, 0, 0, 1099511627788, '{"definition":"9fdd8e9bcca55484ba5a48ccc8a2a279","new":["pool","OS::Heat::AutoScalingGroup"]}', 1482995487.4376216, 'vm-19861-963a', NULL, NULL, NULL, NULL, 1099511627792, 1482995487.2953663, 1482995487.5830176, NULL);
INSERT INTO public.tasks VALUES (1099511627783, 1099511627776, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'apply', 'done', 0, '[1099511627777]', false, true, false, 1, 0, 0, 1099511627786, '{"definition":"e2d19d555a3cd24e12c034f4863c44ea","new":["grow","OS::Heat::ScalingPolicy"]}', 1482995487.5830176, 'vm-19861-963a', NULL, NULL, NULL, NULL, 1099511627781, 1482995487.5830176, 1482995487.6104867, NULL);
INSERT INTO public.tasks VALUES (1099511627816, 1099511627798, '22504fe5-8432-4a01-9feb-c4ef46739061', 'dc7fd415-009e-43ab-a254-9b6ef92f8946', 'tidy', 'done', 0, '[1099511627803]', false, false, false, 1, 0, 0, 1099511627793, NULL, 1482995487.8077333, 'vm-19861-963a', NULL, NULL, NULL, NULL, 1099511627815, 1482995487.8077333, 1482995487.810006, NULL);
INSERT INTO public.tasks VALUES (1099511627777, 1099511627776, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'join', 'done', 0, '[]', false, false, false, 2, 0, 0, NULL, NULL, 1482995487.6170304, 'vm-19861-963a', NULL, NULL, NULL, NULL, 1099511627784, 1482995487.1980276, 1482995487.6254034, NULL);
INSERT INTO public.tasks VALUES (1099511627792, 1099511627776, '22504fe5-8432-4a01-9feb-c4ef46739061', 'dc7fd415-009e-43ab-a254-9b6ef92f8946', 'apply', 'done', 0, '[1099511627781]', false, true, false, 1, 0, 0, 1099511627793, '{"definition":"d970add410cfdcfe39231ba9baf8db50","validated":true,"new":["5ktvqo3pv7xv","OS::Heat::None"]}', 1482995487.3801315, 'vm-19861-963a', NULL, NULL, NULL, NULL, 1099511627781, 1482995487.3801315, 1482995487.4376216, NULL);
INSERT INTO public.tasks VALUES (1099511627796, 1099511627776, '22504fe5-8432-4a01-9feb-c4ef46739061', '2e1a0f77-74e2-42a4-afea-955882640fa0', 'apply', 'done', 0, '[1099511627794]', false, true, false, 1, 0, 0, 1099511627797, '{"definition":"05e829d1e40e17fafd4b4e4615aa91de","new":["line","OS::Heat::Value"]}', 1482995487.5164979, 'vm-19861-963a', NULL, NULL, NULL, NULL, 1099511627794, 1482995487.5164979, 1482995487.5830176, NULL);
INSERT INTO public.tasks VALUES (1099511627794, 1099511627776, '22504fe5-8432-4a01-9feb-c4ef46739061', 'e8e3a838-adff-4dbb-ac86-cce99563d423', 'join', 'done', 0, '[1099511627784]', false, false, false, 2, 0, 0, 1099511627795, '{"definition":"be74ce98b8cfcfd35ae72f10e36e635d","validated":true,"new":["0","member.yaml"]}', 1482995487.5830176, 'vm-19861-963a', NULL, NULL, NULL, NULL, 1099511627796, 1482995487.500937, 1482995487.5987704, NULL);
INSERT INTO public.tasks VALUES (1099511627815, 1099511627798, '22504fe5-8432-4a01-9feb-c4ef46739061', 'dc7fd415-009e-43ab-a254-9b6ef92f8946', 'apply', 'done', 0, '[1099511627816]', false, false, false, 1, 0, 0, 1099511627793, '{"definition":"d970add410cfdcfe39231ba9baf8db50","force":true}', 1482995487.7936547, 'vm-19861-963a', NULL, NULL, NULL, NULL, 1099511627803, 1482995487.7936547, 1482995487.8077333, NULL);
INSERT INTO public.tasks VALUES (1099511627799, 1099511627798, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'join', 'waiting', 2, '[]', false, false, false, 1, 0, 0, NULL, NULL, 1482995487.7011955, 'vm-19861-963a', NULL, NULL, NULL, '\x6b9afa034c37b463f3e2306972730503925ddc606a0b52f11718fd682f0d6cb7f3048bd490c7f6cc2e9c0ddc590da1f3958842efcb2248fd7c672d373725398b5b3c9551fdf95ab9df6a4a0f', NULL, 1482995487.7159276, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627812, 1099511627798, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'tidy', 'waiting', 2, '[1099511627813]', false, false, false, 0, 0, 0, 1099511627787, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627811, 1099511627798, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'tidy', 'waiting', 2, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627789, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627809, 1099511627798, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'tidy', 'waiting', 1, '[1099511627811,1099511627812]', false, false, false, 0, 0, 0, 1099511627785, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627807, 1099511627798, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'apply', 'waiting', 2, '[1099511627809]', false, false, false, 0, 0, 0, 1099511627785, '{"definition":"23a69d5ba1d1c1d1f9b9d27bf7e0ca57"}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627800, 1099511627798, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'apply', 'done', 0, '[1099511627804]', false, false, false, 1, 0, 0, 1099511627791, '{"definition":"a8ef12fe1dee734c70eddc13151911d9"}', 1482995487.7380447, 'vm-19861-963a', NULL, NULL, NULL, NULL, 1099511627799, 1482995487.7380447, 1482995487.756447, NULL);
INSERT INTO public.tasks VALUES (1099511627801, 1099511627798, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'apply', 'done', 0, '[1099511627805,1099511627813]', false, true, false, 1, 0, 0, 1099511627814, '{"definition":"9aad448568e73d4234baf422be01d6ef"}', 1482995487.7380447, 'vm-19861-963a', NULL, NULL, NULL, NULL, 1099511627799, 1482995487.7548292, 1482995487.7684805, NULL);
INSERT INTO public.tasks VALUES (1099511627813, 1099511627798, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'tidy', 'waiting', 1, '[1099511627799]', false, false, false, 0, 0, 0, 1099511627790, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627802, 1099511627798, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'apply', 'parked', 0, '[1099511627807,1099511627811]', false, false, false, 1, 0, 0, 1099511627789, '{"definition":"bad01933f89f48403beb53f8acf900ad"}', NULL, 'vm-19861-963a', NULL, 'pre-update', NULL, '\x94f4805cf2d7c570c0190817cfdcc186deda3023fb8e11cca5f3dbbf7de7cf24579c20466bd6974ece3474', 1099511627799, 1482995487.7548292, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627804, 1099511627798, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'tidy', 'done', 0, '[1099511627799]', false, false, false, 1, 0, 0, 1099511627791, NULL, 1482995487.756447, 'vm-19861-963a', NULL, NULL, NULL, NULL, 1099511627800, 1482995487.756447, 1482995487.7873335, NULL);
INSERT INTO public.tasks VALUES (1099511627805, 1099511627798, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'apply', 'running', 0, '[1099511627807,1099511627812]', false, true, false, 1, 0, 0, 1099511627787, '{"definition":"4fa33dfc36529fc6a7240238e6ffc0f3"}', 1482995487.7684805, 'vm-19861-963a', NULL, NULL, NULL, '\x0810c8888a930f4f4b731ec5d55f4eaedbb8d72c898c53ace5ba37e2824093cb84928c5bf729d0cf5f98a163d4636ccfc0c18932b5364cd0d88b9425aff2fd3e5a7f650bfa5cfa4c26529bf23d6844823fb4e483dd269a0346b8480049f500411f7995101016b04c51b584535c145c6aa27ade2ea634295c9106e1f93a861fc91a7c006d3e55a03bebb517460c76e89170d073576d55ff7c28aa9df9473b555dda51cd9226a308b19d35a35019cb47854ac9ca7ce04844eed9639f7a5f43f706a62fe1c1e2581c80e3c248bbf69745ee1fec7ae495348767e7afbfabf4f8f495ba4dab09eab80a5eabe2857a34b7ef137808cf50da9f0a435b4f08023916593eade37879259a4e7b5603d474e2b0b1ff486bcdad45e963965eab516b0853feec9621e9f8e56815d897bf6d5f9d476cbc74dea54a5c2c6a067226940c405a8772999be245770b9e4f76c130b3c8a598bf2fff7a08b9e2e59620d3222b45bc351803f5e0f18a523d2b19ad693e7bddbfa8a2b25d7cdce5759bbb55bd484d8b0593f7bc7281de35249f3e695b3d7494cfcb1ab3da23dbb004a62fd0cc58aa25bd63538febb2c2c21595bffcf8d5dede7ea26d3703d6e3d06f595a6106a3be094bf8425c6e23bf0353ff7ae0958a1587b959bb2536ac167749250fc12e2e926497893f41f2328a7f5473cce10793fe760cabcb823fa3b2938758bb9b9ee5be699d5a3cc940bd009b0f3c2430b0dce29e5de0ee9261387c05811155b1aed6ed07dd6585f86afb1920edc321067acf8340a02f116d987ab18762dea7e1c22af126b0ad8fbee608e55e7b67cbeef960a18c8adc6b8bd6bb25d8ff69b3cc18692e2c17137db9d42feecf0389a69ba8ef9e876feb366e59c9cc6e2f4a59675dfb90eeea5fa5509bdf190c533069e4e73a5769832acbec56f2b7650149aa39b0094506157c10a20557aacbbab1ab86570461f39baff8e753e0bcbde339a849dc51b0d4784277235e8b457b8ccab76764aa0aace9c33812c7f2acb7eb3ffa1be605610b2a51bcf551f26dd618e312decebd6cb4d095dbb3d4fe3d60156791cafd5046151ceab9f5ba89a98ba8536bd250d0953d51b9f89bb74fdc02e0ddf26299dfabbf', 1099511627801, 1482995487.7684805, NULL, NULL);
INSERT INTO public.tasks VALUES (1099511627803, 1099511627798, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'join', 'done', 0, '[1099511627806,1099511627810]', false, false, false, 2, 0, 0, 1099511627788, '{"definition":"c71a9c327ff86d343ce02e19e16d33c4"}', 1482995487.810006, 'vm-19861-963a', NULL, NULL, NULL, NULL, 1099511627816, 1482995487.7548292, 1482995487.813932, NULL);
INSERT INTO public.tasks VALUES (1099511627810, 1099511627798, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'tidy', 'done', 0, '[1099511627799]', false, false, false, 1, 0, 0, 1099511627788, NULL, 1482995487.8340304, 'vm-19861-963a', NULL, NULL, NULL, NULL, 1099511627808, 1482995487.8340304, 1482995487.8379912, NULL);
INSERT INTO public.tasks VALUES (1099511627806, 1099511627798, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'apply', 'done', 0, '[1099511627808]', false, false, false, 1, 0, 0, 1099511627786, '{"definition":"e2d19d555a3cd24e12c034f4863c44ea"}', 1482995487.813932, 'vm-19861-963a', NULL, NULL, NULL, NULL, 1099511627803, 1482995487.813932, 1482995487.8283107, NULL);
INSERT INTO public.tasks VALUES (1099511627808, 1099511627798, '22504fe5-8432-4a01-9feb-c4ef46739061', '22504fe5-8432-4a01-9feb-c4ef46739061', 'tidy', 'done', 0, '[1099511627810]', false, false, false, 1, 0, 0, 1099511627786, NULL, 1482995487.8283107, 'vm-19861-963a', NULL, NULL, NULL, NULL, 1099511627806, 1482995487.8283107, 1482995487.8340304, NULL);
INSERT INTO public.trees VALUES ('22504fe5-8432-4a01-9feb-c4ef46739061', 'admin', 39, 11, 'http://127.0.0.1:46925', NULL, NULL, '189d7f76339ab2c12e5c1a9e853fba9c', '\xe13b1c3d0708de6d7f53d9c2e4a27d29ff30565cd7b09fd47aaca9b5799f96ab108d938f5c4126d75ca3caed452420bff1c7e5c6a0921fc19b103985ec4643d89bcb4c2431ba6ca5dd1ed499bdc7e17e3e53d07d2f65ee9711981c186d418e94267ba3bedc491fa894375634abc713ce80c4a9727f57c722a5e397c1fc0ac2c8dffe460a42655cf7ab030fa49768f4f28e16c71c326d5cded6ab0080a69691eb7614c7cc928c9e23fa59ff4d661c0f1f596f85d56049ab32047822b8f86000522236984b2e866d0f410cc569a201cc54da363ae2e9dbece3fe6cd31d035989e79788a8fa11b0d7817d2faee511c43eb62f6653d8a349421d450dcf0f1c57de494ce72b34f729c6996641bd2bb7047b7e471427', NULL, NULL);
INSERT INTO public.workers VALUES ('vm-19861-963a', 'gone', 19861, '', 20000, 0, 0, 1482995486.901177, 0, NULL, NULL);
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
