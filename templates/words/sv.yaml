# Alla tryckta ord i ett svenskt spel. {Klamrar} fylls i.
cards:
  answers: Svar
  roll_again: Slå om
  accept: "eller {answers}"
  portal: Portalkort
  portal_text: Gäller som vilket kort som helst i kategorin.
  recipe: Hemligt recept
  serves: "{serves} port."
  also: Dessutom
  chance: Chanskort
  answer: Svar
  in_cookbook: Hur du gör står i kokboken.
  immunity: >-
    Kortet räddar dig en gång när kameramannen fångar dig.
    Eller använd det innan du slår, och ta tre kort från en hög som han spärrar.
  immunity_on_square: >-
    Kortet räddar dig en gång när kameramannen fångar dig.
    Eller stanna på en kategori som han spärrar, och använd det för att ta tre kort.
  effects:
    immunity: Immunitet
    draw: Gratiskort
    steal: Ta för dig
    give: En gåva
    tidy: Städa undan
    start: Tillbaka till start
    terrace: Bryt!
    again: En gång till
    skip: Stå över
    none: Bara på skoj

# Talet avgör om `one` eller `many` används.
decks:
  questions: Frågekort
  recipes: Recept
  ingredients: Ingredienskort
  chance: Chanskort
  discards: Använda chanskort
  children: Barnkort
  pack: Tillägg
count: {one: 1 kort, many: "{n} kort"}

children:
  pile: För barn
  age: Från 7 år
  setup: >-
    Bestäm vilka som räknas som barn. Blanda frågekorten med ballong till en egen hög bredvid spelplanen, och täck den
    också.
  title: Frågor för barn
  text: När det är ett barns tur tas frågan från högen med ballongen.
  passing: >-
    Vid fel svar går den bara vidare till ett barn: står en vuxen på tur får ingen mer chansen. En vuxenfråga går vidare
    till både barn och vuxna.
  aid: Barn får frågor från högen med ballongen.

board:
  start: Start
  terrace: Terrassen
  machine: Köksmaskin
  motto: Fyra ingredienser, ett redskap och ett hemligt recept
  lie:
    questions: Svaren nedåt
    chance: Texten nedåt
    discards: Texten uppåt
  turn: Din tur
  low_roll: Flytta din pjäs eller kameramannen.
  six: Flytta kameramannen och dra ett chanskort.
  on_category: "Kategoriruta: svara rätt och få tre kort."
  on_machine: "Köksmaskin: ta ett öppet kort från någon."
  stop_early: Du får stanna i förtid på en kategoriruta eller en maskin.
  pass_round: Vid fel svar går frågan laget runt.
  pass_no: Vid fel svar går frågan inte vidare.
  first_step_free: Första steget från start är gratis.
  rounds: {one: Efter en runda vinner den som har flest dolda kort., many: "Efter {n} rundor vinner den som har flest dolda kort."}
  tile: "Spelplan, ark {number} av {count}"
  joining: >-
    Klipp längs de heldragna linjerna. Limma varje klippt kant på arket intill, fram till den streckade linjen och märke mot märke.
    Ta arken i nummerordning och klipp ytterkanten sist.
  single: Klipp ut spelplanen. Den får plats på det här enda arket.

pieces:
  title: Pjäser, kameraman och tärning
  cameraman: Kameraman
  glue: Limma
  cut: Klipp
  fold: Vik
  steps:
    cut: Klipp ut varje remsa längs den heldragna kanten.
    fold: Vik de tre streckade linjerna så att bilderna hamnar utåt.
    glue: Limma den ena fliken platt på den andra, så att de bildar en botten. Med ett litet mynt inuti står pjäsen stadigt.
  die: Ingen tärning hemma?
  die_text: Klipp ut korset, vik alla streckade linjer och limma flikarna på insidan. Stäng locket sist.

boxes:
  title: "Ask: {deck}"
  several: "De {count} korten fördelas i {boxes} askar, en på varje ark."
  steps: >-
    Klipp längs de heldragna linjerna, och ritsa och vik de streckade. Limma den långa fliken innanför motsatta sidan.
    Vik in bottenflikarna och limma ihop botten. Locket sticks ner i asken.
  holds: {one: Rymmer 1 kort, many: "Rymmer {n} kort"}
  number: "Ask {number} av {count}"
  sheet: "Spellåda, ark {number} av {count}"
  game: Spellåda
  base: Botten
  lid: Lock
  contents: Innehåll
  tray_steps: >-
    Klipp längs de heldragna linjerna, och ritsa och vik de streckade. Limma varje sidas långa flik på bottnens otryckta
    sida, längs en lika lång kant. Limma sedan varje hörnflik på insidan av sidan intill.
  lid_steps: Gör locket på samma sätt som botten. Det är lite större och träs utanpå.

