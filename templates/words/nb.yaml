# Alle trykte ord i et norsk spill, på bokmål, skrevet av en språkmodell. {Klammer} blir fylt ut.
cards:
  answers: Svar
  roll_again: Kast på nytt
  accept: "eller {answers}"
  portal: Portalkort
  portal_text: Erstatter hvilket som helst kort i kategorien.
  recipe: Hemmelig oppskrift
  serves: "Til {serves} pers."
  also: I tillegg
  chance: Sjansekort
  answer: Svar
  in_cookbook: Framgangsmåten står i kokeboka.
  immunity: >-
    Kortet redder deg én gang når kameramannen tar deg.
    Eller bruk det før du kaster, og ta tre kort fra en bunke han sperrer.
  immunity_on_square: >-
    Kortet redder deg én gang når kameramannen tar deg.
    Eller stopp på en kategori han sperrer, og bruk det til å ta tre kort.
  effects:
    immunity: Immunitet
    draw: Gratis kort
    steal: Forsyn deg
    give: En gave
    tidy: Rydd opp
    start: Tilbake til start
    terrace: Kutt!
    again: En tur til
    skip: Stå over
    none: Bare for gøy

# Tallet avgjør om `one` eller `many` blir brukt.
decks:
  questions: Spørsmålskort
  recipes: Oppskrifter
  ingredients: Ingredienskort
  chance: Sjansekort
  discards: Brukte sjansekort
  children: Barnekort
  pack: Utvidelse
count: {one: 1 kort, many: "{n} kort"}

children:
  pile: For barn
  age: Fra 7 år
  setup: >-
    Bli enige om hvem som regnes som barn. Stokk spørsmålskortene med ballong til en egen bunke ved siden av brettet, og
    dekk også den til.
  title: Spørsmål for barn
  text: Når et barn har tur, tas spørsmålet fra bunken med ballongen.
  passing: >-
    Ved feil svar går det bare videre til et barn: Er nestemann voksen, får ingen flere prøve. Et voksenspørsmål går
    videre til både barn og voksne.
  aid: Barn får spørsmål fra bunken med ballongen.

board:
  start: Start
  terrace: Terrassen
  machine: Kjøkkenmaskin
  motto: Fire ingredienser, ett redskap og en hemmelig oppskrift
  lie:
    questions: Svarene ned
    chance: Teksten ned
    discards: Teksten opp
  turn: Din tur
  low_roll: Flytt brikken din eller kameramannen.
  six: Flytt kameramannen, og trekk et sjansekort.
  on_category: "Kategorifelt: Svar riktig, og få tre kort."
  on_machine: "Kjøkkenmaskin: Ta et åpent kort fra en annen."
  stop_early: Du kan stoppe tidlig på et kategorifelt eller en maskin.
  pass_round: Ved feil svar går spørsmålet rundt bordet.
  pass_no: Ved feil svar går ikke spørsmålet videre.
  first_step_free: Det første skrittet ut fra start er gratis.
  rounds: {one: Etter én runde vinner den med flest lukkede kort., many: "Etter {n} runder vinner den med flest lukkede kort."}
  tile: "Spillebrett, ark {number} av {count}"
  joining: >-
    Klipp langs de heltrukne linjene. Lim hver klippet kant på naboarket, helt inntil den stiplede linjen og merke mot merke.
    Ta arkene i nummerrekkefølge, og klipp ytterkanten til slutt.
  single: Klipp ut brettet. Det får plass på dette ene arket.

pieces:
  title: Brikker, kameramann og terning
  cameraman: Kameramannen
  glue: Lim
  cut: Klipp
  fold: Brett
  steps:
    cut: Klipp ut hver strimmel langs den heltrukne kanten.
    fold: Brett langs de tre stiplede linjene, med bildene ut.
    glue: Lim den ene endeklaffen flatt oppå den andre, så de blir en bunn. En liten mynt inni gjør at brikken står støtt.
  die: Ingen terning i huset?
  die_text: Klipp ut korset, brett langs alle de stiplede linjene, og lim klaffene fast inni terningen. Lukk lokket til slutt.

