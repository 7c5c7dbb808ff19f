# Written by `impar fit`. docs/profiles.md explains each setting.
version: 1
algorithm: transformer
min_confidence: 0.5
calibration:
  slope: 0.7
  intercept: -0.37
encoder:
  name: FacebookAI/roberta-base
  revision: e2da8e2f811d1448a5b465c236feacd80ffbac7b
  layers:
  - 4
  - 6
  - 9
  fingerprint: 430a09b2
checkpoint: transformer.52238e6d.safetensors
digest: 52238e6d0adf1823cbd7cf70160f0b031aba72d13b07487a3f1246d3bf6fc96b
fitted_on: [cellar, clinic, court, merger, review, storm]
