title: "spacy-argpt"
description: "Train argument graph pipelines. docs/training.md explains each step."

vars:
  # A directory with copies of the sources below. If set, nothing is downloaded.
  local_data: ""
  # Comma-separated sources to train without. Any other source that is unavailable is an error.
  skip: ""
  config: "configs/bundled.cfg"
  # Overrides the config's training.max_steps unless 0.
  steps: 0
  # For the paper's baselines: "cpu" for about 15 minutes each, or "full" for its 15 epochs.
  budget: "cpu"
  # The corrected project that the workflow `own` trains on.
  annotation: "annotation"
  name: "argpt"
  version: "0.1.0"
  sources:
    argpt-v2:
      directory: "argpt/v2"
      url: "https://raw.githubusercontent.com/C4AI/ArGPT/b0ff1009a22dbfcf16bf8856d21b6c3f0f666de1/Data/Data%20V2"
      files:
        argument_span.csv: "sha256:8588f682343d804cf3efd4f6564b919d5c56c0181a9df19750ead212dc28416d"
        argument_components.csv: "sha256:63986ed3969a3a6a0f6fe7226be6459d9c2c390d086084fde1b0e77532fbbbd4"
        text_evaluations.csv: "sha256:618ece1e54d9f61a035089aa797111a77fd9c4e0172dad6857c95cea328cc43e"
        argument_quality.csv: "sha256:b76e86738b72817ace5cef78bafdb7663adb5ab955b013c82d6c3a686f103fa8"
    argpt-v2-relations:
      directory: "argpt/v2"
      url: "https://raw.githubusercontent.com/C4AI/ArGPT/b0ff1009a22dbfcf16bf8856d21b6c3f0f666de1/Data/Data%20V2"
      files:
        argument_relations.csv: "git:2b2f6731a1b8c1ad7ccf37414a985ea664db2026"
    argpt-v1:
      directory: "argpt/v1"
      url: "https://raw.githubusercontent.com/C4AI/ArGPT/b0ff1009a22dbfcf16bf8856d21b6c3f0f666de1/Data"
      files:
        argument_span.csv: "sha256:7f0b003170dd3a40f0cbad632e07fc6967a3afb09da204b69e0134db2e2c4324"
        argument_components.csv: "sha256:4e64f3970921396f0197bb55e86fe5520c850b7436e4e5ef77f578e10cbbe0dd"
        text_evaluations.csv: "sha256:4bd1b7063929455b91316bad783be49da21d084b4bff98788a03f183bbcf2dc0"
        argument_quality.csv: "sha256:e0e7c6c2395a52d5b76d213ce30392de17998f74a9f55a880f39812564375665"
    argpt-v1-relations:
      directory: "argpt/v1"
      url: "https://raw.githubusercontent.com/C4AI/ArGPT/b0ff1009a22dbfcf16bf8856d21b6c3f0f666de1/Data"
      files:
        argument_relations.csv: "git:20bbad33223d356d22b40997eb692a954a945635"
    aae2:
      directory: "ArgumentAnnotatedEssays-2.0"
      url: "https://tudatalib.ulb.tu-darmstadt.de/bitstream/handle/tudatalib/2422/ArgumentAnnotatedEssays-2.0.zip"
      files:
        brat-project-final.zip: "sha256:9f49a6d388896d0f390445592ccc9dbfc87325553e3fe3f988eb252de7cdc4b5"
        train-test-split.csv: "sha256:903176797ea73c45e3848019bc390882a2bdab520e5feb4b28fd75d95ec44285"
    microtexts:
      directory: "microtexts"
      url: "https://github.com/peldszus/arg-microtexts/archive/6707c133de713130cabe647f2f218681d65fdc15.zip"
      files:
        corpus/en/*.xml: "sha256:a6b28844df6baaec8a5d3d4577ec5e233df05bb169f81cfa5b4f4c18fc4117b5"
    asap:
      directory: "asap"
      url: "https://raw.githubusercontent.com/ASAP-AEG/MTL-Essay-Traits-Scoring/91510a70199d6f420d61193e4bb573a6e43048d7/data"
      files:
        fold_0/test.tsv: "sha256:140b7fe7aa30e88ad2316d15f6c0572876b307420f98643bc35c442df7b77030"
        fold_1/test.tsv: "sha256:510ca2d1ea9961e13338af6964aafd511ffabb6300ee74f636e7e520703e9f17"
        fold_2/test.tsv: "sha256:c885a1773c59381aec576174e59c0ea5e1a9c7f50b90a254d33c39994aa2e418"
        fold_3/test.tsv: "sha256:6cd4a6ca804d2b93e0071c383c51f17f4d70858c34d7cc6d3358f92316ffca89"
        fold_4/test.tsv: "sha256:5e044eb0f2708e934558ffe30d1aa57317ce3e9e3d1842b9a0098992d7355b71"
    # The user supplies the official CSV files of github.com/scrosseye/persuade_corpus_2.0, or the
    # same essays as *.jsonl.gz. Neither form has a checksum that could be verified upstream.
    persuade:
      directory: "persuade"
      files:
        "*.*": null
    # These seven could only be verified as copies, so they have no URL. `prose` is compiled from
    # github.com/vivek3141/ghostbuster-data, amir-zeldes/gum and LukeSmithxyz/based.cooking.
    prose:
      directory: "prose"
      files:
        gum.jsonl.gz: "sha256:68b4d642dc717b18b4f2cf854f84678c6a69d056a88b184b9878b636d518ea2b"
        recipes.jsonl.gz: "sha256:b695f2515c250c8a88c5c0b7423a89f1652d578b15d39abe2c9a3677825ea50f"
        stories_news.jsonl.gz: "sha256:42c65070b5f8f4c5295ee96907e3663999845312172eababfddb94ad9baa234f"
    asap_traits:
      directory: "asap_traits"
      files:
        traits.jsonl.gz: "sha256:94be6e7d9af03737f5a72bbabb1e110c82b3d8ae960ae9623ba8da3fa3b7f72b"
    argrewrite:
      directory: "argrewrite"
      files:
        essays.jsonl.gz: "sha256:8a4c55a8017a04578a9bdb0601b6b1ff3bd086854f3cef388d48c2ca5913a974"
    arguana:
      directory: "arguana"
      files:
        extracted-arguments.zip: "sha256:98ebb0a28666aa930e526569e48cdb11a1bb5944cbf0cd72e08550730f381e5d"
    ibm-claim-stance:
      directory: "stance/ibm_claim_stance"
      files:
        claim_stance_dataset_v1.csv: "sha256:f1b2305af2883e74063734eaae11ef89d2a9378efcbce1756414332eec63adc8"
    cmv:
      directory: "cmv"
      files:
        ranked_outputs.jsonl: "sha256:85969f5adab389ac2783f995ad23204844315261da49fcd57c0c49c39065836f"
    valueeval:
      directory: "stance/valueeval"
      files:
        arguments-training.tsv: "sha256:dec6248d7116947cd67108e33b7667562a3ac6ae5ec3cf2835556f617ad3c6c7"
        arguments-validation.tsv: "sha256:706e987776cbd7c5929e47b669c7de91b01f08eace10c10bb1083fd3c4f6c8ee"
        arguments-test.tsv: "sha256:dc1a1a214ceb60042d100197fdaaee826b3f33f6cbe864bab23169c1b7d65c76"
    perspectrum:
      directory: "stance/perspectrum"
      url: "https://raw.githubusercontent.com/CogComp/perspectrum/b42c27b85f20f2a35c0a0895698fa242ccf160ab/data/dataset"
      files:
        perspective_pool_v1.0.json: "sha256:d4d4e78c4777ea971d26546a8819aa9e02c5a68ffff45e10b40ca0cb91b43ae4"
        perspectrum_with_answers_v1.0.json: "sha256:39d0391d26ebe21efb1cc3162abcc3c4212d2eadfb07514129c3015d6f6ae1f1"
    argkp:
      directory: "stance/argkp"
      url: "https://raw.githubusercontent.com/IBM/KPA_2021_shared_task/2f5e2d5ad5a387fe731da2f00b423ce1d845c5d2/kpm_data"
      files:
        arguments_train.csv: "sha256:aa7eaa6b399bdc1b2b679e23185591c5bd59264234b1cba87a3c1df534db6235"
        arguments_dev.csv: "sha256:e06b763c41606c3290ddfa414109b3d3d47331ddd322ff5e4dfa0079ec9afb1c"
    argkp-test:
      directory: "stance/argkp"
      url: "https://raw.githubusercontent.com/IBM/KPA_2021_shared_task/2f5e2d5ad5a387fe731da2f00b423ce1d845c5d2/test_data"
      files:
        arguments_test.csv: "sha256:0e24e1733b15647d7e967970b8c887bcf6e17cd95e1bb80f65164b543ddaa573"
    wikipedia:
      directory: "wikipedia"
      url: "https://raw.githubusercontent.com/AndrewMead10/wikipedia-vital-articles/5bc85aad7c347b27c5a3b1b288c13491094e9ed8/scrape_vital_articles"
      files:
        vital_article_links.txt: "sha256:2c1352db80dbc51e9504c1c64a071b0fe22005f720b56ca70bd3117ed300314e"

directories: ["assets", "data", "training", "metrics", "packages"]

workflows:
  all: [fetch, convert, train, bundle-graph, train-scorer, evaluate, package]
  compact: [fetch, fetch-school, convert, convert-school, distill, train-compact-scorer, evaluate-compact, package]
  graph: [fetch, convert, train, evaluate-graph, package-graph]
  counters: [fetch-counters, train-stance, train-counter]
  counter-systems: [fetch-counter-systems, train-counter-systems, evaluate-counters]
  aae2: [fetch-aae2, convert-aae2, train-aae2, evaluate-aae2]
  paper: [fetch-paper, convert-paper, train-paper, paper-tables]
  own: [import-own, train-own, evaluate-own]

# No command lists outputs, so none is ever skipped: spaCy would keep a run that was interrupted.
# No argument is quoted, because spaCy passes the quotes on to the command on Windows.
commands:
  - name: fetch
    help: "Fetch and verify the corpora of the bundled model"
    script:
      - "python -m spacy_argpt corpus fetch project.yml --only=argpt-v2,argpt-v2-relations,aae2,microtexts,asap --skip=${vars.skip} --local=${vars.local_data}"

  - name: fetch-school
    help: "Fetch and verify the further corpora of the distillation and the scorer"
    script:
      - "python -m spacy_argpt corpus fetch project.yml --only=persuade,prose,asap_traits,argrewrite,arguana,perspectrum,argkp,argkp-test,valueeval,ibm-claim-stance --skip=${vars.skip} --local=${vars.local_data}"

  - name: fetch-counters
    help: "Fetch and verify the corpora of the generator and the stance classifier"
    script:
      - "python -m spacy_argpt corpus fetch project.yml --only=arguana,perspectrum,argkp,argkp-test,valueeval,ibm-claim-stance --skip=${vars.skip} --local=${vars.local_data}"

  - name: fetch-counter-systems
    help: "Fetch and verify the corpora of the paper's counter systems"
    script:
      - "python -m spacy_argpt corpus fetch project.yml --only=arguana,cmv,wikipedia --skip=${vars.skip} --local=${vars.local_data}"

  - name: fetch-aae2
    help: "Fetch and verify AAE2"
    script:
      - "python -m spacy_argpt corpus fetch project.yml --only=aae2 --skip=${vars.skip} --local=${vars.local_data}"

  - name: fetch-paper
    help: "Fetch and verify the corpora of the paper's tables"
    script:
      - "python -m spacy_argpt corpus fetch project.yml --only=argpt-v1,argpt-v1-relations,aae2 --skip=${vars.skip} --local=${vars.local_data}"

  - name: convert
    help: "Convert every corpus to ArGPT's scheme"
    script:
      - "python -m spacy_argpt corpus convert argpt assets/argpt/v2 data/bundled --edges corpus/argpt-edges/v2.csv"
      - "python -m spacy_argpt corpus convert aae2 assets/ArgumentAnnotatedEssays-2.0 data/bundled --argpt-scheme --scores corpus/marks/aae2.csv --skip=${vars.skip}"
      - "python -m spacy_argpt corpus convert microtexts assets/microtexts data/bundled --skip=${vars.skip}"
      - "python -m spacy_argpt corpus convert essays corpus/essays data/bundled"
      - "python -m spacy_argpt corpus convert asap assets/asap data/scoring --scores corpus/marks/asap.csv --skip=${vars.skip}"
      - "python -m spacy_argpt corpus convert lists corpus/scored data/scoring --name scored"
      - "python -m spacy_argpt corpus convert lists corpus/other data/scoring --name other"

  - name: convert-school
    help: "Convert PERSUADE, the prose and the human trait marks"
    script:
      - "python -m spacy_argpt corpus convert persuade_marks assets/persuade data/marks --skip=${vars.skip}"
      - "python -m spacy_argpt corpus convert held_out_prose assets/prose data/marks --skip=${vars.skip}"
      - "python -m spacy_argpt corpus convert asap_traits assets/asap_traits data/marks --skip=${vars.skip}"
      - "python -m spacy_argpt corpus convert argrewrite assets/argrewrite data/marks --skip=${vars.skip}"
      - "python -m spacy_argpt corpus convert persuade assets/persuade data/school --skip=${vars.skip}"
      - "python -m spacy_argpt corpus convert prose assets/prose data/school --skip=${vars.skip}"

  - name: distill
    help: "Train the teacher and then the compact encoder with its heads. It resumes"
    script:
      - "python -m spacy_argpt distill configs/distill.cfg training/graph --steps ${vars.steps} --skip=${vars.skip}"

  - name: train
    help: "Train the graph on a large encoder, on a GPU if there is one"
    script:
      - "python -m spacy_argpt train ${vars.config} training/bundled --steps ${vars.steps}"

  - name: bundle-graph
    help: "Make that graph the base of the scorer"
    script:
      - "python -m spacy_argpt bundle training/bundled/model-best training/graph"

  - name: train-scorer
    help: "Train the screener, the scorer and the verdict on top of that graph"
    script:
      - "python -m spacy_argpt train configs/scorer.cfg training/scorer --steps ${vars.steps}"

  - name: evaluate
    help: "Report the dev and test figures"
    script:
      - "python -m spacy_argpt evaluate training/scorer/model-last data/bundled/dev data/bundled/test data/scoring/dev data/scoring/test --output metrics/bundled.json"

  - name: train-compact-scorer
    help: "Train them on top of the compact encoder, with the holistic score"
    script:
      - "python -m spacy_argpt train configs/scorer-compact.cfg training/scorer --steps ${vars.steps}"

  - name: evaluate-compact
    help: "Report the dev and test figures, with those on PERSUADE and the prose"
    script:
      - "python -m spacy_argpt evaluate training/scorer/model-last data/bundled/dev data/bundled/test data/scoring/dev data/scoring/test data/school/dev data/school/test --output metrics/compact.json"

  - name: package
    help: "Build an installable pipeline"
    script:
      - "python -m spacy package training/scorer/model-last packages --name ${vars.name} --version ${vars.version} --force"

  - name: evaluate-graph
    help: "Report the graph's dev and test figures"
    script:
      - "python -m spacy_argpt evaluate training/bundled/model-best data/bundled/dev data/bundled/test --output metrics/bundled.json"

  - name: package-graph
    help: "Build an installable pipeline of the graph alone"
    script:
      - "python -m spacy package training/bundled/model-best packages --name ${vars.name} --version ${vars.version} --force"

  - name: bundle
    help: "Replace the weights that ship in spacy_argpt with the trained ones"
    script:
      - "python -m spacy_argpt bundle training/scorer/model-last spacy_argpt/weights"

  - name: train-stance
    help: "Tune the stance classifier"
    script:
      - "python -m spacy_argpt train configs/stance.cfg training/stance --steps ${vars.steps}"
      - "python -m spacy_argpt bundle training/stance/model-last training/stance/bundle"

  - name: train-counter
    help: "Train the default generator, with that classifier"
    script:
      - "python -m spacy_argpt train configs/counter.cfg training/counter --steps ${vars.steps} --paths.stance training/stance/bundle"

  - name: bundle-counters
    help: "Replace the generator and the stance classifier that ship in spacy_argpt"
    script:
      - "python -m spacy_argpt bundle training/counter/model-last spacy_argpt/weights"

  - name: train-counter-systems
    help: "Train the paper's systems. One model serves with and without the conclusion"
    script:
      - "python -m spacy_argpt train configs/counter-paper.cfg training/one-seq --steps ${vars.steps} --components.argpt_counter.model.system one-seq"
      - "python -m spacy_argpt train configs/counter-paper.cfg training/two-seq --steps ${vars.steps} --components.argpt_counter.model.system two-seq --components.argpt_counter.conclusion_weight 0.7"
      - "python -m spacy_argpt train configs/counter-paper.cfg training/pipeline --steps ${vars.steps} --components.argpt_counter.model.system pipeline"
      - "python -m spacy_argpt train configs/counter-paper.cfg training/with-conclusion --steps ${vars.steps} --components.argpt_counter.model.system with-conclusion"

  - name: evaluate-counters
    help: "Put every system in one table. Needs the extra `dev`"
    script:
      - "python benchmarks/counters.py write default"
      - "python benchmarks/counters.py write paper --model paper"
      - "python benchmarks/counters.py report"
      - "python benchmarks/counters.py write default --data arguana"
      - "python benchmarks/counters.py write untuned --model untuned --data arguana"
      - "python benchmarks/counters.py write one-seq --model training/one-seq/model-last --data arguana"
      - "python benchmarks/counters.py write two-seq --model training/two-seq/model-last --data arguana"
      - "python benchmarks/counters.py write pipeline --model training/pipeline/model-last --data arguana"
      - "python benchmarks/counters.py write with-conclusion --model training/with-conclusion/model-last --data arguana --use-gold-conclusion"
      - "python benchmarks/counters.py write without-conclusion --model training/with-conclusion/model-last --data arguana"
      - "python benchmarks/counters.py report --data arguana"

  - name: convert-aae2
    help: "Convert AAE2 in its own three labels"
    script:
      - "python -m spacy_argpt corpus convert aae2 assets/ArgumentAnnotatedEssays-2.0 data/aae2"

  - name: train-aae2
    help: "Train on AAE2 alone"
    script:
      - "python -m spacy_argpt train configs/aae2.cfg training/aae2 --steps ${vars.steps}"

  - name: evaluate-aae2
    help: "Report the figures on AAE2's test set"
    script:
      - "python -m spacy_argpt evaluate training/aae2/model-best data/aae2/test --output metrics/aae2.json"

  - name: convert-paper
    help: "Convert ArGPT v1 and AAE2 with human labels only"
    script:
      - "python -m spacy_argpt corpus convert argpt assets/argpt/v1 data/paper/argpt"
      - "python -m spacy_argpt corpus convert aae2 assets/ArgumentAnnotatedEssays-2.0 data/paper/aae2 --argpt-scheme --skip=${vars.skip}"

  - name: train-paper
    help: "Train the paper's baselines and our joint model on each of them"
    script:
      - "python benchmarks/paper_models.py --steps ${vars.steps} --budget ${vars.budget}"

  - name: paper-tables
    help: "Write the paper's Tables 3 and 4 to metrics/paper.md"
    script:
      - "python benchmarks/paper_tables.py --budget ${vars.budget}"

  - name: import-own
    help: "Check and split a corrected annotation project"
    script:
      - "python -m spacy_argpt annotation import ${vars.annotation} data/own --overwrite"

  - name: train-own
    help: "Train the graph and then the scorer on it"
    script:
      - "python -m spacy_argpt train ${vars.config} training/own --steps ${vars.steps} --paths.train data/own/train --paths.dev data/own/dev"
      - "python -m spacy_argpt bundle training/own/model-best training/own-graph"
      - "python -m spacy_argpt train configs/scorer.cfg training/own-scorer --steps ${vars.steps} --paths.base training/own-graph --paths.train data/own/train --paths.dev data/own/dev"

  - name: evaluate-own
    help: "Report its dev and test figures"
    script:
      - "python -m spacy_argpt evaluate training/own-scorer/model-last data/own/dev data/own/test --output metrics/own.json"