boxes:
  title: "Eske: {deck}"
  several: "De {count} kortene fordeles på {boxes} esker, én på hvert ark."
  steps: >-
    Klipp langs de heltrukne linjene, og riss og brett de stiplede. Lim den lange klaffen fast på innsiden av motsatt side.
    Brett inn bunnklaffene, og lim igjen bunnen. Lokket stikkes ned i esken.
  holds: {one: Plass til 1 kort, many: "Plass til {n} kort"}
  number: "Eske {number} av {count}"
  sheet: "Spilleske, ark {number} av {count}"
  game: Spilleske
  base: Bunn
  lid: Lokk
  contents: I esken
  tray_steps: >-
    Klipp langs de heltrukne linjene, og riss og brett de stiplede. Lim den lange klaffen på hver side til den siden av
    bunnen som er uten trykk, langs en like lang kant. Lim så hver hjørneklaff på innsiden av nabosiden.
  lid_steps: Lag lokket på samme måte som bunnen. Det er litt større og kan tres ned over den.

release:
  name: "Versjon {name}"
  changed: "Versjon {name} med senere endringer"

errata:
  title: Rettelser
  lead: Bytt ut disse kortene med de nye som følger med lappen, så er spillet ditt oppdatert.
  codes: Et spørsmålskort har koden sin over svarene.
  take_out: Ta ut
  put_in: Legg inn
  why: Hvorfor
  all: "Alle {n} kortene"
  instead: "«{after}» i stedet for «{before}»"
  now: "«{after}» er lagt til"
  no_longer: "«{before}» er tatt ut"
  reworded: "Omformulert fra «{before}»"
  reasons:
    added: Nytt i spillet.
    removed: Tatt ut av spillet.
    moved: Flyttet mellom kortene.
    changed: Rettet.
    picture: Nytt bilde.
    shared: Nytt utseende, eller en endring i noe som står på flere kort.
  fields: {answer: Svar, choices: Svaralternativer, accept: Godtas også, note: Merknad,
    name: Navn, text: Tekst, title: Overskrift, category: Kategori, copies: Antall kort}
  replace: Bytt også ut
  parts: {board: Spillebrettet, pieces: Brikkene, rules: Regelheftet, cookbook: Kokeboka, boxes: Eskene}
  result: "Da er spillet ditt likt versjon {name}."
  done_before: Mangler du et av kortene som skal ut, er eksemplaret ditt trykt eller rettet senere.

proof:
  title: Spørsmål til korrektur
  answer: Svar
  accept: Godtas også
  note: Merknad
  source: Kilde
  status: {draft: Utkast, review: Til gjennomsyn, ready: Klart}
  place: "{file}, linje {line}"
  author: Forfatter
  remarks: Kommentarer

calibration:
  title: Prøveark
  front: Forside
  back: Bakside
  print:
    long: Skriv ut filen tosidig på vanlig papir ({paper}), vendt langs langsiden og i faktisk størrelse (100 %).
    short: Skriv ut filen tosidig på vanlig papir ({paper}), vendt langs kortsiden og i faktisk størrelse (100 %).
  ruler_title: Stemmer størrelsen?
  ruler: >-
    Legg en ordentlig linjal langs denne. Den skal være nøyaktig 100 mm lang. Er den ikke det, slår du av «Tilpass til siden»
    og all annen skalering, og skriver ut på nytt før du går videre.
  turn: Snu så arket. De to tykke strekene skal leses gjennom papiret.
  shift_title: Treffer baksidene forsidene?
  steps:
    hold: Hold arket opp mot et vindu eller en lampe, med denne siden mot deg og teksten riktig vei. To tykke streker skinner gjennom.
    x: Finn merket på X-skalaen som den loddrette streken går gjennom. Skriv ned tallet, og husk et eventuelt minus.
    y: Gjør det samme med den vannrette streken og Y-skalaen.
    give: "Oppgi de to tallene akkurat som de står, med X først:"
  check: >-
    De to merkene med ring rundt viser forskyvningen som er i bruk, {offset}. Går strekene gjennom dem, skal ingenting endres.
  lost: Ingen strek bak X-skalaen? Da har skriveren vendt arket langs den andre kanten.

