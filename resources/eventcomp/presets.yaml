# Settings for `impar events train`. docs/events.md explains each one.
paper:
  min_count: 500
  prepositions: 50
  categories: false
  frequent_verb: 100000
  embedding_size: 300
  word2vec_window: 10
  word2vec_sample: 0.0001
  word2vec_negatives: 10
  word2vec_epochs: 5
  tune_embeddings: false
  argument_layers: [600, 300]
  pair_layers: [400, 200]
  salience: [1st_loc, head_count, mentions]
  identity: false
  distance: false
  context_window: null
  samples: 1
  contexts: 1
  rivals: 1
  multi_argument: true
  loss: binary
  optimizer: sgd
  learning_rate: 0.01
  l2: 0.01
  dropout: 0.0
  batch_size: 100
  epochs: 20
small:
  min_count: 15
  prepositions: 20
  categories: true
  frequent_verb: 100000
  embedding_size: 32
  word2vec_window: 10
  word2vec_sample: 0.001
  word2vec_negatives: 10
  word2vec_epochs: 15
  tune_embeddings: false
  argument_layers: [64, 32]
  pair_layers: [64, 32]
  salience: [1st_loc, head_count, mentions]
  identity: true
  distance: true
  context_window: 10
  samples: 1
  contexts: 20
  rivals: 15
  multi_argument: true
  loss: softmax
  optimizer: adam
  learning_rate: 0.005
  l2: 0.0005
  dropout: 0.2
  batch_size: 64
  epochs: 4
