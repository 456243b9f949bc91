# Alle gedruckten Wörter eines deutschen Spiels. {Klammern} werden ausgefüllt.
cards:
  answers: Antworten
  roll_again: Noch einmal würfeln
  accept: "oder {answers}"
  portal: Portal
  portal_text: Ersetzt jede Karte dieser Kategorie.
  recipe: Geheimrezept
  serves: "Für {serves} Pers."
  also: Außerdem
  chance: Ereignis
  answer: Antwort
  in_cookbook: Die Zubereitung steht im Kochbuch.
  immunity: >-
    Die Karte rettet dich einmal, wenn der Kameramann dich erwischt.
    Oder gib sie vor dem Würfeln ab und nimm drei Karten vom gesperrten Stapel.
  immunity_on_square: >-
    Die Karte rettet dich einmal, wenn der Kameramann dich erwischt.
    Oder gib sie auf einem Feld der gesperrten Kategorie ab und nimm drei Karten.
  effects:
    immunity: Immunität
    draw: Gratiskarte
    steal: Greif zu
    give: Ein Geschenk
    tidy: Aufräumen
    start: Zurück zum Start
    terrace: Drehpause!
    again: Noch einmal
    skip: Aussetzen
    none: Nur zum Spaß

# Die Zahl entscheidet zwischen `one` und `many`.
decks:
  questions: Fragekarten
  recipes: Rezepte
  ingredients: Zutatenkarten
  chance: Ereigniskarten
  discards: Ablagestapel
  children: Kinderkarten
  pack: Erweiterung
count: {one: 1 Karte, many: "{n} Karten"}

children:
  pile: Für Kinder
  age: Ab 7 Jahren
  setup: >-
    Einigt euch, wer als Kind zählt. Mischt die Karten mit dem Luftballon zu einem eigenen Stapel neben dem Plan. Auch
    darauf kommt ein Sichtschutz.
  title: Fragen für Kinder
  text: Ist ein Kind am Zug, kommt die Frage vom Stapel mit dem Luftballon.
  passing: >-
    Bei falscher Antwort geht sie nur an ein Kind weiter: Wäre jemand Erwachsenes dran, verfällt sie. Eine Frage für
    Erwachsene geht an Groß und Klein weiter.
  aid: Kinder bekommen Fragen vom Stapel mit dem Luftballon.

board:
  start: Start
  terrace: Terrasse
  machine: Küchenmaschine
  motto: Vier Zutaten, ein Utensil und ein Geheimrezept
  lie:
    questions: Antworten nach unten
    chance: Verdeckt
    discards: Offen
  turn: Dein Zug
  low_roll: Ziehe deine Figur oder den Kameramann.
  six: Ziehe den Kameramann und nimm eine Ereigniskarte.
  on_category: "Kategoriefeld: eine Frage um drei Karten."
  on_machine: "Küchenmaschine: Nimm jemandem eine offene Karte weg."
  stop_early: Auf Kategoriefeldern und Maschinen darfst du früher anhalten.
  pass_round: Bei falscher Antwort geht die Frage reihum.
  pass_no: Bei falscher Antwort geht die Frage nicht weiter.
  first_step_free: Der erste Schritt vom Start ist frei.
  rounds:
    one: Nach einer Runde siegt, wer die meisten verdeckten Karten hat.
    many: "Nach {n} Runden siegt, wer die meisten verdeckten Karten hat."
  tile: "Spielplan, Bogen {number} von {count}"
  joining: >-
    Schneide an den durchgezogenen Linien. Klebe jede Schnittkante auf den Nachbarbogen, bis zur gestrichelten Linie und
    Marke an Marke. Folge den Nummern und schneide den Außenrand zuletzt.
  single: Schneide den Spielplan aus. Er passt auf diesen einen Bogen.

pieces:
  title: Figuren, Kameramann, Würfel
  cameraman: Kameramann
  glue: Kleben
  cut: Schneiden
  fold: Falten
  steps:
    cut: Schneide jeden Streifen an der durchgezogenen Linie aus.
    fold: Falte die drei gestrichelten Linien so, dass die Bilder außen sind.
    glue: Klebe die beiden Laschen als Boden flach aufeinander. Mit einer kleinen Münze darin steht die Figur sicher.
  die: Kein Würfel im Haus?
  die_text: Schneide das Kreuz aus, falte alle gestrichelten Linien und klebe die Laschen innen fest. Schließe den Deckel zuletzt.