rules:
  title: Spilleregler
  players: 3 til 6 spillere
  age: Fra 12 år
  time: En time eller mer
  time_quick: Fra 30 minutter
  credits: Bak spillet
  story: >-
    Hver kokk skal lage en hemmelig rett, og handlekurven er tom. Fyk rundt på kjøkkenet og i hagen, vinn ingrediensene
    ved å svare på spørsmål, og hold deg unna kameramannen. Er du den første som har de fire ingrediensene og redskapet ditt,
    er middagen servert.
  unofficial: Spillet er uoffisielt. Det følger reglene i det danske brettspillet Spise med Price.
  goal:
    title: Målet med spillet
    text: Bli den første som samler de fem kortene på sin hemmelige oppskrift.
    marked: "De fem røde linjene er handlelisten din: fire ingredienser og et redskap."
    category: Kategorien i parentes viser hvilken bunke kortet ligger i.
    rest: Mengdene og resten er til matlagingen og teller ikke i spillet.
    card: {name: Retten din, ingredient: Ingrediens, utensil: Redskap}
  terms:
    closed: {title: Lukket kort, text: Et kort du trenger til oppskriften. Det ligger foran deg med baksiden opp.}
    open: {title: Åpent kort, text: Alle andre kort du har vunnet. De ligger med forsiden opp.}
    portal: {title: Portalkort, text: En joker som erstatter hvilket som helst kort i sin kategori.}
  contents:
    title: Dette følger med
    rest: I tillegg kommer brettet, seks brikker og kameramannen. Dere trenger en vanlig terning, eller papirterningen fra arket med brikkene.
    questions: {one: 1 spørsmål, many: "{n} spørsmål"}
    piles: {one: "Ingredienskortene utgjør én kategori:", many: "Ingredienskortene er delt i {n} kategorier:"}
    portals: {one: hvorav 1 portalkort, many: "hvorav {n} portalkort"}
    utensils: redskaper
  setup:
    title: Dekk bordet
    steps:
      recipes: >-
        Stokk oppskriftene, og gi hver spiller én. Ikke vis den til noen.
      piles: >-
        Sorter ingredienskortene etter baksiden, også portalkortene. Stokk hver bunke, og legg den med baksiden opp på
        boden med samme navn.
      decks: >-
        Stokk sjansekortene, og legg dem på plassen sin med teksten ned. Stokk spørsmålskortene, og legg dem på sin med
        svarene ned. Dekk dem med en ekstra oppskrift eller en serviett, så ingen kan sniklese.
      pieces: Alle velger en brikke og setter den på start eller en startmatte. Kameramannen venter på terrassen.
      first: Bli enige om hvem som begynner. Deretter går turen mot venstre.
    featured: Kortene med stjerne stokkes for seg og legges øverst.
  glance:
    title: En tur, kort fortalt
    roll: Kast terningen
    low: Flytt enten brikken din eller kameramannen, nøyaktig så mange felt som terningen viser.
    low_early: Flytt brikken din eller kameramannen så langt som terningen viser. Brikken din kan stoppe tidlig.
    six: La brikken din stå. Flytt kameramannen seks felt, og trekk så et sjansekort.
    stops: Hvor endte trekket?
    category: Din brikke på et kategorifelt
    category_text: Svar på et spørsmål, og vinn tre kort.
    machine: Din brikke på en kjøkkenmaskin
    machine_text: Du kan ta et åpent kort fra en annen.
    hit: Kameramannen på en annens brikke
    hit_text: Den må til start, og du tar et lukket kort.
    stuck: >-
      Du må flytte en av de to, med mindre brikken din ikke kommer noen vei. Da velger du selv om du vil flytte
      kameramannen eller vente. Får du en sekser og han ikke kan gå seks felt, blir han stående, men du trekker sjansekort likevel.
  moving:
    title: Slik flytter du
    steps:
      title: Felt for felt
      text: >-
        Gulvflisene og tråkkhellene er feltene i spillet. Tell fra neste felt, ikke det du står på. Gå fram, tilbake
        eller til siden, aldri på skrå. Sving så ofte du vil, men ikke bruk samme felt to ganger i ett trekk, heller ikke det
        du kom fra. Brikken din kan aldri stoppe der det står en annen brikke.
    start:
      title: Ut fra start
      text: >-
        Tell alltid fra selve startfeltet, også når brikken venter på en startmatte. Gå ut på hvilket som helst
        nabofelt, og tell det som første skritt. På start kan ikke kameramannen ta deg. Ingen kan gå inn på eller over
        startfeltet og terrassen.
      free: >-
        Gå alltid ut fra selve startfeltet, også når brikken venter på en startmatte. Gå gratis ut på hvilket som helst
        nabofelt, og tell derfra. På start kan ikke kameramannen ta deg. Ingen kan gå inn på eller over startfeltet og
        terrassen.
    passing:
      title: Trangt kjøkken, bred sti
      text: >-
        En brikke på kjøkkenet står i veien for alle, så du må gå rundt. En brikke på stien kan du gå forbi, og feltet
        teller som ett av skrittene dine. Det avgjørende er hvor den andre brikken står, ikke hvor du kommer fra.
    arrows:
      title: Ut og inn
      text: >-
        Pilene er eneste vei mellom kjøkkenet og stien, og de gjelder begge veier. Pilen teller ikke: Fra feltet ved den
        ene spissen til feltet ved den andre er det ett skritt.
    early:
      title: Stopp tidlig
      text: >-
        Brikken din kan stoppe på et kategorifelt eller en kjøkkenmaskin før kastet er brukt opp, men aldri på feltet
        den kom fra. Kameramannen går alltid hele veien.
  cameraman:
    title: Kameramannen
    moves:
      title: Alle kan flytte ham
      text: >-
        Han går etter samme regler som en brikke, og forlater terrassen slik en brikke forlater start. Feltene virker ikke
        på ham: Han utløser verken spørsmål eller kjøkkenmaskiner. Ingen brikke kommer inn på feltet hans eller forbi ham,
        verken inne eller ute. Står han ved spissen av en pil, er den døra derfor stengt.
      counting: Det første skrittet hans teller likevel.
    hit:
      title: Fanget på film
      text: >-
        Du kan la ham lande på hvilken som helst brikke, bare ikke din egen. Sett brikken tilbake på start, og ta ett av
        eierens lukkede kort, hvis det er noen. Lukk øynene når du trekker, for baksidene viser kategorien.
      immune: Et immunitetskort redder både brikke og kort.
    block:
      title: Stengt for opptak
      text: >-
        Så lenge han står på et av feltene til en kategori, er hele kategorien sperret. Du kan stoppe på de andre feltene, men de gir
        verken spørsmål eller kort, og ikke engang et sjansekort lar deg trekke fra bunken.
  questions:
    title: Slik vinner du kort
    asking:
      title: Spørsmålet
      text: >-
        Stopper brikken din på et kategorifelt, tar sidemannen til høyre det øverste spørsmålskortet og holder hånden over
        svarene på baksiden. Kast terningen. Sidemannen leser spørsmålet med det nummeret, og eventuelle svaralternativer. Står det
        ikke noe spørsmål der, kaster du på nytt. Etterpå legges kortet nederst i bunken.
    topics: "Hvert tall har sitt eget tema:"
    single:
      title: Kort med ett spørsmål
      featured: Et kort med stjerne har bare ett spørsmål.
      pictured: >-
        Et bildekort har ett spørsmål. Er bildet på forsiden, viser du det med en gang. Er det på baksiden, venter du til
        svaret er gitt.
      text: Da trenger du ikke å kaste terningen.
    answering:
      title: Svaret
      text: >-
        Svarer du riktig, får du de tre øverste kortene i kategorien. Svarer du feil, får sidemannen til venstre ett
        forsøk på de samme tre kortene. Ingen andre får prøve. Er det bare ett eller to kort igjen i bunken, er de
        gevinsten, og er bunken tom, hopper dere over spørsmålet.
      pass_round: >-
        Svarer du riktig, får du de tre øverste kortene i kategorien. Svarer du feil, går spørsmålet rundt bordet mot
        venstre, med ett forsøk hver, til noen vinner kortene. Oppleseren får ikke prøve. Er det bare ett eller to kort
        igjen i bunken, er de gevinsten, og er bunken tom, hopper dere over spørsmålet.
      pass_no: >-
        Svarer du riktig, får du de tre øverste kortene i kategorien. Svarer du feil, blir de liggende: Spørsmålet er
        bare ditt. Er det bare ett eller to kort igjen i bunken, er de gevinsten, og er bunken tom, hopper dere over spørsmålet.
      last_choice: Er det bare ett svaralternativ igjen, går ikke spørsmålet videre. Sant eller usant gir altså bare ett forsøk.
    example:
      title: Et eksempel
      text: >-
        Du får en firer og går til et kategorifelt. Så får du en toer, hører det andre spørsmålet på kortet og svarer feil.
        Sidemannen til venstre vet svaret og tar de tre kortene, og brikken din blir stående.
      pass_no: >-
        Du får en firer og går til et kategorifelt. Så får du en toer og hører det andre spørsmålet på kortet. Du svarer riktig
        og tar tre kort. Ett av dem står på oppskriften din, så det er lukket, og de to andre er åpne.
  hand:
    title: Kortene dine
    closed:
      title: Lukkede og åpne kort
      text: >-
        Er et kort blant de fem på oppskriften, legger du det foran deg med baksiden opp: Det er lukket. Alle andre, også
        dubletter, ligger med forsiden opp: De er åpne. Legg hvert kort på plass så snart du får det, uansett hvor det kommer
        fra. Kortene skifter eier, men ingen av dem går ut av spillet.
    portals:
      title: Portalkort
      text: >-
        Et portalkort erstatter et kort du mangler i samme kategori. Det er lukket bare så lenge du mangler kortet:
        Snu det når du får ekte vare. Du kan ha høyst to lukkede portalkort. Så snart du har færre, lukker du et åpent
        portalkort som kan fylle et hull. Har du flere, tar du det du fikk først.
      stay: >-
        Et portalkort erstatter et kort du mangler i samme kategori. Når det først er lukket, forblir det lukket: Får du
        ekte vare, ligger den åpen, med mindre portalkortet kan fylle et annet hull. Du kan ha høyst to lukkede portalkort.
        Så snart du har færre, lukker du et åpent som kan fylle et hull. Har du flere, tar du det du fikk først.
    losing:
      title: Når du mister et lukket kort
      text: >-
        Har du et likt kort liggende åpent, lukker du det med en gang. Ellers lukker du et åpent portalkort fra samme kategori,
        så sant du da ikke får tre lukkede portalkort.
    machine:
      title: Kjøkkenmaskiner
      text: Stopper brikken din på en kjøkkenmaskin, kan du ta ett åpent kort fra en motspiller du selv velger.
    winning:
      title: Middagen er servert!
      text: >-
        Du vinner i samme øyeblikk som de lukkede kortene dine, portalkort medregnet, dekker alle de fem røde linjene på
        oppskriften. Det trenger ikke å være din tur. Vis fram oppskriften, og ta imot applausen.
      rounds:
        one: >-
          Har ingen vunnet etter én runde, vinner den som har flest lukkede kort. Står det likt, spiller alle videre
          til én leder alene etter en runde.
        many: >-
          Har ingen vunnet etter {n} runder, vinner den som har flest lukkede kort. Står det likt, spiller alle videre
          til én leder alene etter en runde. En runde er én tur hver, så hold tellingen.
  chance:
    title: Sjansekort
    text: >-
      Gjør det som står, og legg kortet til de brukte. Lar det seg ikke gjøre, skjer det ingenting. Når bunken er tom,
      stokker dere de brukte kortene til en ny. Er det ingen brukte heller, trekker du ikke noe.
    listed: Alle kortene står på siste side.
    effects:
      immunity: La kortet ligge med teksten opp til du trenger det. Det virker én gang, på en av de to måtene nedenfor, og legges så til de brukte.
      draw: Ta det øverste kortet fra en bunke som kameramannen ikke sperrer.
      steal: Du kan ta et åpent kort fra en motspiller.
      give: Gi ett av de åpne kortene dine til sidemannen til venstre.
      tidy: Legg alle de åpne kortene dine nederst i bunkene sine, i valgfri rekkefølge.
      start: Sett brikken din tilbake på start.
      terrace: Sett kameramannen tilbake på terrassen.
      again: Du får en ekstra tur.
      skip: Stå over neste tur. Hvert slikt kort koster én tur.
      none: Gjør som det står. Det endrer ingenting i spillet.
    shield:
      title: Når du blir tatt
      text: >-
        Lander kameramannen på brikken din, redder kortet deg, og du må bruke det. Han går ut på terrassen, brikken din blir
        stående, og du mister ikke noe lukket kort.
    key:
      title: Når en kategori er sperret
      text: >-
        Du kan bruke kortet i din egen tur, før du kaster. Kameramannen går ut på terrassen, og du tar tre kort
        fra den sperrede kategorien. Du får ikke noe spørsmål, og det er det samme hvor brikken din står.
      on_square: >-
        Du kan bruke kortet når brikken din stopper på et annet av kategoriens felt. Kameramannen går ut på terrassen,
        og du tar tre kort fra bunken. Du får ikke noe spørsmål.
  aid:
    text: La denne siden ligge framme på bordet som huskelapp.
    house: Husregler
    portals_stay: Et lukket portalkort forblir lukket.
    immunity_on_square: Immunitet opphever en sperring bare på kategoriens felt.
    immunity: Spar på det. Det redder deg når du blir tatt, eller opphever en sperring.
    last_choice: Med bare ett svaralternativ igjen går ikke spørsmålet videre.
  variants:
    title: Andre måter å spille på
    teams:
      title: På lag
      text: >-
        Er dere flere enn seks, eller både store og små, deler dere dere i tre til seks lag. Et lag teller som én spiller, med én
        brikke, én oppskrift og felles kort. Snakk sammen, men gi bare ett svar, og bytt på å kaste og lese.
    slim:
      title: Den lette varianten
      text: For de yngste kokkene. La spørsmålskortene ligge i esken. Stopper du på et kategorifelt, får du de tre kortene uten videre.
    choices:
      title: Bare med svaralternativer
      text: >-
        Bruk bare spørsmålene som har svaralternativer. Terningen velger ikke spørsmål: Oppleseren velger selv ett på kortet,
        og går videre til neste kort hvis det ikke er noe.
      lacking: Ingen spørsmål i denne utgaven har svaralternativer, så den kan ikke spilles på den måten.
  doubts:
    title: Hvis dere er i tvil
    asked:
      right:
        title: Hva teller som riktig?
        text: >-
          Svaret med fet skrift på baksiden av kortet, eller et av dem i parentesen. Oppleseren holder det hemmelig til
          ingen har flere forsøk, og leser så merknaden under.
      staying:
        title: Kan jeg bli stående og svare igjen?
        text: Nei. Et felt virker bare når brikken din lander på det, og altså ikke i en tur der du flytter kameramannen.
      looking:
        title: Hvem får se de lukkede kortene mine?
        text: Bare du. Men de andre ser baksidene, og kan kanskje regne ut hvilke bunker du fortsatt mangler kort fra.
      useless:
        title: Hva om jeg ikke trenger kortene?
        text: Da ligger de foran deg som åpne kort, til en kjøkkenmaskin eller et sjansekort tar dem fra deg.
      thinking:
        title: Hvor lenge får jeg tenke?
        text: Omtrent et halvt minutt. Så teller oppleseren ned fra fem, og svarer du ikke, er det feil.
      late:
        title: Hva om tiden går ut før noen vinner?
        text: >-
          Spill ferdig runden, så alle har hatt like mange turer. Den med flest lukkede kort vinner. Står det likt, spiller
          dere videre til én leder alene etter en runde.
    mark:
      title: Hva betyr dette merket?
      text: Spørsmålskort med samme merke hører til samme pakke. Stokk dem inn blant de andre, og bruk merket til å sortere dem ut igjen.
  making:
    title: Lag spillet hjemme
    finishing: Før dere spiller første gang
    scale: Skriv ut alt på papir i formatet {paper} og i faktisk størrelse (100 %). Slå av «Tilpass til siden».
    cards:
      title: Kortene
      long: >-
        Skriv dem ut tosidig på kartong (250–300 g/m²), vendt langs langsiden. Prøv først med ett ark, og hold det opp mot
        lyset for å se om baksidene treffer forsidene. Skjær etter merkene på forsiden, til {width} × {height} mm.
      short: >-
        Skriv dem ut tosidig på kartong (250–300 g/m²), vendt langs kortsiden. Prøv først med ett ark, og hold det opp mot
        lyset for å se om baksidene treffer forsidene. Skjær etter merkene på forsiden, til {width} × {height} mm.
      fold: >-
        Skriv dem ut ensidig på tykt papir (120–160 g/m²). Skjær ut hver forside sammen med baksiden, brett ved de
        stiplede merkene, og lim sidene sammen. Et ferdig kort måler {width} × {height} mm.
      fronts: >-
        Skriv dem ut ensidig på vanlig papir, og skjær etter merkene til {width} × {height} mm. Legg hvert av dem i en
        kortlomme, sammen med et gammelt spillkort som stiver det av.
      mixed: Målet gjelder spørsmålskortene; andre kort har andre mål.
    board:
      title: Brettet
      tiles:
        one: Skriv ut det ene arket på kartong, og klipp ut brettet.
        many: >-
          Skriv ut de {n} arkene ensidig på kartong. Klipp langs de heltrukne linjene, og lim arkene sammen i
          nummerrekkefølge, med hver klippet kant på naboarkets stiplede linje.
      whole: Et trykkeri kan lage det i ett stykke på {width} × {height} mm.
    pieces:
      title: Brikkene
      text: De tar ett ark kartong. Klipp ut strimlene, brett hver av dem til et lite telt, og lim bunnen.
    boxes:
      title: Eskene
      sheets:
        one: Dere kan spille uten. Klipp ut esken langs de heltrukne linjene, brett de stiplede, og lim siden og bunnen.
        many: >-
          Dere kan spille uten. Klipp ut de {n} korteskene langs de heltrukne linjene, brett de stiplede, og lim siden og
          bunnen på hver.
      game: Spillesken tar {n} ark kartong.

