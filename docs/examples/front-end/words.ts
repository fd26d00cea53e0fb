// The app's own labels, in English and French. Text about the games themselves comes from the package's wording.

import { en } from 'hourglass-jump/locale/en';
import { fr } from 'hourglass-jump/locale/fr';
import { saved } from './saved';

const WORDS = {
  // The first screen and the settings
  headline: ['Choose a game', 'Choisissez un jeu'],
  match: ['Hourglass Jump', 'Hourglass Jump'],
  matchAbout: [
    'Slide along the lines, and capture in chains of jumps.',
    'Glissez le long des lignes, et prenez en rafale.',
  ],
  yote: ['Yoté', 'Yoté'],
  yoteAbout: [
    'From West Africa. One jump can capture two pieces.',
    'Venu d’Afrique de l’Ouest. Un saut peut prendre deux pions.',
  ],
  run: ['Yoté run', 'Parcours de Yoté'],
  runAbout: [
    'Win twelve games in a row, against ever stronger bots.',
    'Gagnez douze parties de suite, contre des robots toujours plus forts.',
  ],
  play: ['Play', 'Jouer'],
  resume: ['Continue', 'Continuer'],
  startRun: ['Start a run', 'Commencer'],
  options: ['Options', 'Options'],
  newMatch: ['New', 'Nouveau'],
  lastMatch: ['Last match', 'Dernier match'],
  menu: ['Menu', 'Menu'],
  backToGame: ['Back to the game', 'Retour à la partie'],
  settings: ['Settings', 'Réglages'],
  language: ['Language', 'Langue'],
  sound: ['Sound', 'Son'],
  coordinates: ['Coordinates on the board', 'Coordonnées sur le plateau'],
  close: ['Close', 'Fermer'],
  yes: ['Yes', 'Oui'],
  no: ['No', 'Non'],

  // Setting up a match
  opponent: ['Opponent', 'Adversaire'],
  bot: ['Bot', 'Robot'],
  friend: ['Friend', 'Ami'],
  online: ['Online', 'En ligne'],
  strength: ['Level', 'Niveau'],
  preset: ['Match', 'Match'],
  more: ['More', 'Plus d’options'],
  badSeed: [
    'The seed must be a whole number of up to 15 digits.',
    'La graine doit être un nombre entier de 15 chiffres au plus.',
  ],
  badLimit: [
    'The move limit must be a whole number from {0} to {1}.',
    'La limite de coups doit être un nombre entier de {0} à {1}.',
  ],
  askErase: [
    'The match in progress will be lost. Start a new one?',
    'Le match en cours sera perdu. En commencer un autre ?',
  ],

  // How to play
  help: ['How to play', 'Comment jouer'],
  slide: ['Slide', 'Déplacement'],
  slideHelp: ['Follow a line to the next empty point.', 'Suivez une ligne jusqu’au point vide voisin.'],
  jump: ['Jump', 'Saut'],
  jumpHelp: ['Leap over a rival piece to capture it.', 'Sautez par-dessus un pion adverse pour le prendre.'],
  chain: ['Chain', 'Rafle'],
  chainHelp: [
    'Jump again with the same piece, in one turn.',
    'Sautez de nouveau avec le même pion, dans le même tour.',
  ],
  neck: ['The neck', 'Le goulot'],
  neckHelp: [
    'This point is the only way between the two halves.',
    'Ce point est le seul passage entre les deux moitiés.',
  ],
  drop: ['Drop', 'Pose'],
  dropHelp: [
    'Put a piece from your hand on any empty square.',
    'Posez un pion de votre main sur une case vide.',
  ],
  step: ['Step', 'Pas'],
  stepHelp: ['Move one square up, down, left or right.', 'Avancez d’une case, sauf en diagonale.'],
  double: ['Double capture', 'Double prise'],
  doubleHelp: [
    'Jump over one piece, and then remove any other.',
    'Sautez un pion, puis retirez-en un autre au choix.',
  ],
  runHelp: [
    'There are twelve levels, each with a stronger rival and a shorter game. A loss or a draw ends the run. Wins counts every level that you have won, and Best is your longest run.',
    'Il y a douze niveaux, avec un rival toujours plus fort et des parties plus courtes. Une défaite ou une nulle termine le parcours. Victoires compte tous les niveaux gagnés, et Record est votre plus long parcours.',
  ],
  controls: ['Controls', 'Commandes'],
  controlsHelp: [
    'Drag a ringed piece, or tap it and then tap a dot. With a keyboard, use the arrow keys and Enter.',
    'Faites glisser un pion entouré, ou touchez-le puis touchez un point. Au clavier, utilisez les flèches et Entrée.',
  ],
  stopHelp: [
    'To end a chain early, press “Stop here”.',
    'Pour finir une rafle plus tôt, appuyez sur « Arrêter ici ».',
  ],

  // The game
  board: ['Board', 'Plateau'],
  red: ['Red', 'Rouge'],
  blue: ['Blue', 'Bleu'],
  you: ['You', 'Vous'],
  easy: ['Easy bot', 'Robot facile'],
  normal: ['Normal bot', 'Robot normal'],
  hard: ['Hard bot', 'Robot difficile'],
  level: ['Level {0}', 'Niveau {0}'],
  levelOf: ['Level {0} of {1}', 'Niveau {0} sur {1}'],
  stats: ['Wins {0} · Best {1}', 'Victoires {0} · Record {1}'],
  won: ['Games won: {0}', 'Parties gagnées : {0}'],
  hand: ['{0} in hand', '{0} en main'],
  captured: ['{0} captured', 'Prises : {0}'],
  stop: ['Stop here', 'Arrêter ici'],
  undo: ['Undo', 'Annuler'],
  redo: ['Redo', 'Rétablir'],
  hint: ['Hint', 'Indice'],
  hintsLeft: ['{0} left', 'encore {0}'],
  noHints: ['none left', 'épuisés'],
  noCoins: [
    'A hint costs {0} coins, and you have run out. A new match gives you {1}.',
    'Un indice coûte {0} pièces, et il vous en manque. Un nouveau match en donne {1}.',
  ],
  resign: ['Resign', 'Abandonner'],
  askResign: ['Resign, and lose?', 'Abandonner, et perdre ?'],
  elsewhere: ['This game went on in another tab.', 'Cette partie a continué dans un autre onglet.'],
  here: ['Play here', 'Jouer ici'],

  // Results
  youWin: ['You win!', 'Victoire !'],
  youLose: ['You lose', 'Défaite'],
  gameWon: ['Game won!', 'Partie gagnée !'],
  gameLost: ['Game lost', 'Partie perdue'],
  sideWins: ['{0} wins!', '{0} gagne !'],
  draw: ['Nobody wins', 'Partie nulle'],
  levelWon: ['Level {0} cleared!', 'Niveau {0} réussi !'],
  runWon: ['Run complete!', 'Parcours réussi !'],
  runOver: ['Run over', 'Fin du parcours'],
  levelsCleared: ['{0} of {1} levels', 'Niveaux : {0} sur {1}'],
  showBoard: ['Show the board', 'Voir le plateau'],
  nextGame: ['Next game', 'Partie suivante'],
  nextLevel: ['Next level', 'Niveau suivant'],
  again: ['Play again', 'Rejouer'],
  rematch: ['Rematch', 'Revanche'],

  // The review
  review: ['Review', 'Analyse'],
  closeReview: ['Close the review', 'Fermer l’analyse'],
  reviewing: [
    'Analysing the game… You can already step through the moves.',
    'Analyse en cours… Vous pouvez déjà parcourir les coups.',
  ],
  reviewFailed: ['The game could not be reviewed.', 'La partie n’a pas pu être analysée.'],
  faultless: ['No mistake was found.', 'Aucune erreur n’a été trouvée.'],
  faults: [
    'Mistakes found: {0}. Each is a dot on the graph, which rises when the side at the bottom is ahead.',
    'Erreurs trouvées : {0}. Ce sont les points de la courbe, qui monte quand le camp du bas mène.',
  ],
  moveOf: ['Move {0} of {1}', 'Coup {0} sur {1}'],
  played: ['Played', 'Joué'],
  better: ['Suggested', 'Suggéré'],
  removal: ['Removal', 'Retrait'],
  graph: ['Move', 'Coup'],
  back: ['Previous move', 'Coup précédent'],
  forward: ['Next move', 'Coup suivant'],
  nextFault: ['Next mistake', 'Erreur suivante'],
  shortcuts: ['← → moves · ↑ ↓ mistakes · Esc to close', '← → coups · ↑ ↓ erreurs · Échap pour fermer'],

  // Online play
  noOnline: [
    'Online play needs the game server. To start it, clone the project and run “npm install”, then “npm run example”.',
    'Le jeu en ligne a besoin du serveur. Pour le lancer, clonez le projet et exécutez « npm install », puis « npm run example ».',
  ],
  docs: ['Read the documentation', 'Lire la documentation'],
  noServer: ['The server did not open a match. Try again.', 'Le serveur n’a pas ouvert de match. Réessayez.'],
  invite: ['Send this link to the other player', 'Envoyez ce lien à l’autre joueur'],
  ownLink: [
    'That was your own invitation. Send it to the other player',
    'C’était votre propre invitation. Envoyez-la à l’autre joueur',
  ],
  copy: ['Copy the link', 'Copier le lien'],
  copied: ['Copied', 'Copié'],
  share: ['Share', 'Partager'],
  hostOnly: [
    'No match is open at this address. Ask for the invitation link.',
    'Aucun match à cette adresse. Demandez le lien d’invitation.',
  ],
  badLink: ['This link is not whole. Ask for it again.', 'Ce lien est incomplet. Redemandez-le.'],
  closed: [
    'This match is closed. It was called off, lay idle for a day, or went on too long.',
    'Ce match est fermé. Il a été annulé, est resté inactif un jour, ou a trop duré.',
  ],
  yourTurn: ['Your turn', 'À vous'],
  invited: ['Invited', 'Invité'],
  connected: ['Connected', 'Connecté'],
  disconnected: ['Not connected', 'Déconnecté'],
  away: ['Away, {0} s', 'Absent, {0} s'],
  askLeave: [
    'The online match goes on, and you will lose it if you stay away. Leave it?',
    'Le match en ligne continue, et vous le perdrez si vous ne revenez pas. Le quitter ?',
  ],
  askCallOff: ['Call off your online match?', 'Annuler votre match en ligne ?'],
  matchWaiting: ['Your online match has not begun.', 'Votre match en ligne n’a pas commencé.'],
  friendArrived: ['Your friend has arrived.', 'Votre ami est arrivé.'],
  matchRunning: ['Your online match is under way.', 'Votre match en ligne est en cours.'],
  matchEnded: ['Your online match has ended.', 'Votre match en ligne est terminé.'],
  rematchOffered: ['Your friend offers a rematch.', 'Votre ami propose une revanche.'],
  backOnline: ['Go to the match', 'Voir le match'],
};

export type Word = keyof typeof WORDS;

export const wording = (): typeof en => (saved.language === 'fr' ? fr : en);

/** Returns a label in the current language, with `{0}`, `{1}` and so on replaced by `values`. */
export function say(key: Word, ...values: unknown[]): string {
  return WORDS[key][wording() === fr ? 1 : 0].replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}

export function botName(level: 'easy' | 'normal' | 'hard' | number): string {
  return typeof level === 'number' ? say('level', level) : say(level);
}

export function translatePage(): void {
  document.documentElement.lang = saved.language;
  for (const element of document.querySelectorAll<HTMLElement>('[data-word], [data-label]')) {
    const { word, label } = element.dataset;
    if (word) element.textContent = say(word as Word);
    else element.ariaLabel = say(label as Word);
    if (element.matches('.icon')) element.title = say(label as Word);
  }
}