boxes:
  title: "Schachtel: {deck}"
  several: "Die {count} Karten kommen in {boxes} Schachteln, eine je Bogen."
  steps: >-
    Schneide an den durchgezogenen Linien, ritze und falte die gestrichelten. Klebe die lange Lasche innen an die Gegenseite.
    Klappe die Bodenlaschen ein und klebe den Boden zu. Der Deckel wird eingesteckt.
  holds: {one: Für 1 Karte, many: "Für {n} Karten"}
  number: "Schachtel {number} von {count}"
  sheet: "Spielschachtel, Bogen {number} von {count}"
  game: Spielschachtel
  base: Unterteil
  lid: Deckel
  contents: Inhalt
  tray_steps: >-
    Schneide an den durchgezogenen Linien, ritze und falte die gestrichelten. Klebe die lange Lasche jeder Seite an einer
    gleich langen Kante auf die Rückseite des Unterteils. Klebe dann jede Ecklasche innen an die Nachbarseite.
  lid_steps: Bastle den Deckel genau wie das Unterteil. Er ist etwas größer und wird darübergestülpt.

release:
  name: "Ausgabe {name}"
  changed: "Ausgabe {name} mit späteren Änderungen"

errata:
  title: Korrekturen
  lead: Tauscht diese Karten gegen die beiliegenden neuen aus, dann ist euer Spiel auf dem neuesten Stand.
  codes: Der Code einer Fragekarte steht über ihren Antworten.
  take_out: Heraus
  put_in: Hinein
  why: Grund
  all: "Alle {n} Karten"
  instead: "„{after}“ statt „{before}“"
  now: "„{after}“ kommt hinzu"
  no_longer: "„{before}“ entfällt"
  reworded: "Bisheriger Wortlaut: „{before}“"
  reasons:
    added: Neu im Spiel.
    removed: Aus dem Spiel genommen.
    moved: Auf eine andere Karte verschoben.
    changed: Korrigiert.
    picture: Neues Bild.
    shared: Neues Aussehen oder eine Änderung an etwas, das auf mehreren Karten steht.
  fields: {answer: Antwort, choices: Auswahl, accept: Gilt auch, note: Anmerkung, name: Bezeichnung,
    text: Text, title: Überschrift, category: Kategorie, copies: Anzahl der Karten}
  replace: Außerdem ersetzen
  parts: {board: Spielplan, pieces: Figuren, rules: Regelheft, cookbook: Kochbuch, boxes: Schachteln}
  result: "Danach entspricht euer Spiel der Ausgabe {name}."
  done_before: Fehlt eine Karte, die heraus soll, wurde euer Exemplar später gedruckt oder schon korrigiert.

proof:
  title: Fragen zum Korrekturlesen
  answer: Antwort
  accept: Gilt auch
  note: Hinweis
  source: Quelle
  status: {draft: Entwurf, review: In Prüfung, ready: Fertig}
  place: "{file}, Zeile {line}"
  author: Verfasst von
  remarks: Anmerkungen

calibration:
  title: Probedruck
  front: Vorderseite
  back: Rückseite
  print:
    long: Drucke diese Datei beidseitig auf Normalpapier ({paper}), über die lange Kante gewendet und in Originalgröße (100 %).
    short: Drucke diese Datei beidseitig auf Normalpapier ({paper}), über die kurze Kante gewendet und in Originalgröße (100 %).
  ruler_title: Stimmt die Größe?
  ruler: >-
    Lege ein echtes Lineal an dieses. Es muss genau 100 mm lang sein. Wenn nicht, schalte „An Seite anpassen“ und jede
    andere Skalierung aus und drucke neu, bevor du weitermachst.
  turn: Drehe das Blatt dann um. Die beiden dicken Linien werden durch das Papier abgelesen.
  shift_title: Passen Vorder- und Rückseite?
  steps:
    hold: Halte das Blatt gegen ein Fenster oder eine Lampe, diese Seite zu dir und den Text aufrecht. Zwei dicke Linien scheinen durch.
    x: Suche auf der X-Skala den Strich, durch den die senkrechte Linie läuft. Notiere seine Zahl, gegebenenfalls mit Minus.
    y: Mache dasselbe mit der waagerechten Linie und der Y-Skala.
    give: "Gib beide Zahlen genau so an, wie sie dastehen, X zuerst:"
  check: >-
    Die beiden umkreisten Striche zeigen den jetzigen Versatz, {offset}. Laufen die Linien hindurch, musst du nichts ändern.
  lost: Keine Linie hinter der X-Skala? Dann hat der Drucker das Blatt über die andere Kante gewendet.