release:
  name: "Utgåva {name}"
  changed: "Utgåva {name} med senare ändringar"

errata:
  title: Rättelser
  lead: Byt ut de här korten mot de nya som följer med lappen, så är ditt spel uppdaterat.
  codes: Ett frågekort har sin kod ovanför svaren.
  take_out: Ta bort
  put_in: Lägg till
  why: Varför
  all: "Alla {n} kort"
  instead: "”{after}” i stället för ”{before}”"
  now: "”{after}” har lagts till"
  no_longer: "”{before}” har utgått"
  reworded: "Omformulerad från ”{before}”"
  reasons:
    added: Nytt i spelet.
    removed: Utgår ur spelet.
    moved: Flyttad mellan korten.
    changed: Rättat.
    picture: Ny bild.
    shared: Nytt utseende eller en ändring av något som står på flera kort.
  fields: {answer: Svar, choices: Alternativ, accept: Godtas också, note: Kommentar, name: Namn,
    text: Text, title: Rubrik, category: Kategori, copies: Antal kort}
  replace: Byt också ut
  parts: {board: Spelplanen, pieces: Pjäserna, rules: Regelhäftet, cookbook: Kokboken, boxes: Askarna}
  result: "Därefter motsvarar ditt spel utgåva {name}."
  done_before: Saknar du ett kort som ska tas bort är ditt exemplar tryckt eller rättat senare.

proof:
  title: Frågor att korrekturläsa
  answer: Svar
  accept: Godtas också
  note: Kommentar
  source: Källa
  status: {draft: Utkast, review: Granskas, ready: Klar}
  place: "{file}, rad {line}"
  author: Författare
  remarks: Anteckningar

calibration:
  title: Provutskrift
  front: Framsida
  back: Baksida
  print:
    long: Skriv ut filen dubbelsidigt på vanligt papper ({paper}), vänd längs långsidan och i verklig storlek (100 %).
    short: Skriv ut filen dubbelsidigt på vanligt papper ({paper}), vänd längs kortsidan och i verklig storlek (100 %).
  ruler_title: Stämmer storleken?
  ruler: >-
    Lägg en riktig linjal längs den här. Den ska vara exakt 100 mm lång. Är den inte det, stäng av ”Anpassa till sidan” och
    all annan skalning, och skriv ut igen innan du går vidare.
  turn: Vänd sedan på arket. De två tjocka strecken ska läsas av genom papperet.
  shift_title: Hamnar baksidorna rätt?
  steps:
    hold: Håll arket mot ett fönster eller en lampa, med den här sidan mot dig och texten rättvänd. Två tjocka streck lyser igenom.
    x: Leta upp det märke på X-skalan som det lodräta strecket går igenom. Anteckna talet, med minustecken om det har ett.
    y: Gör likadant med det vågräta strecket och Y-skalan.
    give: "Ange de två talen precis som de står, med X först:"
  check: >-
    De två inringade märkena visar den förskjutning som används nu, {offset}. Går strecken genom dem behöver inget ändras.
  lost: Inget streck bakom X-skalan? Då har skrivaren vänt arket längs den andra kanten.

