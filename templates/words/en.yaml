# Every printed word of an English game. {braces} are filled in.
cards:
  answers: Answers
  roll_again: Roll again
  accept: "or {answers}"
  portal: Portal
  portal_text: Stands in for any card of this category.
  recipe: Secret recipe
  serves: "Serves {serves}"
  also: Also
  chance: Chance
  answer: Answer
  in_cookbook: The method is in the cookbook.
  immunity: >-
    This card saves you once when the cameraman catches you.
    Or spend it before you roll, to take three cards from a pile that he blocks.
  immunity_on_square: >-
    This card saves you once when the cameraman catches you.
    Or stop on a category that he blocks, and spend it to take three cards.
  effects:
    immunity: Immunity
    draw: Free card
    steal: Help yourself
    give: A gift
    tidy: Tidy up
    start: Back to start
    terrace: Cut!
    again: Go again
    skip: Miss a turn
    none: Just for fun

# A pair of `one` and `many` is picked by the number.
decks:
  questions: Question cards
  recipes: Recipes
  ingredients: Ingredient cards
  chance: Chance cards
  discards: Used chance cards
  children: Children’s cards
  pack: Expansion
count: {one: 1 card, many: "{n} cards"}

children:
  pile: For children
  age: From age 7
  setup: >-
    Agree who counts as a child. Shuffle the question cards with a balloon into a pile of their own beside the board, and
    cover it too.
  title: Questions for children
  text: On a child’s turn, the question comes from the pile with the balloon.
  passing: >-
    If it is missed, it passes on only to a child: when an adult is next in line, nobody else gets a go. A question for
    adults passes on to anyone.
  aid: Children draw from the pile with the balloon.

board:
  start: Start
  terrace: Terrace
  machine: Kitchen machine
  motto: Four ingredients, one utensil and a secret recipe
  lie:
    questions: Answers down
    chance: Face down
    discards: Face up
  turn: Your turn
  low_roll: Move your pawn or the cameraman.
  six: Move the cameraman, then draw a chance card.
  on_category: "Category square: answer for three cards."
  on_machine: "Kitchen machine: take someone’s open card."
  stop_early: You may stop early on a category square or a machine.
  pass_round: A missed question goes round the table.
  pass_no: A missed question does not pass on.
  first_step_free: The first step off start is free.
  rounds: {one: "After one round, the most closed cards win.", many: "After {n} rounds, the most closed cards win."}
  tile: "Board, sheet {number} of {count}"
  joining: >-
    Cut along the solid lines. Glue each cut edge onto its neighbour, up to the dashed line and mark to mark.
    Work in number order, and trim the outer edge last.
  single: Cut around the board. It fits on this one sheet.

pieces:
  title: Pawns, cameraman and die
  cameraman: Cameraman
  glue: Glue
  cut: Cut
  fold: Fold
  steps:
    cut: Cut out each strip along its solid outline.
    fold: Crease the three dashed lines, with the pictures facing out.
    glue: Glue one end flap flat onto the other, to make a floor. A small coin inside keeps the piece steady.
  die: No die in the house?
  die_text: Cut out the cross, crease every dashed line, and glue the flaps inside the cube. Close the lid last.

boxes:
  title: "Box: {deck}"
  several: "The {count} cards are shared between {boxes} boxes, one on each sheet."
  steps: >-
    Cut along the solid lines, and score and fold the dashed ones. Glue the long flap inside the far side.
    Fold in the bottom flaps and glue the bottom shut. The lid tucks in.
  holds: {one: Holds 1 card, many: "Holds {n} cards"}
  number: "Box {number} of {count}"
  sheet: "Game box, sheet {number} of {count}"
  game: Game box
  base: Base
  lid: Lid
  contents: In the box
  tray_steps: >-
    Cut along the solid lines, and score and fold the dashed ones. Glue the long flap of each side to the blank face of
    the base, along an edge of the same length. Then glue each corner flap inside the side next to it.
  lid_steps: Make the lid just as you made the base. It is a little larger, and slides over it.

release:
  name: "Release {name}"
  changed: "Release {name}, with later changes"

