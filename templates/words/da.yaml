# Alle trykte ord i et dansk spil. {Klammer} bliver udfyldt.
cards:
  answers: Svar
  roll_again: Slå om
  accept: "eller {answers}"
  portal: Portalkort
  portal_text: Gælder for ethvert kort i kategorien.
  recipe: Hemmelig opskrift
  serves: "Til {serves} pers."
  also: Desuden
  chance: Chancekort
  answer: Svar
  in_cookbook: Fremgangsmåden står i kogebogen.
  immunity: >-
    Kortet redder dig én gang, når kameramanden fanger dig.
    Eller brug det, før du slår, til at tage tre kort fra en bunke, han spærrer.
  immunity_on_square: >-
    Kortet redder dig én gang, når kameramanden fanger dig.
    Eller stands på en kategori, han spærrer, og brug det til at tage tre kort.
  effects:
    immunity: Immunitet
    draw: Gratis kort
    steal: Tag for dig
    give: En gave
    tidy: Ryd op
    start: Forfra
    terrace: Pause!
    again: En tur til
    skip: Vent en omgang
    none: Bare for sjov

# Tallet afgør, om `one` eller `many` bliver brugt.
decks:
  questions: Spørgsmålskort
  recipes: Opskrifter
  ingredients: Ingredienskort
  chance: Chancekort
  discards: Brugte chancekort
  children: Børnekort
  pack: Udvidelse
count: {one: 1 kort, many: "{n} kort"}

children:
  pile: For børn
  age: Fra 7 år
  setup: >-
    Aftal, hvem der tæller som børn. Bland spørgsmålskortene med ballon i en bunke for sig ved siden af pladen, og dæk også
    den til.
  title: Spørgsmål til børn
  text: Når det er et barns tur, tages spørgsmålet fra bunken med ballonen.
  passing: >-
    Ved forkert svar går det kun videre til et barn: Er den næste en voksen, får ingen flere chancen. Et voksenspørgsmål går
    videre til både børn og voksne.
  aid: Børn får spørgsmål fra bunken med ballonen.

board:
  start: Startfeltet
  terrace: Terrassen
  machine: Køkkenmaskine
  motto: Fire ingredienser, ét redskab og en hemmelig opskrift
  lie:
    questions: Svarene nedad
    chance: Teksten nedad
    discards: Teksten opad
  turn: Din tur
  low_roll: Flyt din brik eller kameramanden.
  six: Flyt kameramanden, og træk et chancekort.
  on_category: "Kategorifelt: Svar rigtigt, og få tre kort."
  on_machine: "Køkkenmaskine: Tag et åbent kort fra en anden."
  stop_early: Du må standse før tid på et kategorifelt eller en maskine.
  pass_round: Ved forkert svar går spørgsmålet bordet rundt.
  pass_no: Ved forkert svar går spørgsmålet ikke videre.
  first_step_free: Det første skridt ud fra start er gratis.
  rounds: {one: Efter én runde vinder den med flest lukkede kort., many: "Efter {n} runder vinder den med flest lukkede kort."}
  tile: "Spilleplade, ark {number} af {count}"
  joining: >-
    Klip langs de fuldt optrukne linjer. Lim hver klippet kant på naboarket, helt hen til den stiplede linje og mærke mod mærke.
    Tag arkene i nummerorden, og klip yderkanten til sidst.
  single: Klip spillepladen ud. Den kan være på dette ene ark.

pieces:
  title: Brikker, kameramand og terning
  cameraman: Kameramanden
  glue: Lim
  cut: Klip
  fold: Buk
  steps:
    cut: Klip hver strimmel ud langs den fuldt optrukne kant.
    fold: Buk de tre stiplede linjer, så billederne vender udad.
    glue: Lim den ene endeflap fladt oven på den anden, så de danner en bund. En lille mønt indeni får brikken til at stå fast.
  die: Ingen terning i huset?
  die_text: Klip korset ud, buk alle de stiplede linjer, og lim flapperne fast inde i terningen. Luk låget til sidst.