rules:
  title: Spelregler
  players: 3 till 6 spelare
  age: Från 12 år
  time: En timme eller mer
  time_quick: Från 30 minuter
  credits: Bakom spelet
  story: >-
    Varje kock har en hemlig rätt att laga och en tom varukorg. Kila runt i köket och trädgården, vinn dina ingredienser genom
    att svara på frågor och håll dig undan kameramannen. Blir du först med dina fyra ingredienser och ditt redskap
    är middagen serverad.
  unofficial: Spelet är inofficiellt. Det följer reglerna i det danska brädspelet Spise med Price.
  goal:
    title: Spelets mål
    text: Bli först med att samla de fem korten på ditt hemliga recept.
    marked: "De fem röda raderna är din inköpslista: fyra ingredienser och ett redskap."
    category: Kategorin inom parentes visar i vilken hög kortet finns.
    rest: Mängderna och resten behövs bara när du lagar rätten.
    card: {name: Din rätt, ingredient: Ingrediens, utensil: Redskap}
  terms:
    closed: {title: Dolt kort, text: Ett kort som ditt recept kräver. Det ligger framför dig med baksidan upp.}
    open: {title: Öppet kort, text: Alla andra kort som du har vunnit. De ligger med framsidan upp.}
    portal: {title: Portalkort, text: En joker. Den gäller som vilket kort som helst i sin kategori.}
  contents:
    title: Det här ingår
    rest: Dessutom ingår spelplanen, sex pjäser och kameramannen. Ni behöver en vanlig tärning, eller papperstärningen på arket med pjäserna.
    questions: {one: 1 fråga, many: "{n} frågor"}
    piles: {one: "Ingredienskorten bildar en kategori:", many: "Ingredienskorten bildar {n} kategorier:"}
    portals: {one: varav 1 portalkort, many: "varav {n} portalkort"}
    utensils: redskap
  setup:
    title: Duka bordet
    steps:
      recipes: Blanda recepten och ge varje spelare ett. Visa inte ditt för någon.
      piles: >-
        Sortera ingredienskorten efter baksidorna, även portalkorten. Blanda varje hög och lägg den med baksidan upp på
        platsen med samma namn.
      decks: >-
        Blanda chanskorten och lägg dem på sin plats med texten nedåt. Blanda frågekorten och lägg dem på sin med svaren
        nedåt. Täck dem med ett överblivet recept eller en servett, så att ingen kan tjuvläsa.
      pieces: Alla väljer en pjäs och ställer den på start eller en startmatta. Kameramannen väntar på terrassen.
      first: Bestäm vem som börjar. Sedan går turen åt vänster.
    featured: Korten med stjärna blandas för sig och läggs överst.
  glance:
    title: En tur i korthet
    roll: Slå tärningen
    low: Flytta antingen din pjäs eller kameramannen exakt så många steg som tärningen visar.
    low_early: Flytta din pjäs eller kameramannen så långt som tärningen visar. Din pjäs får stanna i förtid.
    six: Din pjäs står kvar. Flytta kameramannen sex steg och dra sedan ett chanskort.
    stops: Var slutade draget?
    category: Din pjäs på en kategoriruta
    category_text: Svara på en fråga och vinn tre kort.
    machine: Din pjäs på en köksmaskin
    machine_text: Du får ta ett öppet kort från någon.
    hit: Kameramannen på någon annans pjäs
    hit_text: Den går till start och du tar ett dolt kort.
    stuck: >-
      Du måste flytta en av de två. Bara om din pjäs inte kommer någonstans får du välja mellan att flytta kameramannen och
      att vänta. Slår du en sexa och han inte kan gå sex steg står han kvar, men du drar ditt chanskort ändå.
  moving:
    title: Så flyttar du
    steps:
      title: Ruta för ruta
      text: >-
        Golvplattorna och trampstenarna är spelets rutor. Räkna från nästa ruta, inte den du står på. Gå framåt, bakåt eller
        i sidled, aldrig snett. Sväng så ofta du vill, men använd inte samma ruta två gånger i ett drag, inte heller den du började på. Din pjäs får aldrig stanna där en annan pjäs står.
    start:
      title: Ut från start
      text: >-
        Räkna alltid från startrutan, även om din pjäs väntar på en startmatta. Kliv ut på valfri ruta intill och räkna den
        som första steget. På start kommer kameramannen inte åt dig. Ingen får gå in på eller över start eller terrassen.
      free: >-
        Utgå alltid från startrutan, även om din pjäs väntar på en startmatta. Kliv gratis ut på valfri ruta intill och
        räkna därifrån. På start kommer kameramannen inte åt dig. Ingen får gå in på eller över start eller terrassen.
    passing:
      title: Trångt kök, bred gång
      text: >-
        En pjäs i köket står i vägen för alla, så du får gå runt den. En pjäs på trädgårdsgången kan du gå om, och dess ruta
        räknas som ett steg. Det avgörande är var den pjäsen står, inte varifrån du kommer.
    arrows:
      title: Ut och in
      text: >-
        Pilarna är enda vägen mellan köket och gången, och de gäller åt båda hållen. Pilen räknas inte: från rutan vid ena
        spetsen till rutan vid den andra är det ett steg.
    early:
      title: Stanna i förtid
      text: >-
        Din pjäs får stanna på en kategoriruta eller en köksmaskin även om du har steg kvar, men aldrig på rutan där draget började.
        Kameramannen går alltid hela vägen.
  cameraman:
    title: Kameramannen
    moves:
      title: Alla får flytta honom
      text: >-
        Han går som en pjäs och lämnar terrassen som en pjäs lämnar start. Han utlöser varken frågor eller köksmaskiner. Ingen
        pjäs kommer in på hans ruta eller förbi honom, vare sig inne eller ute. Vid en pilspets stänger han alltså den dörren.
      counting: Hans första steg räknas dock.
    hit:
      title: Fångad på bild
      text: >-
        Han får stanna på vilken pjäs som helst utom din egen. Ställ pjäsen på start och ta ett av ägarens dolda kort, om det finns
        något. Blunda när du drar, för baksidorna avslöjar kategorin.
      immune: Ett immunitetskort räddar både pjäs och kort.
    block:
      title: Stängt för inspelning
      text: >-
        Så länge han står på en av en kategoris rutor är hela kategorin spärrad. Du får stanna på dess andra rutor, men de ger
        varken fråga eller kort, och inte ens ett chanskort låter dig dra ur högen.
  questions:
    title: Så vinner du kort
    asking:
      title: Frågan
      text: >-
        Stannar din pjäs på en kategoriruta tar spelaren till höger om dig det översta frågekortet och håller handen för svaren på
        baksidan. Slå tärningen, så läses frågan med det numret upp, med eventuella alternativ. Står det ingen fråga där slår du
        om. Efteråt läggs kortet underst i högen.
    topics: "Varje siffra har sitt eget ämne:"
    single:
      title: Kort med en enda fråga
      featured: Ett kort med stjärna har bara en fråga.
      pictured: >-
        Ett bildkort har en enda fråga. Finns bilden på framsidan visas den direkt. Finns den på baksidan visas den först
        med svaret.
      text: Tärningen behövs inte.
    answering:
      title: Svaret
      text: >-
        Svarar du rätt får du kategorins tre översta kort. Svarar du fel får spelaren till vänster ett försök på samma tre kort.
        Ingen annan får chansen. Finns bara ett eller två kort kvar är de vinsten, och är högen tom hoppar ni över frågan.
      pass_round: >-
        Svarar du rätt får du kategorins tre översta kort. Svarar du fel går frågan laget runt åt vänster, med ett försök var, tills
        någon vinner korten. Den som läser är inte med. Finns bara ett eller två kort kvar är de vinsten, och är högen tom hoppar
        ni över frågan.
      pass_no: >-
        Svarar du rätt får du kategorins tre översta kort. Svarar du fel ligger de kvar, för frågan är bara din. Finns bara ett
        eller två kort kvar är de vinsten, och är högen tom hoppar ni över frågan.
      last_choice: Finns bara ett alternativ kvar går frågan inte vidare. Sant eller falskt ger alltså bara ett försök.
    example:
      title: Ett exempel
      text: >-
        Du slår en fyra och går till en kategoriruta. Sedan slår du en tvåa, får kortets andra fråga och svarar fel. Spelaren till
        vänster kan svaret och tar de tre korten, och din pjäs står kvar.
      pass_no: >-
        Du slår en fyra och går till en kategoriruta. Sedan slår du en tvåa och får kortets andra fråga. Du svarar rätt och tar tre
        kort. Ett av dem står på ditt recept och blir dolt, och de andra två är öppna.
  hand:
    title: Dina kort
    closed:
      title: Dolda och öppna kort
      text: >-
        Är ett kort ett av de fem på ditt recept lägger du det med baksidan upp: det är dolt. Alla andra, även dubbletter, ligger
        med framsidan upp: de är öppna. Lägg varje kort rätt så fort du får det, var det än kommer ifrån. Korten byter ägare, men
        inget lämnar spelet.
    portals:
      title: Portalkort
      text: >-
        Ett portalkort ersätter ett kort som du saknar i samma kategori. Det är dolt bara så länge du saknar kortet, så vänd upp det
        när du får det riktiga. Du får ha högst två dolda portalkort. Så fort du har färre döljer du ett öppet som kan fylla en
        lucka, i första hand det du fick först.
      stay: >-
        Ett portalkort ersätter ett kort som du saknar i samma kategori. När det väl är dolt förblir det dolt: får du det riktiga
        kortet ligger det öppet, om inte portalkortet kan fylla en annan lucka. Du får ha högst två dolda portalkort. Så fort du har
        färre döljer du ett öppet som kan fylla en lucka, i första hand det du fick först.
    losing:
      title: När du förlorar ett dolt kort
      text: >-
        Har du ett likadant öppet kort döljer du det genast. Annars döljer du ett öppet portalkort i samma kategori, om det inte
        blir ditt tredje dolda.
    machine:
      title: Köksmaskiner
      text: Stannar din pjäs på en köksmaskin får du ta ett öppet kort från valfri motspelare.
    winning:
      title: Middagen är serverad!
      text: >-
        Du vinner i samma stund som dina dolda kort, portalkort inräknade, täcker alla fem röda rader på ditt recept. Det behöver
        inte vara din tur. Visa receptet och ta emot applåderna.
      rounds:
        one: >-
          Har ingen vunnit efter en runda vinner den som har flest dolda kort. Står det lika spelar alla vidare tills någon
          leder ensam efter en runda.
        many: >-
          Har ingen vunnit efter {n} rundor vinner den som har flest dolda kort. Står det lika spelar alla vidare tills någon
          leder ensam efter en runda. En runda är en tur var, så håll räkningen.
  chance:
    title: Chanskort
    text: >-
      Gör som det står och lägg kortet bland de använda. Går det inte händer ingenting. När högen tar slut blandar ni de använda
      korten till en ny. Finns inga sådana heller blir du utan.
    listed: Alla korten finns på sista sidan.
    effects:
      immunity: Låt kortet ligga uppvänt tills du behöver det. Det gäller en gång, på något av de två sätten nedan, och läggs sedan bland de använda.
      draw: Ta det översta kortet i en hög som kameramannen inte spärrar.
      steal: Du får ta ett öppet kort från en motspelare.
      give: Ge ett av dina öppna kort till spelaren till vänster.
      tidy: Lägg alla dina öppna kort underst i sina högar, i valfri ordning.
      start: Ställ tillbaka din pjäs på start.
      terrace: Ställ tillbaka kameramannen på terrassen.
      again: Du får en tur till.
      skip: Stå över nästa tur. Varje sådant kort kostar en egen tur.
      none: Gör som det står. Det ändrar ingenting i spelet.
    shield:
      title: När du blir fångad
      text: >-
        Stannar kameramannen på din pjäs räddar kortet dig, och du måste använda det. Han går ut på terrassen, din pjäs står kvar
        och du förlorar inget dolt kort.
    key:
      title: När en kategori är spärrad
      text: >-
        Du får använda kortet på din egen tur, innan du slår. Kameramannen går ut på terrassen och du tar tre kort ur den spärrade
        kategorin. Du får ingen fråga, och din pjäs kan stå var som helst.
      on_square: >-
        Du får använda kortet när din pjäs stannar på en annan av kategorins rutor. Kameramannen går ut på terrassen och du tar
        tre kort ur högen. Du får ingen fråga.
  aid:
    text: Låt den här sidan ligga framme på bordet som lathund.
    house: Husregler
    portals_stay: Ett dolt portalkort förblir dolt.
    immunity_on_square: Immunitet häver en spärr bara på kategorins rutor.
    immunity: Spara det. Det räddar dig när du blir fångad, eller häver en spärr.
    last_choice: Med bara ett alternativ kvar går frågan inte vidare.
  variants:
    title: Andra sätt att spela
    teams:
      title: I lag
      text: >-
        Är ni fler än sex, eller både stora och små, kan ni bilda tre till sex lag. Ett lag räknas som en spelare, med en pjäs, ett
        recept och gemensamma kort. Prata ihop er men ge bara ett svar, och turas om att slå och läsa.
    slim:
      title: Lättvarianten
      text: För de yngsta kockarna. Låt frågekorten ligga kvar i asken. Stannar du på en kategoriruta får du de tre korten direkt.
    choices:
      title: Bara med alternativ
      text: >-
        Använd bara frågor som har svarsalternativ. Tärningen behövs inte: den som läser väljer en på kortet, och tar nästa kort om
        det inte finns någon.
      lacking: Ingen fråga i den här utgåvan har alternativ, så den kan inte spelas så.
  doubts:
    title: Om ni är osäkra
    asked:
      right:
        title: Vad räknas som rätt?
        text: >-
          Svaret i fetstil på kortets baksida, eller något av dem inom parentes. Den som läser håller det hemligt tills ingen har
          fler försök, och läser sedan upp kommentaren under.
      staying:
        title: Får jag stå kvar och svara igen?
        text: Nej. En ruta gäller bara när din pjäs kommer dit, alltså inte när du flyttar kameramannen.
      looking:
        title: Vem får se mina dolda kort?
        text: Bara du. Men de andra ser baksidorna och kan kanske räkna ut vad du saknar.
      useless:
        title: Om jag inte behöver något av korten?
        text: Då ligger de öppna framför dig tills en köksmaskin eller ett chanskort tar dem ifrån dig.
      thinking:
        title: Hur länge får jag tänka?
        text: Ungefär en halv minut. Sedan räknar läsaren ner från fem, och uteblivet svar räknas som fel.
      late:
        title: Om tiden tar slut innan någon har vunnit?
        text: >-
          Spela klart rundan, så att alla har haft lika många turer. Flest dolda kort vinner. Står det lika spelar ni tills
          någon leder ensam efter en runda.
    mark:
      title: Vad betyder det här märket?
      text: Frågekort med samma märke hör till samma paket. Blanda dem med resten, och använd märket för att sortera ut dem igen.
  making:
    title: Gör spelet hemma
    finishing: Före första spelet
    scale: Skriv ut allt i formatet {paper} och i verklig storlek (100 %). Stäng av ”Anpassa till sidan”.
    cards:
      title: Korten
      long: >-
        Skriv ut dem dubbelsidigt på kartong (250–300 g/m²), vända längs långsidan. Håll första arket mot ljuset och se att
        sidorna möts. Skär efter märkena på framsidan till {width} × {height} mm.
      short: >-
        Skriv ut dem dubbelsidigt på kartong (250–300 g/m²), vända längs kortsidan. Håll första arket mot ljuset och se att
        sidorna möts. Skär efter märkena på framsidan till {width} × {height} mm.
      fold: >-
        Skriv ut dem enkelsidigt på tjockt papper (120–160 g/m²). Skär ut varje framsida ihop med sin baksida, vik vid de streckade
        märkena och limma. Ett färdigt kort mäter {width} × {height} mm.
      fronts: >-
        Skriv ut dem enkelsidigt på vanligt papper och skär efter märkena till {width} × {height} mm. Lägg vart och ett i en
        kortficka med ett gammalt spelkort som stöd.
      mixed: Måttet gäller frågekorten; andra kort har andra mått.
    board:
      title: Spelplanen
      tiles:
        one: Skriv ut det enda arket på kartong och klipp ut planen.
        many: >-
          Skriv ut de {n} arken enkelsidigt på kartong. Klipp längs de heldragna linjerna och limma ihop dem i nummerordning,
          kant mot streckad linje.
      whole: Ett tryckeri kan göra den i ett stycke, {width} × {height} mm.
    pieces:
      title: Pjäserna
      text: De får plats på ett ark kartong. Klipp ut remsorna, vik var och en till ett litet tält och limma botten.
    boxes:
      title: Askarna
      sheets:
        one: Det går bra att spela utan. Klipp ut asken, vik längs de streckade linjerna och limma sidan och botten.
        many: >-
          Det går bra att spela utan. Klipp ut de {n} kortaskarna, vik längs de streckade linjerna och limma sidan och
          botten.
      game: Till spellådan behövs {n} ark kartong.

