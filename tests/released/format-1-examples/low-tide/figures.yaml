format: 1
figures:
  - id: gather
    position:
      rows:
        - {label: beach, pieces: [shell, pearl, glass, starfish]}
        - {label: bucket, pieces: [crab, crab]}
    shows: [gather]
    caption:
      en: You have gathered both crabs, and left ${four are after.rows.0.pieces} finds for the others.
      ja: カニを${2 are after.rows.1.pieces}枚とも拾いました。浜には${4 are after.rows.0.pieces}枚が残ります。

  - id: gull
    position:
      rows:
        - {label: beach, pieces: [starfish, glass, gull]}
        - {label: bucket, pieces: [crab, pearl, shell]}
    shows: [gull]
    caption:
      en: A gull lands, but the crab guards your bucket.
      ja: カモメが来ましたが、カニがバケツを守ります。