boxes:
  title: "Æske: {deck}"
  several: "De {count} kort fordeles i {boxes} æsker, én på hvert ark."
  steps: >-
    Klip langs de fuldt optrukne linjer, og rids og buk de stiplede. Lim den lange flap fast inden i den modsatte side.
    Buk bundflapperne ind, og lim bunden til. Låget stikkes ned i æsken.
  holds: {one: Plads til 1 kort, many: "Plads til {n} kort"}
  number: "Æske {number} af {count}"
  sheet: "Spilæske, ark {number} af {count}"
  game: Spilæske
  base: Bund
  lid: Låg
  contents: Æsken indeholder
  tray_steps: >-
    Klip langs de fuldt optrukne linjer, og rids og buk de stiplede. Lim hver sides lange flig på bundens blanke side,
    langs en kant af samme længde. Lim så hver hjørneflig indvendigt på nabosiden.
  lid_steps: Lav låget på samme måde som bunden. Det er lidt større og kan skubbes ned over den.

release:
  name: "Udgave {name}"
  changed: "Udgave {name} med senere ændringer"

errata:
  title: Rettelser
  lead: Byt disse kort ud med de nye, der følger med sedlen, så er dit spil ført ajour.
  codes: Et spørgsmålskort har sin kode over svarene.
  take_out: Tag ud
  put_in: Læg i
  why: Hvorfor
  all: "Alle {n} kort"
  instead: "»{after}« i stedet for »{before}«"
  now: "»{after}« er tilføjet"
  no_longer: "»{before}« er udgået"
  reworded: "Omformuleret fra »{before}«"
  reasons:
    added: Nyt i spillet.
    removed: Udgår af spillet.
    moved: Flyttet mellem kortene.
    changed: Rettet.
    picture: Nyt billede.
    shared: Nyt udseende eller en ændring af noget, der står på flere kort.
  fields: {answer: Svar, choices: Svarmuligheder, accept: Godtages også, note: Bemærkning,
    name: Navn, text: Tekst, title: Overskrift, category: Kategori, copies: Antal kort}
  replace: Udskift også
  parts: {board: Spillepladen, pieces: Brikkerne, rules: Regelhæftet, cookbook: Kogebogen, boxes: Æskerne}
  result: "Derefter svarer dit spil til udgave {name}."
  done_before: Mangler du et af de kort, der skal tages ud, er dit eksemplar trykt eller rettet senere.

proof:
  title: Spørgsmål til korrektur
  answer: Svar
  accept: Godtages også
  note: Note
  source: Kilde
  status: {draft: Kladde, review: Til gennemsyn, ready: Klar}
  place: "{file}, linje {line}"
  author: Forfatter
  remarks: Bemærkninger

calibration:
  title: Prøveark
  front: Forside
  back: Bagside
  print:
    long: Udskriv filen dobbeltsidet på almindeligt papir ({paper}), vendt om den lange kant og i faktisk størrelse (100 %).
    short: Udskriv filen dobbeltsidet på almindeligt papir ({paper}), vendt om den korte kant og i faktisk størrelse (100 %).
  ruler_title: Passer størrelsen?
  ruler: >-
    Læg en rigtig lineal langs denne. Den skal være præcis 100 mm lang. Er den ikke det, så slå »Tilpas til side« og
    al anden skalering fra, og udskriv igen, før du går videre.
  turn: Vend så arket. De to tykke streger skal aflæses gennem papiret.
  shift_title: Rammer bagsiderne forsiderne?
  steps:
    hold: Hold arket op mod et vindue eller en lampe med denne side mod dig, så teksten vender rigtigt. To tykke streger skinner igennem.
    x: Find det mærke på X-skalaen, som den lodrette streg går igennem. Skriv tallet ned, og husk et eventuelt minus.
    y: Gør det samme med den vandrette streg og Y-skalaen.
    give: "Angiv de to tal, præcis som de står, med X først:"
  check: >-
    De to mærker med ring om viser den forskydning, der bruges nu: {offset}. Går stregerne gennem dem, skal intet ændres.
  lost: Ingen streg bag X-skalaen? Så har printeren vendt arket om den anden kant.