cookbook:
  title: Kokeboka
  motto: Oppskrifter fra spillet, til å lage hjemme
  contents: Innhold
  ingredients: Ingredienser
  utensil: Redskap
  method: Slik gjør du
  notes: Egne notater

# Har kameramannen et navn, brukes disse ordene i stedet for dem ovenfor. Navnet kan være en kvinnes eller en hunds, så
# det står aldri «han». Inne i en setning får et navn som begynner med et av ordene i `articles`, liten forbokstav.
named:
  articles: den det en ei et vår vårt min mi mitt
  cards:
    immunity: >-
      Kortet redder deg én gang når {cameraman} tar deg. Eller bruk det før du kaster, og ta tre kort fra en sperret bunke.
    immunity_on_square: >-
      Kortet redder deg én gang når {cameraman} tar deg. Eller stopp på en sperret kategori, og bruk det til å ta tre kort.
  board:
    low_roll: Flytt brikken din eller {cameraman}.
    six: Flytt {cameraman}, og trekk et sjansekort.
  pieces:
    title: Brikker og terning
  rules:
    story: >-
      Hver kokk skal lage en hemmelig rett, og handlekurven er tom. Fyk rundt på kjøkkenet og i hagen, vinn ingrediensene
      ved å svare på spørsmål, og hold deg unna {cameraman}. Er du den første som har de fire ingrediensene og redskapet ditt,
      er middagen servert.
    contents:
      rest: >-
        I tillegg kommer brettet, seks brikker og {cameraman}. Dere trenger en vanlig terning, eller papirterningen fra
        arket med brikkene.
    setup:
      steps:
        pieces: Alle velger en brikke og setter den på start eller en startmatte. {cameraman} venter på terrassen.
    glance:
      low: Flytt enten brikken din eller {cameraman}, nøyaktig så mange felt som terningen viser.
      low_early: Flytt brikken din eller {cameraman} så langt som terningen viser. Brikken din kan stoppe tidlig.
      six: La brikken din stå. Flytt {cameraman} seks felt, og trekk så et sjansekort.
      hit: "{cameraman} på en annens brikke"
      stuck: >-
        Du må flytte en av de to, med mindre brikken din ikke kommer noen vei. Da velger du selv om du vil flytte
        {cameraman} eller vente. Får du en sekser og det ikke finnes noen vei på seks felt, flytter du ingen, men du trekker
        sjansekort likevel.
    moving:
      start:
        text: >-
          Tell alltid fra selve startfeltet, også når brikken venter på en startmatte. Gå ut på hvilket som helst
          nabofelt, og tell det som første skritt. På start kan ikke {cameraman} ta deg. Ingen kan gå inn på eller over
          startfeltet og terrassen.
        free: >-
          Gå alltid ut fra selve startfeltet, også når brikken venter på en startmatte. Gå gratis ut på hvilket som helst
          nabofelt, og tell derfra. På start kan ikke {cameraman} ta deg. Ingen kan gå inn på eller over startfeltet og
          terrassen.
      early:
        text: >-
          Brikken din kan stoppe på et kategorifelt eller en kjøkkenmaskin før kastet er brukt opp, men aldri på feltet
          den kom fra. {cameraman} går alltid hele veien.
    cameraman:
      moves:
        title: Alles brikke
        text: >-
          {cameraman} går etter samme regler som en brikke, og forlater terrassen slik en brikke forlater start, men
          utløser verken spørsmål eller kjøkkenmaskiner. Ingen brikke kommer inn på feltet eller forbi, verken inne eller
          ute. Står {cameraman} ved spissen av en pil, er den døra derfor stengt.
        counting: Det første skrittet fra terrassen teller likevel.
      hit:
        title: Tatt!
        text: >-
          Du kan la {cameraman} lande på hvilken som helst brikke, bare ikke din egen. Sett brikken tilbake på start,
          og ta ett av eierens lukkede kort, hvis det er noen. Lukk øynene når du trekker, for baksidene viser kategorien.
      block:
        title: I veien
        text: >-
          Så lenge {cameraman} står på et av feltene til en kategori, er hele kategorien sperret. Du kan stoppe på de andre
          feltene, men de gir verken spørsmål eller kort, og ikke engang et sjansekort lar deg trekke fra bunken.
    chance:
      effects:
        draw: Ta det øverste kortet fra en bunke som {cameraman} ikke sperrer.
        terrace: Sett {cameraman} tilbake på terrassen.
      shield:
        text: >-
          Lander {cameraman} på brikken din, redder kortet deg, og du må bruke det. {cameraman} går ut på terrassen, brikken
          din blir stående, og du mister ikke noe lukket kort.
      key:
        text: >-
          Du kan bruke kortet i din egen tur, før du kaster. {cameraman} går ut på terrassen, og du tar tre kort fra den
          sperrede kategorien. Du får ikke noe spørsmål, og det er det samme hvor brikken din står.
        on_square: >-
          Du kan bruke kortet når brikken din stopper på et annet av kategoriens felt. {cameraman} går ut på terrassen, og
          du tar tre kort fra bunken. Du får ikke noe spørsmål.
    aid:
      immunity: Spar på det. Det redder deg fra {cameraman}, eller opphever en sperring.
    doubts:
      asked:
        staying:
          text: Nei. Et felt virker bare når brikken din lander på det, og altså ikke i en tur der du flytter {cameraman}.