errata:
  title: Corrections
  lead: To bring your game up to date, make these swaps with the new cards that come with this slip.
  codes: A question card has its code above its answers.
  take_out: Take out
  put_in: Put in
  why: Why
  all: "All {n} cards"
  instead: "“{after}” in place of “{before}”"
  now: "“{after}” is added"
  no_longer: "“{before}” is left out"
  reworded: "Reworded from “{before}”"
  reasons:
    added: New in the game.
    removed: Taken out of the game.
    moved: Moved between cards.
    changed: Corrected.
    picture: A new picture.
    shared: A new look, or a change to something that several cards show.
  fields: {answer: Answer, choices: Choices, accept: Also accepted, note: Note, name: Name,
    text: Wording, title: Heading, category: Category, copies: Number of cards}
  replace: Also replace
  parts: {board: The board, pieces: The pieces, rules: The rulebook, cookbook: The cookbook, boxes: The boxes}
  result: "Your game is then the same as release {name}."
  done_before: If a card to take out is not in your box, your copy was printed or corrected later.

proof:
  title: Questions to proofread
  answer: Answer
  accept: Also accepted
  note: Note
  source: Source
  status: {draft: Draft, review: In review, ready: Ready}
  place: "{file}, line {line}"
  author: Author
  remarks: Remarks

calibration:
  title: Printer test
  front: Front
  back: Back
  print:
    long: Print this file two-sided on plain {paper} paper, flipping on the long edge, at actual size (100%).
    short: Print this file two-sided on plain {paper} paper, flipping on the short edge, at actual size (100%).
  ruler_title: Is the size right?
  ruler: >-
    Lay a real ruler along this one. It must be exactly 100 mm long. If it is not, switch off “Fit to page” or
    any other scaling, and print again before you go on.
  turn: Then turn the sheet over. The two thick lines are for reading through the paper.
  shift_title: Do the backs meet the fronts?
  steps:
    hold: Hold the sheet against a window or a lamp, with this side towards you and this text upright. Two thick lines show through.
    x: On the X scale, find the mark that the upright line runs through. Note its number, with the minus if it has one.
    y: Do the same with the level line and the Y scale.
    give: "Give the two numbers just as they stand, X first:"
  check: >-
    The two ringed marks show the offset in use, {offset}. If the lines run through them, there is nothing to change.
  lost: No line behind the X scale? Then the printer flipped the sheet on its other edge.

