format: 1
captions: strict
figures:
  - id: cover
    setup:
      - post a place cloud-harbour
      - post b character fox-courier
      - post c item lying-compass
      - post a technique moon-leap
      - post b item bottled-storm
      - post c character shy-dragon
    moves: ["story b cloud-harbour, fox-courier, lying-compass"]
    panels: after
    expect: {posted: 6, stories: [{by: b, uses: [cloud-harbour, fox-courier, lying-compass]}]}
    caption:
      en: A young universe, and its first story.
      ja: 生まれたばかりの宇宙と、最初の物語です。

  - id: post
    moves: [post a place cloud-harbour, post b character fox-courier, post a item glass-key]
    panels: after
    numbers: false
    shows: [post]
    expect:
      elements:
        - {by: a, kind: place, name: cloud-harbour}
        - {by: b, kind: character, name: fox-courier}
        - {by: a, kind: item, name: glass-key}
    caption:
      en: The first ${after.posted} elements. The letter on each card shows who posted it.
      ja: 最初の${after.posted}つの要素です。カードのアルファベットは、投稿した人を表します。

  - id: one-name
    position:
      elements:
        - {by: a, kind: place, name: cloud-harbour}
        - {by: b, kind: character, name: fox-courier}
        - {by: a, kind: item, name: glass-key}
    refused: {move: post c character fox-courier, rule: one-name}
    caption:
      en: C cannot post a second Fox Courier, but is free to use ${B is after.elements.1.by}’s.
      ja: Cさんは「キツネの飛脚」をもう1つ投稿することはできません。${Bさん is after.elements.1.by}のものを使うのは自由です。

  - id: unposted
    position:
      elements:
        - {by: a, kind: place, name: cloud-harbour}
        - {by: b, kind: character, name: fox-courier}
        - {by: a, kind: item, name: glass-key}
    refused: {move: "story c fox-courier, shy-dragon", rule: story}
    caption:
      en: C wants the fox to meet a Shy Dragon, but this universe has none. C must post the dragon first.
      ja: Cさんはキツネを「内気な竜」に会わせたいのですが、この宇宙に竜はいません。先に竜を投稿する必要があります。

  - id: borrow
    position:
      elements:
        - {by: a, kind: place, name: cloud-harbour}
        - {by: b, kind: character, name: fox-courier}
        - {by: a, kind: item, name: glass-key}
    setup: [post c character shy-dragon]
    moves: ["story c fox-courier, shy-dragon, glass-key"]
    panels: after
    shows: [story, borrow]
    expect: {posted: 4, originals: [], stories: [{by: c, uses: [fox-courier, shy-dragon, glass-key]}]}
    caption:
      en: >-
        C posts the dragon, then writes a story that borrows ${B is after.elements.1.by}’s fox and
        ${A is after.elements.2.by}’s key.
      ja: Cさんは竜を投稿してから、${Bさん is after.elements.1.by}のキツネと${Aさん is after.elements.2.by}の鍵を借りて物語を書きました。

  - id: original
    position:
      elements:
        - {by: a, kind: place, name: cloud-harbour}
        - {by: b, kind: character, name: fox-courier}
        - {by: a, kind: item, name: glass-key}
    moves: ["story a cloud-harbour, glass-key"]
    panels: after
    shows: [original]
    expect: {originals: [1], stories: [{by: a, uses: [cloud-harbour, glass-key]}]}
    caption:
      en: A posted both the harbour and the key, so this story is an original. With the fox in it, it would not be.
      ja: 港も鍵もAさんの投稿なので、この物語はオリジナルです。キツネを登場させると、オリジナルではなくなります。

  - id: role-play
    position:
      elements: [{by: b, kind: character, name: fox-courier}]
    moves: ["speak a fox-courier: c"]
    panels: after
    shows: [role-play]
    expect: {gathering: {led_by: a, element: fox-courier, with: [c]}}
    caption:
      en: >-
        A talks to ${C is after.gathering.with} as the Fox Courier, a character that ${B is after.elements.0.by} posted.
      ja: Aさんが、${Bさん is after.elements.0.by}の投稿した「キツネの飛脚」になりきって、${Cさん is after.gathering.with}と話します。

  - id: host
    set: {players: 4}
    position:
      elements: [{by: a, kind: place, name: cloud-harbour}]
    moves: ["host b cloud-harbour: a c d"]
    panels: after
    shows: [host, game-master]
    expect: {gathering: {led_by: b, element: cloud-harbour, with: [a, c, d]}}
    caption:
      en: B runs an adventure in Cloud Harbour for ${after.gathering.with.count} players, one of whom invented the place.
      ja: Bさんが「雲の港」を舞台に冒険を始めます。参加する${after.gathering.with.count}人の中には、港を考えた${Aさん is after.elements.0.by}もいます。

  - id: close
    position:
      elements:
        - {by: a, kind: place, name: cloud-harbour}
        - {by: b, kind: character, name: fox-courier}
        - {by: a, kind: item, name: glass-key}
        - {by: c, kind: character, name: shy-dragon}
        - {by: b, kind: technique, name: shadow-stitch}
        - {by: c, kind: place, name: sunken-library}
      stories:
        - {by: c, uses: [fox-courier, shy-dragon, glass-key]}
        - {by: a, uses: [cloud-harbour, glass-key]}
    moves: [close]
    panels: after
    shows: [close]
    expect: {closed: true, posted: 6, originals: [2], result: {winner: null}}
    caption:
      en: The evening ends with ${after.posted} elements and ${after.stories.count} stories, all ready for next time.
      ja: この日は、要素${after.posted}つと物語${after.stories.count}つでお開きです。続きは次回に持ち越せます。
