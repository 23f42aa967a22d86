// The words that the gestures view can show, in English and Dutch. The other views are in English.

import { get, view } from "./state.js";

const WORDS = {
  files: ["Files", "Bestanden"],
  gestures: ["Gestures", "Gebaren"],
  command: ["For programmers: the same with curl", "Voor programmeurs: hetzelfde met curl"],
  tryAgain: ["Try again", "Opnieuw proberen"],
  waiting: ["One moment…", "Een ogenblik…"],
  offline: ["The server cannot be reached.", "De server is niet bereikbaar."],
  back: ["The server was out of reach, but is back.", "De server was niet bereikbaar, maar is terug."],
  slow: ["The server took too long to answer.", "De server deed er te lang over."],
  busy: ["The server is busy.", "De server heeft het te druk."],
  broken: ["Something went wrong at the server.", "Er ging iets mis bij de server."],
  forbidden: ["This server only answers signed requests.", "Deze server beantwoordt alleen ondertekende verzoeken."],
  tooLarge: [
    "This is more than the server takes at once. Split it, or use Referee's command line.",
    "Dit is meer dan de server in één keer aanneemt.",
  ],
  refused: ["This link does not hold a match that can be judged.", "Deze link bevat geen geldige wedstrijd."],
  badSet: ["These gestures make no game.", "Met deze gebaren valt niet te spelen. De reden, in het Engels:"],
  overEarlier: [
    "With so few rounds to win, the match was over earlier. Raise the number, or start a new match.",
    "Met zo weinig te winnen rondes was de wedstrijd al eerder voorbij. Verhoog het aantal, of begin opnieuw.",
  ],
  language: ["Language", "Taal"],
  game: ["Gestures", "Gebaren"],
  five: ["with lizard and Spock", "met hagedis en Spock"],
  classic: ["the classic three", "de klassieke drie"],
  own: ["my own", "mijn eigen"],
  ownHelp: [
    "Separated by commas. Each beats the half that follow it.",
    "Gescheiden door komma's. Elk verslaat de helft die erna komt.",
  ],
  against: ["Against", "Tegen"],
  theComputer: ["the computer", "de computer"],
  aPerson: ["someone here", "iemand hier"],
  firstTo: ["First to", "Eerste tot"],
  undo: ["Undo", "Ongedaan maken"],
  newMatch: ["New match", "Nieuwe wedstrijd"],
  you: ["You", "Jij"],
  computer: ["Computer", "Computer"],
  player1: ["Player 1", "Speler 1"],
  player2: ["Player 2", "Speler 2"],
  pick: ["Pick your gesture.", "Kies je gebaar."],
  firstPicks: ["Player 1, pick while player 2 looks away.", "Speler 1, kies terwijl speler 2 wegkijkt."],
  secondPicks: ["Player 1 has picked. Player 2, your turn.", "Speler 1 heeft gekozen. Speler 2, jouw beurt."],
  youWin: ["You win the match.", "Jij wint de wedstrijd."],
  winsTheMatch: ["wins the match.", "wint de wedstrijd."],
  youWinTheRound: ["You win the round.", "Jij wint de ronde."],
  winsTheRound: ["wins the round.", "wint de ronde."],
  beats: ["beats", "verslaat"],
  draw: ["a draw", "gelijkspel"],
  whoBeatsWhom: ["Who beats whom", "Wie verslaat wie"],
  arrows: ["An arrow points from the winner to the loser.", "Een pijl wijst van de winnaar naar de verliezer."],
  someArrows: ["The arrows are those of one gesture.", "De pijlen zijn die van één gebaar."],
  allRules: ["All the rules", "Alle regels"],
};

/** @typedef {keyof typeof WORDS} Word */

export const language = () => (view() === "gestures" && get("lang") === "nl" ? "nl" : "en");

/** @param {Word} name */
export const word = (name) => String(WORDS[name][language() === "nl" ? 1 : 0]);