rules:
  title: How to play
  players: 3 to 6 players
  age: From age 12
  time: An hour or more
  time_quick: 30 minutes or more
  credits: Credits
  story: >-
    Every cook has a secret dish to make, and an empty shopping basket. Dash around the kitchen and the
    garden, earn your ingredients by answering questions, and stay out of the cameraman’s way. Be the first to hold
    your four ingredients and your utensil, and dinner is served.
  unofficial: This is an unofficial game. It follows the rules of the Danish board game Spise med Price.
  goal:
    title: Your goal
    text: Be the first to collect the five cards on your secret recipe.
    marked: "The five red lines are your shopping list: four ingredients and a utensil."
    category: The category, in brackets, tells you which pile the card is in.
    rest: Amounts and the rest are for cooking the dish, and do not count in the game.
    card: {name: Your dish, ingredient: Ingredient, utensil: Utensil}
  terms:
    closed: {title: Closed card, text: A card that your recipe needs. It lies face down in front of you.}
    open: {title: Open card, text: Any other card that you have won. It lies face up.}
    portal: {title: Portal, text: A joker. It stands in for any card of its own category.}
  contents:
    title: What is in the game
    rest: You also have the board, six pawns and the cameraman. You need one ordinary die, or the paper one that comes with the pawns.
    questions: {one: 1 question, many: "{n} questions"}
    piles: {one: "The ingredient cards make one category:", many: "The ingredient cards make {n} categories:"}
    portals: {one: including 1 portal, many: "including {n} portals"}
    utensils: utensils
  setup:
    title: Setting the table
    steps:
      recipes: >-
        Shuffle the recipes and deal one to each player. Show yours to nobody.
      piles: >-
        Sort the ingredient cards by their backs, portals and all. Shuffle each pile and put it face down on the stall
        that bears its name.
      decks: >-
        Shuffle the chance cards and put them face down on their place. Shuffle the question cards and put them on theirs,
        answers underneath. Cover them with a spare recipe or a napkin, so that nobody can read ahead.
      pieces: Everyone picks a pawn and stands it on start, or on a start mat. The cameraman waits on the terrace.
      first: Agree who goes first. From there, play passes to the left.
    featured: Question cards with a star are shuffled separately, and lie on top of the others.
  glance:
    title: A turn at a glance
    roll: Roll the die
    low: Move your pawn or the cameraman, whichever you like, exactly as far as the die says.
    low_early: Move your pawn or the cameraman as far as the die says. Your pawn may stop early.
    six: Your pawn stays. Move the cameraman six squares, then take a chance card.
    stops: Where did the piece stop?
    category: Your pawn on a category square
    category_text: Answer a question to win three cards.
    machine: Your pawn on a kitchen machine
    machine_text: You may take an open card from someone.
    hit: The cameraman on another’s pawn
    hit_text: It goes to start, and you take a closed card.
    stuck: >-
      You have to move one of the two pieces, unless your pawn has nowhere to go: then you choose between moving the
      cameraman and doing nothing. If you roll a six and he cannot go six squares, leave him be, but take your chance card all the same.
  moving:
    title: Getting about
    steps:
      title: Square by square
      text: >-
        The floor tiles and the stepping stones are the squares. Count from the next one, not the one you stand on. Go
        across a side, never across a corner. Turn as often as you like, but use no square twice in one move, and that
        includes the one you set off from. Your pawn can never stop where another pawn stands.
    start:
      title: Leaving start
      text: >-
        Always count from the start square, even if your pawn waits on a start mat. Step off onto any square next to it, and
        count that as one. The cameraman cannot get you on start. Nobody can walk onto start or the terrace, or across them.
      free: >-
        Always set off from the start square, even if your pawn waits on a start mat. Step onto any square next to it for
        free, and count from there. The cameraman cannot get you on start. Nobody can walk onto start or the terrace, or
        across them.
    passing:
      title: A tight kitchen and a wide path
      text: >-
        A pawn standing in the kitchen is in everyone’s way, so go round it. A pawn standing on the path can be
        overtaken, and its square counts as one of your steps. What matters is where that pawn stands, not where you come from.
    arrows:
      title: In and out
      text: >-
        The arrows are the only way between the kitchen and the path, and they work both ways. Do not count the arrow:
        from the square at one tip to the square at the other is a single step.
    early:
      title: Stopping early
      text: >-
        Your pawn may stop on a category square or a kitchen machine before the roll is used up, though never on the
        square that it set off from. The cameraman always goes the whole way.
  cameraman:
    title: The cameraman
    moves:
      title: He belongs to everyone
      text: >-
        He walks by the same rules as a pawn, and steps off the terrace as a pawn steps off start. Squares do nothing
        for him: he earns no questions and works no machines. No pawn gets onto his square or past him, indoors or out,
        so at the tip of an arrow he shuts that door.
      counting: His first step does count.
    hit:
      title: Caught on camera
      text: >-
        He may end his move on any pawn but your own. Send that pawn back to start, and take one of its owner’s closed
        cards, if they have any. Shut your eyes as you pick, since the backs show the categories.
      immune: An immunity card saves the pawn and its cards.
    block:
      title: Closed for filming
      text: >-
        As long as he stands on one of a category’s squares, that whole category is blocked. You may stop on its other squares,
        but they give no question and no cards, and not even a chance card lets you draw from its pile.
  questions:
    title: Earning cards
    asking:
      title: The question
      text: >-
        Stop your pawn on a category square, and your right-hand neighbour picks up the top question card, cupping a hand
        over the answers on the back. Roll the die, and they read out the question beside that die face, and any choices with it. If the
        card has no question there, roll once more. Afterwards the card goes to the bottom of the pile.
    topics: "Each number has its own topic:"
    single:
      title: Cards with one question
      featured: A card with a star holds a single question.
      pictured: >-
        A picture card has one question. If the picture is on the front, show it at once; if it is on the back, wait for the
        answer.
      text: Do not roll for it.
    answering:
      title: The answer
      text: >-
        Get it right, and the three top cards of that category are yours. Get it wrong, and your left-hand neighbour has
        one try for the same three cards. Nobody else gets a go. If the pile is down to one or two cards, those are
        the prize, and if it is empty, skip the question.
      pass_round: >-
        Get it right, and the three top cards of that category are yours. Get it wrong, and the question goes round the table
        to the left, one try each, until someone wins the cards. The reader gets no go. If the pile is down to one or two
        cards, those are the prize, and if it is empty, skip the question.
      pass_no: >-
        Get it right, and the three top cards of that category are yours. Get it wrong, and they stay on their pile: the question
        is yours alone. If the pile is down to one or two cards, those are the prize, and if it is empty, skip the question.
      last_choice: A missed question stops when only one choice is left, so true or false never passes on.
    example:
      title: For example
      text: >-
        You roll a four and walk to a category square. You roll again, a two, so you hear the second question on the card,
        and you get it wrong. Your left-hand neighbour knows the answer and takes the three cards, and your pawn stays where it is.
      pass_no: >-
        You roll a four and walk to a category square. You roll again, a two, so you hear the second question on the card.
        You get it right and take three cards. Your recipe needs one of them, so that one is closed and the other two are open.
  hand:
    title: Your cards
    closed:
      title: Closed and open
      text: >-
        Keep a card face down in front of you if it is one of the five on your recipe: it is closed. Lay anything else face up,
        spare copies too: it is open. Sort every card this way as soon as you get it, wherever it came from. Cards change
        hands, but none is ever put out of the game.
    portals:
      title: Portals
      text: >-
        A portal fills in for any card that you are missing in the portal’s own category. It is closed for just as long
        as it does that job, so turn it face up when you get the real thing. You may have no more than two closed
        portals. The moment you have fewer, close an open one that can fill a gap, beginning with the one you got first.
      stay: >-
        A portal fills in for any card that you are missing in the portal’s own category. Once closed, it stays closed: if you get
        the real thing, lay that face up, unless the portal has another gap to fill. You may have no more than two closed
        portals. The moment you have fewer, close an open one that can fill a gap, beginning with the one you got first.
    losing:
      title: Losing a closed card
      text: >-
        If you have the same card lying open, close it straight away. If not, close an open portal of that category,
        provided that this does not give you a third closed portal.
    machine:
      title: Kitchen machines
      text: Stop your pawn on a kitchen machine, and you may help yourself to one open card from any other player.
    winning:
      title: Dinner is served!
      text: >-
        You win the instant your closed cards, portals included, make up all five red lines of your recipe.
        It need not be your turn. Show your recipe and take a bow.
      rounds:
        one: >-
          If nobody has won after one round, the player with the most closed cards wins. On a tie, everybody plays on
          until a round ends with one leader.
        many: >-
          If nobody has won after {n} rounds, the player with the most closed cards wins. On a tie, everybody plays on
          until a round ends with one leader. A round is one turn each; keep a tally.
  chance:
    title: Chance cards
    text: >-
      Do what the card says, and put it with the used ones. If it cannot be done, nothing happens. When the pile runs out,
      shuffle the used cards to make a new one; if there are no used cards either, you go without.
    listed: The last page lists them all.
    effects:
      immunity: Keep it face up until you need it. It works once, in either of the two ways below, and then joins the used cards.
      draw: Take the top card of any pile that the cameraman is not blocking.
      steal: You may take an open card from any other player.
      give: Hand one of your open cards to your left-hand neighbour.
      tidy: Slip every one of your open cards under its own pile, in any order.
      start: Put your pawn back on start.
      terrace: Put the cameraman back on the terrace.
      again: You get one more turn.
      skip: Sit out your next turn. Each such card costs a turn of its own.
      none: Do as the card says. It changes nothing in the game.
    shield:
      title: When you are caught
      text: >-
        If the cameraman finishes on your pawn, the card saves you, and you must spend it. He goes off to the terrace, your pawn
        keeps its square, and you lose no closed card.
    key:
      title: When a category is blocked
      text: >-
        You may spend the card on your own turn, before rolling. The cameraman goes off to the terrace, and
        you take three cards from the blocked category. There is no question, and your pawn can be anywhere.
      on_square: >-
        You may spend the card when your pawn stops on another square of that category. The cameraman goes off to the
        terrace, and you take three cards from its pile. There is no question.
  aid:
    text: Leave this page face up on the table as a player aid.
    house: House rules
    portals_stay: A closed portal stays closed.
    immunity_on_square: Immunity lifts a block only on that category’s squares.
    immunity: Keep it face up. It saves you when you are caught, or lifts a block.
    last_choice: A question with only one choice left does not pass on.
  variants:
    title: Other ways to play
    teams:
      title: In teams
      text: >-
        With more than six, or with young and old together, make three to six teams. A team counts as one player, with one pawn,
        one recipe and one set of cards. Talk it over, but give one answer, and take turns at rolling and reading.
    slim:
      title: The slim game
      text: For the youngest cooks. Leave the question cards in their box. Stopping on a category square earns its three cards outright.
    choices:
      title: Choices only
      text: >-
        Use only the questions that come with choices. Do not roll for the question: the reader picks one of those on the
        card, and moves on to the next card if there is none.
      lacking: No question in this edition has choices, so it cannot be played that way.
  doubts:
    title: If in doubt
    asked:
      right:
        title: What counts as right?
        text: >-
          The answer in bold on the back of the card, or any in brackets after it. The reader keeps it secret until
          nobody has a try left, and then reads out the note under it.
      staying:
        title: Can I stay put for another question?
        text: No. A square does something only when your pawn ends a move there, and not on a turn when you move the cameraman.
      looking:
        title: Who may see my closed cards?
        text: Only you. The others can see their backs, though, and may work out which piles you still need.
      useless:
        title: What if I need none of my three cards?
        text: They stay in front of you as open cards, until a kitchen machine or a chance card takes them away.
      thinking:
        title: How long may I think?
        text: About half a minute. Then the reader counts down from five, and silence counts as wrong.
      late:
        title: What if time runs out before anyone wins?
        text: >-
          Finish the round, so that all have had as many turns. The most closed cards win. On a tie, play on until a round
          ends with one leader.
    mark:
      title: What is this mark?
      text: Question cards with the same mark belong to one pack. Shuffle them in with the rest, and use the mark to sort them out again.
  making:
    title: Making the game at home
    finishing: Before your first game
    scale: Print everything on {paper} paper at actual size (100%), with “Fit to page” switched off.
    cards:
      title: Cards
      long: >-
        Print them two-sided on card of 250 to 300 g/m², flipping on the long edge. Try one sheet first, and hold it to the
        light to see that the backs meet the fronts. Cut by the marks on the fronts, to {width} × {height} mm.
      short: >-
        Print them two-sided on card of 250 to 300 g/m², flipping on the short edge. Try one sheet first, and hold it to the
        light to see that the backs meet the fronts. Cut by the marks on the fronts, to {width} × {height} mm.
      fold: >-
        Print them one-sided on paper of 120 to 160 g/m². Cut out each front together with its back, fold the pair at the
        dashed marks, and glue it shut. A finished card is {width} × {height} mm.
      fronts: >-
        Print them one-sided on plain paper, and cut by the marks to {width} × {height} mm. Slip each into a card sleeve,
        with a spare playing card to stiffen it.
      mixed: That is the size of the question cards; other decks differ.
    board:
      title: Board
      tiles:
        one: Print its one sheet on card, and cut it out.
        many: >-
          Print its {n} sheets one-sided on card. Cut along the solid lines, and glue the sheets together in number
          order, each cut edge on its neighbour’s dashed line.
      whole: A copy shop can print it in one piece, {width} × {height} mm.
    pieces:
      title: Pieces
      text: They take one sheet of card. Cut out the strips, fold each into a little tent, and glue its floor.
    boxes:
      title: Boxes
      sheets:
        one: >-
          You can play without it. Cut the box out along the solid lines, fold the dashed ones, and glue the side and the
          bottom.
        many: >-
          You can play without them. Cut the {n} card boxes out along the solid lines, fold the dashed ones, and glue the
          side and the bottom of each.
      game: The game box takes {n} sheets of card.

