format: 1
figures:
  - id: gather
    position:
      rows:
        - {label: beach, pieces: [shell, pearl, glass, starfish]}
        - {label: bucket, pieces: [crab, crab]}
    shows: [gather]
    caption:
      en: You have gathered both crabs, and left four finds for the others.
      ja: カニを2枚とも拾いました。浜には4枚が残ります。

  - id: gull
    position:
      rows:
        - {label: beach, pieces: [starfish, glass, gull]}
        - {label: bucket, pieces: [crab, pearl, shell]}
    shows: [gull]
    caption:
      en: A gull lands, but the crab guards your bucket.
      ja: カモメが来ましたが、カニがバケツを守ります。