rules:
  title: Spilleregler
  players: 3 til 6 spillere
  age: Fra 12 år
  time: En time eller mere
  time_quick: Fra 30 minutter
  credits: Bag spillet
  story: >-
    Hver kok skal lave en hemmelig ret og mangler alt til den. Sus rundt i køkkenet og haven, vind dine ingredienser
    ved at svare på spørgsmål, og hold dig fra kameramanden. Bliver du den første, der har sine fire ingredienser og sit
    redskab, er der serveret.
  unofficial: Spillet er uofficielt. Det følger reglerne fra det danske brætspil Spise med Price.
  goal:
    title: Det går spillet ud på
    text: Bliv den første, der samler de fem kort på sin hemmelige opskrift.
    marked: "De fem røde linjer er din indkøbsseddel: fire ingredienser og et redskab."
    category: Kategorien i parentes viser, hvilken bunke kortet ligger i.
    rest: Mængderne og resten er til madlavningen og tæller ikke i spillet.
    card: {name: Din ret, ingredient: Ingrediens, utensil: Redskab}
  terms:
    closed: {title: Lukket kort, text: "Et kort, du skal bruge til din opskrift. Det ligger foran dig med bagsiden opad."}
    open: {title: Åbent kort, text: "Ethvert andet kort, du har vundet. Det ligger med forsiden opad."}
    portal: {title: Portalkort, text: "En joker, der gælder for ethvert kort i sin egen kategori."}
  contents:
    title: Det består spillet af
    rest: Dertil kommer spillepladen, seks brikker og kameramanden. I skal bruge en almindelig terning eller papirterningen fra arket med brikkerne.
    questions: {one: 1 spørgsmål, many: "{n} spørgsmål"}
    piles: {one: "Ingredienskortene udgør én kategori:", many: "Ingredienskortene er delt i {n} kategorier:"}
    portals: {one: heraf 1 portalkort, many: "heraf {n} portalkort"}
    utensils: redskaber
  setup:
    title: Dæk op
    steps:
      recipes: >-
        Bland opskrifterne, og giv hver spiller én. Vis ikke din til nogen.
      piles: >-
        Del ingredienskortene op efter bagsiderne, også portalkortene. Bland hver bunke, og læg den med bagsiden opad på
        boden med samme navn.
      decks: >-
        Bland chancekortene, og læg dem på deres plads med teksten nedad. Bland spørgsmålskortene, og læg dem på deres med
        svarene nedad. Dæk dem med en overskydende opskrift eller en serviet, så ingen kan smuglæse.
      pieces: Alle vælger en brik og stiller den på start eller en startmåtte. Kameramanden venter på terrassen.
      first: Aftal, hvem der begynder. Derefter går turen mod venstre.
    featured: Kortene med stjerne blandes for sig og lægges øverst.
  glance:
    title: En tur – kort fortalt
    roll: Slå med terningen
    low: Flyt enten din brik eller kameramanden præcis så mange felter, som øjnene viser.
    low_early: Flyt din brik eller kameramanden så langt, som øjnene viser. Din brik må standse før tid.
    six: Lad din brik stå. Flyt kameramanden seks felter, og træk derefter et chancekort.
    stops: Hvor endte trækket?
    category: Din brik på et kategorifelt
    category_text: Svar på et spørgsmål, og vind tre kort.
    machine: Din brik på en køkkenmaskine
    machine_text: Du må tage et åbent kort fra en anden.
    hit: Kameramanden på en andens brik
    hit_text: Den slås hjem, og du tager et lukket kort.
    stuck: >-
      Du skal flytte en af de to, medmindre din brik ikke kan komme nogen steder. Så vælger du selv, om du vil flytte
      kameramanden eller vente. Slår du en sekser, og kan han ikke gå seks felter, bliver han stående, men du trækker alligevel dit chancekort.
  moving:
    title: Sådan flytter du
    steps:
      title: Felt for felt
      text: >-
        Gulvfliserne og trædestenene er spillets felter. Tæl fra det næste felt, ikke det, du står på. Gå frem, tilbage
        eller til siden, aldrig på skrå. Drej så tit, du vil, men brug ikke samme felt to gange i ét træk, heller ikke det,
        du kom fra. Din brik må aldrig standse, hvor der står en anden brik.
    start:
      title: Ud fra startfeltet
      text: >-
        Tæl altid fra selve startfeltet, også når din brik venter på en startmåtte. Træd ud på et hvilket som helst
        nabofelt, og tæl det som første skridt. På start kan kameramanden ikke ramme dig. Ingen kan gå ind på eller hen over
        startfeltet og terrassen.
      free: >-
        Gå altid ud fra selve startfeltet, også når din brik venter på en startmåtte. Træd gratis ud på et hvilket som helst
        nabofelt, og tæl derfra. På start kan kameramanden ikke ramme dig. Ingen kan gå ind på eller hen over startfeltet og
        terrassen.
    passing:
      title: Trangt køkken, bred sti
      text: >-
        En brik i køkkenet står i vejen for alle, så du må gå udenom. En brik på stien kan du overhale, og dens felt
        tæller med som et skridt. Det afgørende er, hvor den anden brik står, ikke hvor du kommer fra.
    arrows:
      title: Ud og ind
      text: >-
        Pilene er den eneste vej mellem køkkenet og stien, og de gælder begge veje. Pilen tæller ikke med: Fra feltet ved den
        ene spids til feltet ved den anden er der ét skridt.
    early:
      title: Stands før tid
      text: >-
        Din brik må standse på et kategorifelt eller en køkkenmaskine, selv om du har øjne tilovers, dog aldrig på det felt,
        den kom fra. Kameramanden går altid hele vejen.
  cameraman:
    title: Kameramanden
    moves:
      title: Alle må flytte ham
      text: >-
        Han går efter samme regler som en brik og forlader terrassen, som en brik forlader startfeltet. Felterne virker ikke
        på ham: Han udløser hverken spørgsmål eller køkkenmaskiner. Ingen brik kommer ind på hans felt eller forbi ham,
        hverken inde eller ude. Står han ved spidsen af en pil, er den dør derfor lukket.
      counting: Hans første skridt tæller dog med.
    hit:
      title: Fanget af kameraet
      text: >-
        Du må lade ham lande på en hvilken som helst brik, bare ikke din egen. Sæt brikken
        tilbage på startfeltet, og tag et af ejerens lukkede kort, hvis der er nogen. Luk øjnene, når du trækker, for
        bagsiderne viser kategorien.
      immune: Et immunitetskort redder både brik og kort.
    block:
      title: Lukket på grund af optagelser
      text: >-
        Så længe han står på et af en kategoris felter, er hele kategorien spærret. Du må godt standse på kategoriens andre felter, men de giver
        hverken spørgsmål eller kort, og ikke engang et chancekort giver lov til at trække fra bunken.
  questions:
    title: Sådan vinder du kort
    asking:
      title: Spørgsmålet
      text: >-
        Standser din brik på et kategorifelt, tager din sidemand til højre det øverste spørgsmålskort og holder hånden for
        svarene på bagsiden. Slå med terningen. Din sidemand læser spørgsmålet med det nummer op, også eventuelle svarmuligheder. Står der
        ikke noget spørgsmål, slår du om. Bagefter lægges kortet nederst i bunken.
    topics: "Hvert tal har sit eget emne:"
    single:
      title: Kort med ét spørgsmål
      featured: Et kort med stjerne har kun ét spørgsmål.
      pictured: >-
        Et billedkort har ét spørgsmål. Er billedet på forsiden, viser du det med det samme. Er det på bagsiden, venter du
        til svaret.
      text: Du skal ikke slå med terningen.
    answering:
      title: Svaret
      text: >-
        Svarer du rigtigt, får du kategoriens tre øverste kort. Svarer du forkert, får din sidemand til venstre ét forsøg
        på at vinde de samme tre kort. Flere får ikke chancen. Er der kun et eller to kort tilbage, er de gevinsten, og er
        bunken tom, springer I spørgsmålet over.
      pass_round: >-
        Svarer du rigtigt, får du kategoriens tre øverste kort. Svarer du forkert, går spørgsmålet bordet rundt mod venstre med ét
        forsøg til hver, indtil nogen vinder kortene. Oplæseren er ikke med. Er der kun et eller to kort tilbage, er de
        gevinsten, og er bunken tom, springer I spørgsmålet over.
      pass_no: >-
        Svarer du rigtigt, får du kategoriens tre øverste kort. Svarer du forkert, bliver de liggende, for spørgsmålet er kun
        dit. Er der kun et eller to kort tilbage, er de gevinsten, og er bunken tom, springer I spørgsmålet over.
      last_choice: >-
        Er der kun én svarmulighed tilbage, går spørgsmålet ikke videre. Sandt eller falsk giver altså kun ét forsøg.
    example:
      title: Et eksempel
      text: >-
        Du slår en firer og går hen på et kategorifelt. Så slår du en toer, får kortets andet spørgsmål og svarer forkert.
        Din sidemand til venstre kender svaret og tager de tre kort, og din brik bliver stående.
      pass_no: >-
        Du slår en firer og går hen på et kategorifelt. Så slår du en toer og får kortets andet spørgsmål. Du svarer rigtigt
        og tager tre kort. Det ene står på din opskrift, så det er lukket, og de to andre er åbne.
  hand:
    title: Dine kort
    closed:
      title: Lukkede og åbne kort
      text: >-
        Er et kort blandt de fem på din opskrift, lægger du det foran dig med bagsiden opad: Det er lukket. Alle andre, også
        dubletter, ligger med forsiden opad: De er åbne. Læg hvert kort på plads, så snart du får det, uanset hvor det kommer
        fra. Kortene skifter ejer, men ingen af dem går ud af spillet.
    portals:
      title: Portalkort
      text: >-
        Et portalkort træder i stedet for et kort, du mangler i samme kategori. Det er kun lukket, så længe du mangler kortet:
        Vend det, når du får den ægte vare. Du må højst have to lukkede portalkort. Så snart du har færre, lukker du et åbent
        portalkort, der kan udfylde et hul. Har du flere af dem, tager du det, du fik først.
      stay: >-
        Et portalkort træder i stedet for et kort, du mangler i samme kategori. Er det først lukket, forbliver det lukket: Får du
        den ægte vare, ligger den åben, medmindre portalkortet kan udfylde et andet hul. Du må højst have to lukkede portalkort.
        Så snart du har færre, lukker du et åbent, der kan udfylde et hul. Har du flere af dem, tager du det, du fik først.
    losing:
      title: Når du mister et lukket kort
      text: >-
        Har du et åbent kort magen til, lukker du det med det samme. Ellers lukker du et åbent portalkort fra samme kategori,
        hvis du ikke derved får tre lukkede portalkort.
    machine:
      title: Køkkenmaskiner
      text: Standser din brik på en køkkenmaskine, må du tage ét åbent kort fra en modspiller, du selv vælger.
    winning:
      title: Så er der serveret!
      text: >-
        Du vinder i samme øjeblik, dine lukkede kort, portalkort medregnet, dækker alle fem røde linjer på din opskrift.
        Det behøver ikke at være din tur. Vis opskriften frem, og tag imod bifaldet.
      rounds:
        one: >-
          Har ingen vundet efter én runde, vinder den, der har flest lukkede kort. Står det lige, spiller alle videre,
          til én fører alene efter en runde.
        many: >-
          Har ingen vundet efter {n} runder, vinder den, der har flest lukkede kort. Står det lige, spiller alle videre,
          til én fører alene efter en runde. En runde er én tur til hver, så hold regnskab.
  chance:
    title: Chancekort
    text: >-
      Gør, hvad der står, og læg kortet til de brugte. Kan det ikke lade sig gøre, sker der ingenting. Når bunken slipper op,
      blander I de brugte kort til en ny. Er der heller ingen brugte, trækker du ikke noget.
    listed: Alle kortene står på sidste side.
    effects:
      immunity: Lad kortet ligge med teksten opad, til du får brug for det. Det virker én gang, på en af de to måder herunder, og lægges så til de brugte.
      draw: Tag det øverste kort fra en bunke, som kameramanden ikke spærrer.
      steal: Du må tage et åbent kort fra en modspiller.
      give: Giv et af dine åbne kort til din sidemand til venstre.
      tidy: Læg alle dine åbne kort nederst i deres bunker. Rækkefølgen er ligegyldig.
      start: Sæt din brik tilbage på startfeltet.
      terrace: Sæt kameramanden tilbage på terrassen.
      again: Du får en ekstra tur.
      skip: Spring din næste tur over. Hvert kort af denne slags koster én tur.
      none: Gør, som der står. Det ændrer ikke noget i spillet.
    shield:
      title: Når du bliver fanget
      text: >-
        Lander kameramanden på din brik, redder kortet dig, og du skal bruge det. Han går ud på terrassen, din brik bliver stående, og du
        mister ikke noget lukket kort.
    key:
      title: Når en kategori er spærret
      text: >-
        Du må bruge kortet i din egen tur, før du slår. Kameramanden går ud på terrassen, og du tager tre kort
        fra den spærrede kategori. Du får intet spørgsmål, og det er lige meget, hvor din brik står.
      on_square: >-
        Du må bruge kortet, når din brik standser på et af kategoriens andre felter. Kameramanden går ud på terrassen,
        og du tager tre kort fra bunken. Du får intet spørgsmål.
  aid:
    text: Lad denne side ligge fremme på bordet som huskeseddel.
    house: Husregler
    portals_stay: Et lukket portalkort forbliver lukket.
    immunity_on_square: Immunitet ophæver kun en spærring på kategoriens felter.
    immunity: Gem det. Det redder dig, når du bliver fanget, eller ophæver en spærring.
    last_choice: Med kun én svarmulighed tilbage går spørgsmålet ikke videre.
  variants:
    title: Andre måder at spille på
    teams:
      title: I hold
      text: >-
        Er I flere end seks, eller både store og små, så del jer i tre til seks hold. Et hold tæller som én spiller med én brik,
        én opskrift og fælles kort. Snak sammen, men giv kun ét svar, og skiftes til at slå og læse op.
    slim:
      title: Den Slanke Linje
      text: Til de yngste kokke. Lad spørgsmålskortene blive i æsken. Standser du på et kategorifelt, får du de tre kort uden videre.
    choices:
      title: Kun med svarmuligheder
      text: >-
        Brug kun de spørgsmål, der har svarmuligheder. I bruger ikke terningen til at vælge: Oplæseren finder selv et på kortet
        og går videre til næste kort, hvis der ikke er noget.
      lacking: Ingen spørgsmål i denne udgave har svarmuligheder, så den kan ikke spilles på den måde.
  doubts:
    title: Hvis I er i tvivl
    asked:
      right:
        title: Hvad tæller som rigtigt?
        text: >-
          Svaret med fed skrift på kortets bagside eller et af dem i parentesen. Oplæseren holder det hemmeligt, til
          ingen har flere forsøg, og læser så noten nedenunder op.
      staying:
        title: Kan jeg blive stående og svare igen?
        text: Nej. Et felt virker kun, når din brik lander på det, og altså ikke i en tur, hvor du flytter kameramanden.
      looking:
        title: Hvem må se mine lukkede kort?
        text: Kun du. Men de andre kan se bagsiderne og måske regne ud, hvilke bunker du stadig mangler kort fra.
      useless:
        title: Hvad hvis jeg ikke kan bruge kortene?
        text: Så ligger de foran dig som åbne kort, indtil en køkkenmaskine eller et chancekort tager dem fra dig.
      thinking:
        title: Hvor længe må jeg tænke?
        text: Cirka et halvt minut. Så tæller oplæseren ned fra fem, og svarer du ikke, er det forkert.
      late:
        title: Hvad hvis tiden løber ud, før nogen vinder?
        text: >-
          Spil runden færdig, så alle har haft lige mange ture. Den med flest lukkede kort vinder. Står det lige, spiller I
          videre, til én fører alene efter en runde.
    mark:
      title: Hvad betyder dette mærke?
      text: Spørgsmålskort med samme mærke hører til samme pakke. Bland dem med de andre, og brug mærket til at sortere dem fra igen.
  making:
    title: Lav spillet derhjemme
    finishing: Før I spiller første gang
    scale: Udskriv det hele på papir i formatet {paper} og i faktisk størrelse (100 %). Slå »Tilpas til side« fra.
    cards:
      title: Kortene
      long: >-
        Udskriv dem dobbeltsidet på karton (250-300 g/m²), vendt om den lange kant. Prøv først med ét ark, og hold det op mod
        lyset for at se, om bagsiderne rammer forsiderne. Skær efter mærkerne på forsiden til {width} × {height} mm.
      short: >-
        Udskriv dem dobbeltsidet på karton (250-300 g/m²), vendt om den korte kant. Prøv først med ét ark, og hold det op mod
        lyset for at se, om bagsiderne rammer forsiderne. Skær efter mærkerne på forsiden til {width} × {height} mm.
      fold: >-
        Udskriv dem enkeltsidet på kraftigt papir (120-160 g/m²). Skær hver forside ud sammen med sin bagside, buk ved de
        stiplede mærker, og lim de to sider sammen. Et færdigt kort måler {width} × {height} mm.
      fronts: >-
        Udskriv dem enkeltsidet på almindeligt papir, og skær efter mærkerne til {width} × {height} mm. Læg hvert af dem i en
        kortlomme sammen med et gammelt spillekort, der stiver det af.
      mixed: Målet gælder spørgsmålskortene; andre kort har andre mål.
    board:
      title: Spillepladen
      tiles:
        one: Udskriv det ene ark på karton, og klip pladen ud.
        many: >-
          Udskriv de {n} ark enkeltsidet på karton. Klip langs de fuldt optrukne linjer, og lim arkene sammen i
          nummerorden med hver klippet kant på naboarkets stiplede linje.
      whole: Et trykkeri kan lave den i ét stykke på {width} × {height} mm.
    pieces:
      title: Brikkerne
      text: De fylder ét ark karton. Klip strimlerne ud, buk hver af dem til et lille telt, og lim bunden.
    boxes:
      title: Æskerne
      sheets:
        one: I kan spille uden. Klip æsken ud langs de fuldt optrukne linjer, buk de stiplede, og lim siden og bunden.
        many: >-
          I kan spille uden. Klip de {n} kortæsker ud langs de fuldt optrukne linjer, buk de stiplede, og lim siden og
          bunden på hver.
      game: Spilæsken fylder {n} ark karton.