rules:
  title: Spielanleitung
  players: 3 bis 6 Personen
  age: Ab 12 Jahren
  time: Eine Stunde oder länger
  time_quick: Ab 30 Minuten
  credits: Mitwirkende
  story: >-
    Alle haben ein Geheimrezept und einen leeren Einkaufskorb. Flitzt durch Küche und Garten, verdient euch eure Zutaten mit
    richtigen Antworten und geht dem Kameramann aus dem Weg. Wer zuerst vier Zutaten und ein Utensil beisammenhat,
    bittet zu Tisch.
  unofficial: Dieses Spiel ist inoffiziell. Es folgt den Regeln des dänischen Brettspiels Spise med Price.
  goal:
    title: Ziel des Spiels
    text: Sammle vor allen anderen die fünf Karten deines Geheimrezepts.
    marked: "Die fünf roten Zeilen sind dein Einkaufszettel: vier Zutaten und ein Utensil."
    category: Die Kategorie in Klammern verrät, in welchem Stapel die Karte liegt.
    rest: Die Mengen und alles Übrige brauchst du nur zum Kochen.
    card: {name: Dein Gericht, ingredient: Zutat, utensil: Utensil}
  terms:
    closed: {title: Verdeckte Karte, text: Du brauchst sie für dein Rezept. Sie liegt mit dem Rücken nach oben vor dir.}
    open: {title: Offene Karte, text: "Jede andere Karte, die du gewonnen hast. Alle sehen sie."}
    portal: {title: Portal, text: Ein Joker. Er ersetzt jede Karte seiner Kategorie.}
  contents:
    title: Spielmaterial
    rest: Dazu kommen der Spielplan, sechs Figuren und der Kameramann. Ihr braucht einen Würfel, notfalls den aus Papier vom Figurenbogen.
    questions: {one: 1 Frage, many: "{n} Fragen"}
    piles: {one: "Die Zutatenkarten bilden eine Kategorie:", many: "Die Zutatenkarten bilden {n} Kategorien:"}
    portals: {one: davon 1 Portal, many: "davon {n} Portale"}
    utensils: Utensilien
  setup:
    title: Den Tisch decken
    steps:
      recipes: Mischt die Rezepte und gebt allen eines. Zeige deines niemandem.
      piles: >-
        Sortiert die Zutatenkarten samt Portalen nach ihren Rückseiten. Mischt jeden Stapel und legt ihn verdeckt auf den
        Platz mit seinem Namen.
      decks: >-
        Mischt die Ereigniskarten und legt sie verdeckt auf ihren Platz, ebenso die Fragekarten mit den Antworten nach
        unten. Legt ein übriges Rezept oder eine Serviette darauf, damit niemand spickt.
      pieces: Alle stellen eine Figur auf den Start oder eine Startmatte. Der Kameramann wartet auf der Terrasse.
      first: Einigt euch, wer beginnt. Danach geht es nach links weiter.
    featured: Karten mit Stern werden getrennt gemischt und kommen zuerst dran.
  glance:
    title: Ein Zug auf einen Blick
    roll: Würfle
    low: Ziehe entweder deine Figur oder den Kameramann genau so weit, wie der Würfel zeigt.
    low_early: Ziehe deine Figur oder den Kameramann so weit, wie der Würfel zeigt. Deine Figur darf früher anhalten.
    six: Deine Figur bleibt stehen. Ziehe den Kameramann sechs Felder und nimm eine Ereigniskarte.
    stops: Wo endet der Zug?
    category: Deine Figur auf einem Kategoriefeld
    category_text: Beantworte eine Frage und gewinne drei Karten.
    machine: Deine Figur auf einer Küchenmaschine
    machine_text: Du darfst jemandem eine offene Karte wegnehmen.
    hit: Der Kameramann auf einer fremden Figur
    hit_text: Sie muss zum Start, und du nimmst eine verdeckte Karte.
    stuck: >-
      Einen von beiden musst du ziehen. Nur wenn deine Figur nirgends hinkann, darfst du wählen, ob du den Kameramann ziehst
      oder wartest. Kann er bei einer Sechs keine sechs Felder gehen, bleibt er stehen, und du nimmst trotzdem die Ereigniskarte.
  moving:
    title: So wird gezogen
    steps:
      title: Feld für Feld
      text: >-
        Die Fliesen und die Trittsteine sind die Felder. Gezählt wird ab dem nächsten Feld. Ziehe vor, zurück oder
        seitwärts, nie schräg. Biege ab, sooft du willst, aber betritt in einem Zug kein Feld zweimal, auch nicht dein
        Ausgangsfeld. Deine Figur darf nie auf einem besetzten Feld stehen bleiben.
    start:
      title: Den Start verlassen
      text: >-
        Zähle immer vom Startfeld aus, auch wenn deine Figur auf einer Startmatte wartet. Ein beliebiges Nachbarfeld ist
        dein erster Schritt. Auf dem Start erwischt der Kameramann niemanden. Kein Zug führt auf oder über den Start oder
        die Terrasse.
      free: >-
        Ziehe immer vom Startfeld los, auch wenn deine Figur auf einer Startmatte wartet. Gehe gratis auf ein Nachbarfeld
        und zähle erst von dort. Auf dem Start erwischt der Kameramann niemanden. Kein Zug führt auf oder über den Start
        oder die Terrasse.
    passing:
      title: Enge Küche, breiter Weg
      text: >-
        Eine Figur in der Küche steht allen im Weg, also geh außen herum. Eine Figur auf dem Gartenweg darfst du überholen, und ihr
        Feld zählt mit. Entscheidend ist, wo sie steht, und nicht, woher du kommst.
    arrows:
      title: Hinein und hinaus
      text: >-
        Nur die Pfeile verbinden Küche und Gartenweg, und zwar in beide Richtungen. Der Pfeil zählt nicht mit: Vom Feld an der einen
        Spitze zum Feld an der anderen ist es ein Schritt.
    early:
      title: Früher anhalten
      text: >-
        Auf einem Kategoriefeld oder einer Küchenmaschine darf deine Figur anhalten, auch wenn noch Augen übrig sind, aber nie auf ihrem
        Ausgangsfeld. Der Kameramann geht immer die volle Zahl.
  cameraman:
    title: Der Kameramann
    moves:
      title: Er gehört allen
      text: >-
        Er zieht wie eine Figur und verlässt die Terrasse wie sie den Start. Er löst weder Fragen noch Küchenmaschinen aus. Keine Figur
        kommt auf sein Feld oder an ihm vorbei, weder drinnen noch draußen. An einer Pfeilspitze versperrt er also die Tür.
      counting: Sein erster Schritt zählt aber mit.
    hit:
      title: Von der Kamera erwischt
      text: >-
        Er darf auf jeder Figur landen, nur nicht auf deiner. Setze sie zurück auf den Start und nimm der Person eine verdeckte
        Karte weg, falls sie eine hat. Schließe dabei die Augen, denn die Rückseiten verraten die Kategorie.
      immune: Immunität rettet Figur und Karten.
    block:
      title: Wegen Dreharbeiten gesperrt
      text: >-
        Solange er auf einem Feld einer Kategorie steht, ist die ganze Kategorie gesperrt. Auf ihren anderen Feldern darfst du
        anhalten, bekommst aber weder Frage noch Karten. Auch eine Gratiskarte gibt es von diesem Stapel nicht.
  questions:
    title: Karten gewinnen
    asking:
      title: Die Frage
      text: >-
        Hält deine Figur auf einem Kategoriefeld, nimmt die Person rechts von dir die oberste Fragekarte und hält die Hand vor die
        Antworten auf der Rückseite. Würfle: Sie liest die Frage mit dieser Zahl vor, gegebenenfalls samt Auswahl. Steht dort
        keine, würfle noch einmal. Danach kommt die Karte unter den Stapel.
    topics: "Jede Zahl hat ihr eigenes Thema:"
    single:
      title: Karten mit nur einer Frage
      featured: Auf einer Karte mit Stern steht eine einzige Frage.
      pictured: Eine Bildkarte hat eine Frage. Ist das Bild vorn, wird es gleich gezeigt, ist es hinten, erst mit der Antwort.
      text: Dafür wird nicht gewürfelt.
    answering:
      title: Die Antwort
      text: >-
        Stimmt sie, gehören dir die drei obersten Karten der Kategorie. Wenn nicht, hat die Person links von dir einen Versuch
        um dieselben Karten, danach niemand mehr. Liegen nur noch ein oder zwei Karten da, geht es um diese. Bei leerem Stapel
        entfällt die Frage.
      pass_round: >-
        Stimmt sie, gehören dir die drei obersten Karten der Kategorie. Wenn nicht, geht die Frage nach links reihum, mit je einem
        Versuch, bis jemand die Karten gewinnt. Wer vorliest, rät nicht mit. Liegen nur noch ein oder zwei Karten da, geht es um
        diese. Bei leerem Stapel entfällt die Frage.
      pass_no: >-
        Stimmt sie, gehören dir die drei obersten Karten der Kategorie. Wenn nicht, bleiben sie liegen, denn die Frage gilt nur
        dir. Liegen nur noch ein oder zwei Karten da, geht es um diese. Bei leerem Stapel entfällt die Frage.
      last_choice: >-
        Ist nur noch eine Antwort zur Auswahl übrig, geht die Frage nicht weiter. Bei „Wahr oder falsch“ gibt es also nur
        einen Versuch.
    example:
      title: Ein Beispiel
      text: >-
        Du würfelst eine Vier und ziehst auf ein Kategoriefeld. Dann würfelst du eine Zwei, hörst die zweite Frage der Karte und
        liegst falsch. Deine linke Nachbarin weiß die Antwort und nimmt die drei Karten. Deine Figur bleibt stehen.
      pass_no: >-
        Du würfelst eine Vier und ziehst auf ein Kategoriefeld. Dann würfelst du eine Zwei und hörst die zweite Frage der Karte.
        Du liegst richtig und nimmst drei Karten. Eine steht auf deinem Rezept und wird verdeckt, die beiden anderen bleiben offen.
  hand:
    title: Deine Karten
    closed:
      title: Verdeckt und offen
      text: >-
        Gehört eine Karte zu den fünf auf deinem Rezept, legst du sie verdeckt vor dich. Alle anderen liegen offen, auch doppelte.
        Ordne jede Karte sofort so ein, egal woher sie kommt. Karten wechseln den Besitz, aber keine scheidet aus dem Spiel aus.
    portals:
      title: Portale
      text: >-
        Ein Portal ersetzt eine Karte seiner Kategorie, die dir noch fehlt. Nur so lange liegt es verdeckt: Decke es auf, sobald du
        die echte Karte bekommst. Du darfst höchstens zwei verdeckte Portale haben. Hast du weniger, verdeckst du sofort ein offenes,
        das eine Lücke füllt, und zwar das zuerst erhaltene.
      stay: >-
        Ein Portal ersetzt eine Karte seiner Kategorie, die dir noch fehlt. Einmal verdeckt, bleibt es verdeckt: Bekommst du die echte
        Karte, liegt sie offen, es sei denn, das Portal kann eine andere Lücke füllen. Du darfst höchstens zwei verdeckte Portale
        haben. Hast du weniger, verdeckst du sofort ein offenes, das eine Lücke füllt, und zwar das zuerst erhaltene.
    losing:
      title: Eine verdeckte Karte verlieren
      text: >-
        Hast du die gleiche Karte offen liegen, verdeckst du sie sofort. Sonst verdeckst du ein offenes Portal dieser Kategorie,
        sofern es nicht dein drittes verdecktes wäre.
    machine:
      title: Küchenmaschinen
      text: Hält deine Figur auf einer Küchenmaschine, darfst du einer beliebigen Person eine offene Karte wegnehmen.
    winning:
      title: Es ist angerichtet!
      text: >-
        Du gewinnst, sobald deine verdeckten Karten, Portale mitgezählt, alle fünf roten Zeilen deines Rezepts erfüllen, auch wenn
        du nicht am Zug bist. Zeig dein Rezept und lass dich feiern.
      rounds:
        one: >-
          Hat nach einer Runde niemand gewonnen, siegt, wer die meisten verdeckten Karten hat. Bei Gleichstand spielen alle
          weiter, bis am Ende einer Runde jemand allein führt.
        many: >-
          Hat nach {n} Runden niemand gewonnen, siegt, wer die meisten verdeckten Karten hat. Bei Gleichstand spielen alle
          weiter, bis am Ende einer Runde jemand allein führt. Pro Runde sind alle einmal dran. Führt eine Strichliste.
  chance:
    title: Ereigniskarten
    text: >-
      Tu, was auf der Karte steht, und lege sie ab. Geht es nicht, passiert nichts. Ist der Stapel leer, mischt ihr aus den
      abgelegten Karten einen neuen. Gibt es auch davon keine, gehst du leer aus.
    listed: Alle Ereignisse stehen auf der letzten Seite.
    effects:
      immunity: Lass die Karte offen vor dir liegen. Sie wirkt einmal, auf eine dieser beiden Arten, und wird dann abgelegt.
      draw: Nimm die oberste Karte eines Stapels, den der Kameramann nicht sperrt.
      steal: Du darfst jemandem eine offene Karte wegnehmen.
      give: Gib der Person links von dir eine deiner offenen Karten.
      tidy: Schiebe alle deine offenen Karten in beliebiger Reihenfolge unter ihre Stapel.
      start: Setze deine Figur zurück auf den Start.
      terrace: Setze den Kameramann zurück auf die Terrasse.
      again: Du bist gleich noch einmal dran.
      skip: Setze einmal aus. Jede solche Karte kostet einen eigenen Zug.
      none: Tu, was auf der Karte steht. Am Spiel ändert das nichts.
    shield:
      title: Wenn du erwischt wirst
      text: >-
        Landet der Kameramann auf deiner Figur, rettet dich die Karte, und du musst sie abgeben. Er geht auf die Terrasse, deine Figur
        bleibt stehen, und du verlierst keine Karte.
    key:
      title: Wenn eine Kategorie gesperrt ist
      text: >-
        Du darfst die Karte in deinem Zug vor dem Würfeln abgeben. Der Kameramann geht auf die Terrasse, und du nimmst
        drei Karten der Kategorie, egal wo du stehst. Eine Frage gibt es nicht.
      on_square: >-
        Du darfst die Karte abgeben, wenn deine Figur auf einem anderen Feld der Kategorie anhält. Der Kameramann geht auf die
        Terrasse, und du nimmst drei Karten. Eine Frage gibt es nicht.
  aid:
    text: Lasst diese Seite als Spielhilfe offen auf dem Tisch liegen.
    house: Hausregeln
    portals_stay: Ein verdecktes Portal bleibt verdeckt.
    immunity_on_square: Immunität löst eine Sperre nur auf Feldern der Kategorie.
    immunity: Behalte sie. Sie rettet dich vor der Kamera oder löst eine Sperre.
    last_choice: Ist nur eine Antwort übrig, geht die Frage nicht weiter.
  variants:
    title: Spielvarianten
    teams:
      title: In Gruppen
      text: >-
        Seid ihr mehr als sechs oder spielen Groß und Klein zusammen, bildet drei bis sechs Gruppen. Jede zählt als eine Person, mit
        einer Figur, einem Rezept und gemeinsamen Karten. Beratet euch, gebt aber nur eine Antwort, und würfelt und lest abwechselnd.
    slim:
      title: Die schlanke Linie
      text: Für die Jüngsten. Die Fragekarten bleiben in der Schachtel. Auf einem Kategoriefeld gibt es die drei Karten einfach so.
    choices:
      title: Nur mit Auswahl
      text: >-
        Nehmt nur Fragen mit Antworten zur Auswahl. Statt zu würfeln, sucht die vorlesende Person eine aus. Gibt es keine, nimmt sie
        die nächste Karte.
      lacking: In dieser Ausgabe hat keine Frage eine Auswahl, daher geht das hier nicht.
  doubts:
    title: Im Zweifelsfall
    asked:
      right:
        title: Was gilt als richtig?
        text: >-
          Die fett gedruckte Antwort auf der Rückseite oder eine in der Klammer dahinter. Sie bleibt geheim, bis niemand mehr raten darf.
          Dann wird auch der Hinweis darunter vorgelesen.
      staying:
        title: Darf ich für eine neue Frage stehen bleiben?
        text: Nein. Ein Feld wirkt nur, wenn deine Figur dort ankommt, also nicht, wenn du den Kameramann ziehst.
      looking:
        title: Wer darf meine verdeckten Karten sehen?
        text: Nur du. Die anderen sehen aber die Rückseiten und ahnen vielleicht, was dir noch fehlt.
      useless:
        title: Und wenn ich keine der Karten brauche?
        text: Sie liegen offen vor dir, bis du sie durch eine Küchenmaschine oder ein Ereignis verlierst.
      thinking:
        title: Wie lange darf ich überlegen?
        text: Etwa eine halbe Minute. Dann zählt, wer vorliest, von fünf herunter. Wer schweigt, liegt falsch.
      late:
        title: Und wenn die Zeit nicht reicht?
        text: >-
          Spielt die Runde zu Ende. Es siegt, wer die meisten verdeckten Karten hat. Bei Gleichstand geht es weiter, bis
          nach einer Runde jemand allein führt.
    mark:
      title: Was bedeutet dieses Zeichen?
      text: Fragekarten mit demselben Zeichen gehören zu einem Paket. Mischt sie unter. Am Zeichen sortiert ihr sie später wieder aus.
  making:
    title: Das Spiel selbst basteln
    finishing: Vor dem ersten Spiel
    scale: Drucke alles im Format {paper} und in Originalgröße (100 %). Schalte „An Seite anpassen“ aus.
    cards:
      title: Karten
      long: >-
        Drucke sie beidseitig auf Karton (250–300 g/m²), über die lange Kante gewendet. Prüfe am ersten Bogen gegen das Licht, ob
        beide Seiten passen. Schneide an den Marken auf {width} × {height} mm.
      short: >-
        Drucke sie beidseitig auf Karton (250–300 g/m²), über die kurze Kante gewendet. Prüfe am ersten Bogen gegen das Licht, ob
        beide Seiten passen. Schneide an den Marken auf {width} × {height} mm.
      fold: >-
        Drucke sie einseitig auf festes Papier (120–160 g/m²). Schneide Vorder- und Rückseite zusammen aus, falte an den gestrichelten
        Marken und klebe sie zu. Eine Karte misst {width} × {height} mm.
      fronts: >-
        Drucke sie einseitig auf Normalpapier und schneide sie an den Marken auf {width} × {height} mm. Stecke jede mit einer alten
        Spielkarte in eine Kartenhülle.
      mixed: Das Maß gilt für die Fragekarten; andere Karten weichen ab.
    board:
      title: Spielplan
      tiles:
        one: Drucke den einen Bogen auf Karton und schneide ihn aus.
        many: >-
          Drucke die {n} Bögen einseitig auf Karton. Schneide an den durchgezogenen Linien und klebe der Reihe nach jede Kante
          an die gestrichelte Linie des Nachbarn.
      whole: Eine Druckerei druckt ihn am Stück, {width} × {height} mm.
    pieces:
      title: Figuren
      text: Sie passen auf einen Bogen Karton. Schneide die Streifen aus, falte kleine Zelte und klebe den Boden.
    boxes:
      title: Schachteln
      sheets:
        one: Es geht auch ohne. Schneide die Schachtel aus, falte die gestrichelten Linien und klebe Seite und Boden.
        many: >-
          Es geht auch ohne. Schneide die {n} Kartenschachteln aus, falte die gestrichelten Linien und klebe Seite und
          Boden.
      game: Die Spielschachtel braucht {n} Bögen.