cookbook:
  title: Kokboken
  motto: Recepten från spelet, att laga hemma
  contents: Innehåll
  ingredients: Ingredienser
  utensil: Redskap
  method: Gör så här
  notes: Egna anteckningar

# Har kameramannen ett namn används de här orden i stället för dem ovan. Namnet kan vara en kvinnas eller en hunds, så
# det står aldrig ”han”. Inne i en mening får ett namn som börjar med något av orden i `articles` liten bokstav.
named:
  articles: den det en ett vår vårt min mitt
  cards:
    immunity: >-
      Kortet räddar dig en gång när {cameraman} fångar dig. Eller använd det innan du slår, och ta tre kort från en spärrad
      hög.
    immunity_on_square: >-
      Kortet räddar dig en gång när {cameraman} fångar dig. Eller stanna på en spärrad kategori, och använd det för att ta
      tre kort.
  board:
    low_roll: Flytta din pjäs eller {cameraman}.
    six: Flytta {cameraman} och dra ett chanskort.
  pieces:
    title: Pjäser och tärning
  rules:
    story: >-
      Varje kock har en hemlig rätt att laga och en tom varukorg. Kila runt i köket och trädgården, vinn dina ingredienser
      genom att svara på frågor och håll dig undan {cameraman}. Blir du först med dina fyra ingredienser och ditt redskap är
      middagen serverad.
    contents:
      rest: >-
        Dessutom ingår spelplanen, sex pjäser och {cameraman}. Ni behöver en vanlig tärning, eller papperstärningen på arket
        med pjäserna.
    setup:
      steps:
        pieces: Alla väljer en pjäs och ställer den på start eller en startmatta. {cameraman} väntar på terrassen.
    glance:
      low: Flytta antingen din pjäs eller {cameraman} exakt så många steg som tärningen visar.
      low_early: Flytta din pjäs eller {cameraman} så långt som tärningen visar. Din pjäs får stanna i förtid.
      six: Din pjäs står kvar. Flytta {cameraman} sex steg och dra sedan ett chanskort.
      hit: "{cameraman} på någon annans pjäs"
      stuck: >-
        Du måste flytta en av de två. Bara om din pjäs inte kommer någonstans får du välja mellan att flytta {cameraman} och
        att vänta. Slår du en sexa och det inte finns någon väg på sex steg flyttar du ingen, men du drar ditt chanskort
        ändå.
    moving:
      start:
        text: >-
          Räkna alltid från startrutan, även om din pjäs väntar på en startmatta. Kliv ut på valfri ruta intill och räkna
          den som första steget. På start kommer {cameraman} inte åt dig. Ingen får gå in på eller över start eller
          terrassen.
        free: >-
          Utgå alltid från startrutan, även om din pjäs väntar på en startmatta. Kliv gratis ut på valfri ruta intill och
          räkna därifrån. På start kommer {cameraman} inte åt dig. Ingen får gå in på eller över start eller terrassen.
      early:
        text: >-
          Din pjäs får stanna på en kategoriruta eller en köksmaskin även om du har steg kvar, men aldrig på rutan där
          draget började. {cameraman} går alltid hela vägen.
    cameraman:
      moves:
        title: Allas pjäs
        text: >-
          {cameraman} går som en pjäs och lämnar terrassen som en pjäs lämnar start, men utlöser varken frågor eller
          köksmaskiner. Ingen pjäs kommer in på rutan eller förbi, vare sig inne eller ute. Vid en pilspets stänger
          {cameraman} alltså den dörren.
        counting: Första steget från terrassen räknas dock.
      hit:
        title: Fångad!
        text: >-
          {cameraman} får stanna på vilken pjäs som helst utom din egen. Ställ pjäsen på start och ta ett av ägarens dolda
          kort, om det finns något. Blunda när du drar, för baksidorna avslöjar kategorin.
      block:
        title: I vägen
        text: >-
          Så länge {cameraman} står på en av en kategoris rutor är hela kategorin spärrad. Du får stanna på dess andra
          rutor, men de ger varken fråga eller kort, och inte ens ett chanskort låter dig dra ur högen.
    chance:
      effects:
        draw: Ta det översta kortet i en hög som {cameraman} inte spärrar.
        terrace: Ställ tillbaka {cameraman} på terrassen.
      shield:
        text: >-
          Stannar {cameraman} på din pjäs räddar kortet dig, och du måste använda det. {cameraman} går ut på terrassen, din
          pjäs står kvar och du förlorar inget dolt kort.
      key:
        text: >-
          Du får använda kortet på din egen tur, innan du slår. {cameraman} går ut på terrassen och du tar tre kort ur den
          spärrade kategorin. Du får ingen fråga, och din pjäs kan stå var som helst.
        on_square: >-
          Du får använda kortet när din pjäs stannar på en annan av kategorins rutor. {cameraman} går ut på terrassen och du
          tar tre kort ur högen. Du får ingen fråga.
    aid:
      immunity: Spara det. Det räddar dig från {cameraman}, eller häver en spärr.
    doubts:
      asked:
        staying:
          text: Nej. En ruta gäller bara när din pjäs kommer dit, alltså inte när du flyttar {cameraman}.