cookbook:
  title: The cookbook
  motto: Recipes from the game, to cook at home
  contents: Contents
  ingredients: Ingredients
  utensil: Utensil
  method: Method
  notes: Notes

# For an edition whose cameraman has a name, these replace the words above. The name may be a woman's or a dog's, so
# no pronoun stands for it. Within a sentence, a name that begins with one of the `articles` gets a small letter.
named:
  articles: the a an our my your
  cards:
    immunity: >-
      This card saves you once from being caught by {cameraman}. Or spend it before you roll, to take three cards from a
      blocked pile.
    immunity_on_square: >-
      This card saves you once from being caught by {cameraman}. Or stop on a blocked category, and spend it to take three
      cards.
  board:
    low_roll: Move your pawn or {cameraman}.
    six: Move {cameraman}, then draw a chance card.
  pieces:
    title: The pieces and the die
  rules:
    story: >-
      Every cook has a secret dish to make, and an empty shopping basket. Dash around the kitchen and the garden, earn your
      ingredients by answering questions, and watch out for {cameraman}. Be the first to hold your four ingredients and your
      utensil, and dinner is served.
    contents:
      rest: >-
        You also have the board, six pawns and {cameraman}. You need one ordinary die, or the paper one that comes with the
        pawns.
    setup:
      steps:
        pieces: Everyone picks a pawn and stands it on start, or on a start mat. Stand {cameraman} on the terrace.
    glance:
      low: Move your pawn or {cameraman}, whichever you like, exactly as far as the die says.
      low_early: Move your pawn or {cameraman} as far as the die says. Your pawn may stop early.
      six: Your pawn stays. Move {cameraman} six squares, then take a chance card.
      hit: "{cameraman} on another’s pawn"
      stuck: >-
        You have to move one of the two pieces, unless your pawn has nowhere to go: then you choose between moving
        {cameraman} and doing nothing. If you roll a six and there is no way six squares long, move nobody, but take your
        chance card all the same.
    moving:
      start:
        text: >-
          Always count from the start square, even if your pawn waits on a start mat. Step off onto any square next to it,
          and count that as one. {cameraman} cannot get you on start. Nobody can walk onto start or the terrace, or across
          them.
        free: >-
          Always set off from the start square, even if your pawn waits on a start mat. Step onto any square next to it for
          free, and count from there. {cameraman} cannot get you on start. Nobody can walk onto start or the terrace, or
          across them.
      early:
        text: >-
          Your pawn may stop on a category square or a kitchen machine before the roll is used up, though never on the
          square that it set off from. {cameraman} must always go the whole way.
    cameraman:
      moves:
        title: Everyone’s piece
        text: >-
          Move {cameraman} by the same rules as a pawn, and off the terrace as a pawn steps off start. This piece earns no
          questions and works no machines. No pawn gets onto its square or past it, indoors or out, so at the tip of an
          arrow it shuts that door.
        counting: The first step off the terrace does count.
      hit:
        title: Caught!
        text: >-
          {cameraman} may end a move on any pawn but your own. Send that pawn back to start, and take one of its owner’s
          closed cards, if they have any. Shut your eyes as you pick, since the backs show the categories.
      block:
        title: In the way
        text: >-
          With {cameraman} on one of a category’s squares, that whole category is blocked. You may stop on its other
          squares, but they give no question and no cards, and not even a chance card lets you draw from its pile.
    chance:
      effects:
        draw: Take the top card of any pile that is not blocked by {cameraman}.
        terrace: Put {cameraman} back on the terrace.
      shield:
        text: >-
          If you are caught by {cameraman}, the card saves you, and you must spend it. Put {cameraman} on the terrace. Your
          pawn keeps its square, and you lose no closed card.
      key:
        text: >-
          You may spend the card on your own turn, before rolling. Put {cameraman} on the terrace, and take three cards from
          the blocked category. There is no question, and your pawn can be anywhere.
        on_square: >-
          You may spend the card when your pawn stops on another square of that category. Put {cameraman} on the terrace,
          and take three cards from the pile. There is no question.
    aid:
      immunity: Keep it face up. It saves you from {cameraman}, or lifts a block.
    doubts:
      asked:
        staying:
          text: >-
            No. A square does something only when your pawn ends a move there, and not on a turn when you move {cameraman}.