cookbook:
  title: Das Kochbuch
  motto: Die Rezepte aus dem Spiel zum Nachkochen
  contents: Inhalt
  ingredients: Zutaten
  utensil: Utensil
  method: Zubereitung
  notes: Notizen

# Hat der Kameramann einen Namen, ersetzen diese Wörter die obigen. Der Name steht immer im Nominativ und nie als
# Pronomen. Beginnt er mit einem der `articles`, wird dieser im Satz kleingeschrieben.
named:
  articles: der die das ein eine unser unsere mein meine
  cards:
    immunity: >-
      Die Karte rettet dich einmal, wenn {cameraman} dich erwischt. Oder gib sie vor dem Würfeln ab und nimm drei Karten vom
      gesperrten Stapel.
    immunity_on_square: >-
      Die Karte rettet dich einmal, wenn {cameraman} dich erwischt. Oder gib sie auf einem Feld der gesperrten Kategorie ab
      und nimm drei Karten.
  board:
    low_roll: Deine Figur oder {cameraman} zieht.
    six: "{cameraman} zieht, dann nimmst du eine Ereigniskarte."
  pieces:
    title: Figuren und Würfel
  rules:
    story: >-
      Alle haben ein Geheimrezept und einen leeren Einkaufskorb. Flitzt durch Küche und Garten, verdient euch eure Zutaten
      mit richtigen Antworten und passt auf, dass {cameraman} euch nicht erwischt. Wer zuerst vier Zutaten und ein Utensil
      beisammenhat, bittet zu Tisch.
    contents:
      rest: >-
        Dazu kommen der Spielplan, sechs Figuren und {cameraman}. Ihr braucht einen Würfel, notfalls den aus Papier vom
        Figurenbogen.
    setup:
      steps:
        pieces: Alle stellen eine Figur auf den Start oder eine Startmatte. {cameraman} wartet auf der Terrasse.
    glance:
      low: "Du entscheidest: Deine Figur oder {cameraman} zieht genau so weit, wie der Würfel zeigt."
      low_early: Deine Figur oder {cameraman} zieht so weit, wie der Würfel zeigt. Deine Figur darf früher anhalten.
      six: Deine Figur bleibt stehen. {cameraman} zieht sechs Felder, dann nimmst du eine Ereigniskarte.
      hit: "{cameraman} auf einer fremden Figur"
      stuck: >-
        Eine der beiden Figuren musst du ziehen. Nur wenn deine eigene nirgends hinkann, darfst du wählen, ob {cameraman}
        zieht oder du wartest. Gibt es bei einer Sechs keinen Weg über sechs Felder, zieht niemand, und du nimmst trotzdem
        die Ereigniskarte.
    moving:
      start:
        text: >-
          Zähle immer vom Startfeld aus, auch wenn deine Figur auf einer Startmatte wartet. Ein beliebiges Nachbarfeld ist
          dein erster Schritt. Auf dem Start erwischt {cameraman} niemanden. Kein Zug führt auf oder über den Start oder die
          Terrasse.
        free: >-
          Ziehe immer vom Startfeld los, auch wenn deine Figur auf einer Startmatte wartet. Gehe gratis auf ein Nachbarfeld
          und zähle erst von dort. Auf dem Start erwischt {cameraman} niemanden. Kein Zug führt auf oder über den Start oder
          die Terrasse.
      early:
        text: >-
          Auf einem Kategoriefeld oder einer Küchenmaschine darf deine Figur anhalten, auch wenn noch Augen übrig sind, aber
          nie auf ihrem Ausgangsfeld. {cameraman} geht immer die volle Zahl.
    cameraman:
      moves:
        title: Eine Figur für alle
        text: >-
          {cameraman} zieht wie eine Spielfigur und verlässt die Terrasse wie diese den Start, löst aber weder Fragen noch
          Küchenmaschinen aus. Niemand kommt auf das Feld oder daran vorbei, weder drinnen noch draußen. An einer
          Pfeilspitze versperrt {cameraman} also die Tür.
        counting: Der erste Schritt von der Terrasse zählt aber mit.
      hit:
        title: Erwischt!
        text: >-
          {cameraman} darf auf jeder Figur landen, nur nicht auf deiner. Setze die Figur zurück auf den Start und nimm der
          Person eine verdeckte Karte weg, falls sie eine hat. Schließe dabei die Augen, denn die Rückseiten verraten die
          Kategorie.
      block:
        title: Im Weg
        text: >-
          Solange {cameraman} auf einem Feld einer Kategorie steht, ist die ganze Kategorie gesperrt. Auf ihren anderen
          Feldern darfst du anhalten, bekommst aber weder Frage noch Karten. Auch eine Gratiskarte gibt es von diesem Stapel
          nicht.
    chance:
      effects:
        draw: Nimm die oberste Karte eines Stapels, den {cameraman} nicht sperrt.
        terrace: "{cameraman} geht zurück auf die Terrasse."
      shield:
        text: >-
          Landet {cameraman} auf deiner Figur, rettet dich die Karte, und du musst sie abgeben. {cameraman} geht auf die
          Terrasse, deine Figur bleibt stehen, und du verlierst keine Karte.
      key:
        text: >-
          Du darfst die Karte in deinem Zug vor dem Würfeln abgeben. {cameraman} geht auf die Terrasse, und du nimmst drei
          Karten der Kategorie, egal wo du stehst. Eine Frage gibt es nicht.
        on_square: >-
          Du darfst die Karte abgeben, wenn deine Figur auf einem anderen Feld der Kategorie anhält. {cameraman} geht auf
          die Terrasse, und du nimmst drei Karten. Eine Frage gibt es nicht.
    aid:
      immunity: Behalte sie. Sie rettet dich, wenn {cameraman} dich erwischt, oder löst eine Sperre.
    doubts:
      asked:
        staying:
          text: Nein. Ein Feld wirkt nur, wenn deine Figur dort ankommt, also nicht, wenn stattdessen {cameraman} zieht.