cookbook:
  title: Kogebogen
  motto: Opskrifter fra spillet, lige til at gå i køkkenet med
  contents: Indhold
  ingredients: Ingredienser
  utensil: Redskab
  method: Sådan gør du
  notes: Egne noter

# Har kameramanden et navn, bruges disse ord i stedet for dem ovenfor. Navnet kan være en kvindes eller en hunds, så
# der står aldrig »han«. Inde i en sætning får et navn, der begynder med et af ordene i `articles`, lille forbogstav.
named:
  articles: den det en et vores min mit
  cards:
    immunity: >-
      Kortet redder dig én gang, når {cameraman} fanger dig. Eller brug det, før du slår, til at tage tre kort fra en
      spærret bunke.
    immunity_on_square: >-
      Kortet redder dig én gang, når {cameraman} fanger dig. Eller stands på en spærret kategori, og brug det til at tage
      tre kort.
  board:
    low_roll: Flyt din brik eller {cameraman}.
    six: Flyt {cameraman}, og træk et chancekort.
  pieces:
    title: Brikker og terning
  rules:
    story: >-
      Hver kok skal lave en hemmelig ret og mangler alt til den. Sus rundt i køkkenet og haven, vind dine ingredienser ved
      at svare på spørgsmål, og hold dig fra {cameraman}. Bliver du den første, der har sine fire ingredienser og sit
      redskab, er der serveret.
    contents:
      rest: >-
        Dertil kommer spillepladen, seks brikker og {cameraman}. I skal bruge en almindelig terning eller papirterningen fra
        arket med brikkerne.
    setup:
      steps:
        pieces: Alle vælger en brik og stiller den på start eller en startmåtte. {cameraman} venter på terrassen.
    glance:
      low: Flyt enten din brik eller {cameraman} præcis så mange felter, som øjnene viser.
      low_early: Flyt din brik eller {cameraman} så langt, som øjnene viser. Din brik må standse før tid.
      six: Lad din brik stå. Flyt {cameraman} seks felter, og træk derefter et chancekort.
      hit: "{cameraman} på en andens brik"
      stuck: >-
        Du skal flytte en af de to, medmindre din brik ikke kan komme nogen steder. Så vælger du selv, om du vil flytte
        {cameraman} eller vente. Slår du en sekser, og er der ingen vej på seks felter, flytter du ingen, men du trækker
        alligevel dit chancekort.
    moving:
      start:
        text: >-
          Tæl altid fra selve startfeltet, også når din brik venter på en startmåtte. Træd ud på et hvilket som helst
          nabofelt, og tæl det som første skridt. På start kan {cameraman} ikke ramme dig. Ingen kan gå ind på eller hen
          over startfeltet og terrassen.
        free: >-
          Gå altid ud fra selve startfeltet, også når din brik venter på en startmåtte. Træd gratis ud på et hvilket som
          helst nabofelt, og tæl derfra. På start kan {cameraman} ikke ramme dig. Ingen kan gå ind på eller hen over
          startfeltet og terrassen.
      early:
        text: >-
          Din brik må standse på et kategorifelt eller en køkkenmaskine, selv om du har øjne tilovers, dog aldrig på det
          felt, den kom fra. {cameraman} går altid hele vejen.
    cameraman:
      moves:
        title: Alles brik
        text: >-
          {cameraman} går efter samme regler som en brik og forlader terrassen, som en brik forlader startfeltet, men
          udløser hverken spørgsmål eller køkkenmaskiner. Ingen brik kommer ind på feltet eller forbi, hverken inde eller
          ude. Står {cameraman} ved spidsen af en pil, er den dør derfor lukket.
        counting: Det første skridt fra terrassen tæller dog med.
      hit:
        title: Fanget!
        text: >-
          Du må lade {cameraman} lande på en hvilken som helst brik, bare ikke din egen. Sæt brikken tilbage på startfeltet,
          og tag et af ejerens lukkede kort, hvis der er nogen. Luk øjnene, når du trækker, for bagsiderne viser kategorien.
      block:
        title: I vejen
        text: >-
          Så længe {cameraman} står på et af en kategoris felter, er hele kategorien spærret. Du må godt standse på
          kategoriens andre felter, men de giver hverken spørgsmål eller kort, og ikke engang et chancekort giver lov til at
          trække fra bunken.
    chance:
      effects:
        draw: Tag det øverste kort fra en bunke, som {cameraman} ikke spærrer.
        terrace: Sæt {cameraman} tilbage på terrassen.
      shield:
        text: >-
          Lander {cameraman} på din brik, redder kortet dig, og du skal bruge det. {cameraman} går ud på terrassen, din brik
          bliver stående, og du mister ikke noget lukket kort.
      key:
        text: >-
          Du må bruge kortet i din egen tur, før du slår. {cameraman} går ud på terrassen, og du tager tre kort fra den
          spærrede kategori. Du får intet spørgsmål, og det er lige meget, hvor din brik står.
        on_square: >-
          Du må bruge kortet, når din brik standser på et af kategoriens andre felter. {cameraman} går ud på terrassen, og
          du tager tre kort fra bunken. Du får intet spørgsmål.
    aid:
      immunity: Gem det. Det redder dig fra {cameraman} eller ophæver en spærring.
    doubts:
      asked:
        staying:
          text: Nej. Et felt virker kun, når din brik lander på det, og altså ikke i en tur, hvor du flytter {cameraman}.
