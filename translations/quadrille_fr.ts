<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>AnalysisPrompts</name>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>The coach is reading the game…</source>
        <translation>L’entraîneur étudie la partie…</translation>
    </message>
    <message>
        <source>Step through the moves, or click the graph.</source>
        <translation>Avancez coup par coup, ou cliquez sur la courbe.</translation>
    </message>
    <message>
        <source>Click a moment to see it on the board.</source>
        <translation>Cliquez sur un moment pour le voir sur le plateau.</translation>
    </message>
    <message>
        <source>%1: best</source>
        <translation>%1&#xa0;: meilleur coup</translation>
    </message>
    <message>
        <source>%1: good</source>
        <translation>%1&#xa0;: bon coup</translation>
    </message>
    <message>
        <source>%1: inaccuracy</source>
        <translation>%1&#xa0;: imprécision</translation>
    </message>
    <message>
        <source>%1: mistake</source>
        <translation>%1&#xa0;: erreur</translation>
    </message>
    <message>
        <source>%1: blunder</source>
        <translation>%1&#xa0;: grosse erreur</translation>
    </message>
    <message>
        <source>%1: too late</source>
        <translation>%1&#xa0;: trop tard</translation>
    </message>
    <message>
        <source>End of the game</source>
        <translation>Fin de la partie</translation>
    </message>
    <message>
        <source>Go back to any move, and click the board to try another.</source>
        <translation>Revenez à n’importe quel coup, et cliquez sur le plateau pour en essayer un autre.</translation>
    </message>
    <message>
        <source>End of the line</source>
        <translation>Fin de la variante</translation>
    </message>
    <message>
        <source>Click the board to try a move.</source>
        <translation>Cliquez sur le plateau pour essayer un coup.</translation>
    </message>
    <message>
        <source>To play: %1</source>
        <translation>À jouer&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Application</name>
    <message>
        <source>%1 could not be opened. %2</source>
        <translation>Impossible d’ouvrir %1. %2</translation>
    </message>
    <message>
        <source>The game could not be saved to %1. %2</source>
        <translation>Impossible d’enregistrer la partie dans %1. %2</translation>
    </message>
</context>
<context>
    <name>Challenges</name>
    <message>
        <source>Silver medal: win without help.</source>
        <translation>Gagnez sans aide pour une médaille d’argent.</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Adversaires</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>An opponent to beat: %1</source>
        <translation>Un adversaire à battre&#xa0;: %1</translation>
    </message>
    <message>
        <source>A lesson of one minute: %1</source>
        <translation>Une leçon d’une minute&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Copied. Paste it into any chat.</source>
        <translation>C’est copié. Collez-le dans un message.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sans fin</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>Warming up</source>
        <translation>Échauffement</translation>
    </message>
    <message>
        <source>Sharp eyes</source>
        <translation>L’œil vif</translation>
    </message>
    <message>
        <source>Thinking ahead</source>
        <translation>Un coup d’avance</translation>
    </message>
    <message>
        <source>Tough nuts</source>
        <translation>Casse-tête</translation>
    </message>
    <message>
        <source>Master strokes</source>
        <translation>Coups de maître</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1&#xa0;: %2 sur %3</translation>
    </message>
    <message>
        <source>All lessons done!</source>
        <translation>Leçons terminées&#xa0;!</translation>
    </message>
    <message>
        <source>Pack finished!</source>
        <translation>Série terminée&#xa0;!</translation>
    </message>
    <message>
        <source>The challenge of %1</source>
        <translation>Défi du %1</translation>
    </message>
    <message>
        <source>Quadrille, %1, the challenge of %2: %3</source>
        <translation>Quadrille, %1, défi du %2&#xa0;: %3</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s) out of %1</source>
        <translation>
            <numerusform>%n étoile sur %1</numerusform>
            <numerusform>%n étoiles sur %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Silver medal: win without help. Against %1, a draw will do.</source>
        <translation>Gagnez sans aide pour une médaille d’argent (contre %1, un nul suffit).</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>It wins by force in %1.</source>
        <translation>Ce coup gagne en %1, quoi que fasse l’adversaire.</translation>
    </message>
    <message>
        <source>The game is lost against best play; this lasts longest.</source>
        <translation>Si l’adversaire joue bien, la partie est perdue&#xa0;; ce coup résiste le plus longtemps.</translation>
    </message>
    <message>
        <source>It makes two threats at once.</source>
        <translation>Ce coup crée deux menaces à la fois.</translation>
    </message>
    <message>
        <source>%1 would have won at once.</source>
        <translation>%1 gagnait tout de suite.</translation>
    </message>
    <message>
        <source>There was a forced win in %1, starting with %2.</source>
        <translation>On pouvait gagner en %1, en commençant par %2.</translation>
    </message>
    <message>
        <source>It lets the opponent win at once. %1 was better.</source>
        <translation>Ce coup laisse l’adversaire gagner aussitôt. %1 valait mieux.</translation>
    </message>
    <message>
        <source>It allows a forced win in %1. %2 was better.</source>
        <translation>Ce coup laisse l’adversaire gagner en %1. %2 valait mieux.</translation>
    </message>
    <message>
        <source>It still wins, but %1 was quicker.</source>
        <translation>Ce coup gagne encore, mais %1 était plus rapide.</translation>
    </message>
    <message>
        <source>The game was already lost, but %1 lasted longer.</source>
        <translation>La partie était déjà perdue, mais %1 résistait plus longtemps.</translation>
    </message>
    <message>
        <source>one move</source>
        <translation>un coup</translation>
    </message>
    <message>
        <source>two moves</source>
        <translation>deux coups</translation>
    </message>
    <message>
        <source>three moves</source>
        <translation>trois coups</translation>
    </message>
    <message>
        <source>four moves</source>
        <translation>quatre coups</translation>
    </message>
    <message>
        <source>five moves</source>
        <translation>cinq coups</translation>
    </message>
    <message>
        <source>six moves</source>
        <translation>six coups</translation>
    </message>
    <message>
        <source>It should win: the coach finds no defence.</source>
        <translation>Ce coup devrait gagner&#xa0;: l’entraîneur ne voit aucune défense.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>It answered &quot;%1&quot;.</source>
        <translation>Il a répondu «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It gave no move within %1 ms.</source>
        <translation>Il n’a pas joué dans le délai de %1 ms.</translation>
    </message>
    <message>
        <source>%1 could not be started as a program.</source>
        <translation>Impossible de lancer %1 comme un programme.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 n’existe pas.</translation>
    </message>
    <message>
        <source>It wrote more than %1 MB in one move.</source>
        <translation>Il a écrit plus de %1 Mo pendant un seul coup.</translation>
    </message>
    <message>
        <source>It crashed.</source>
        <translation>Il a planté.</translation>
    </message>
    <message>
        <source>It stopped running, with the exit status %1.</source>
        <translation>Il s’est arrêté, avec le code de sortie %1.</translation>
    </message>
    <message>
        <source>Someone else&apos;s program. It forfeits if it hangs, crashes or breaks the rules.</source>
        <translation>Le programme de quelqu’un d’autre. Il perd par forfait s’il se bloque, plante ou enfreint les règles.</translation>
    </message>
</context>
<context>
    <name>Exercises</name>
    <message>
        <source>That ends the game, and not in your favour.</source>
        <translation>Ce coup finit la partie, et pas en votre faveur.</translation>
    </message>
    <message>
        <source>The opponent answers %1, and wins in %2.</source>
        <translation>L’adversaire répond %1 et gagne en %2.</translation>
    </message>
    <message>
        <source>The opponent answers %1, and the coach finds no forced win.</source>
        <translation>L’adversaire répond %1, et l’entraîneur ne voit plus de gain assuré.</translation>
    </message>
    <message>
        <source>The opponent answers %1. There is a better move.</source>
        <translation>L’adversaire répond %1. Il y a mieux à jouer.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Exact</translation>
    </message>
    <message>
        <source>That wins, though there was a quicker way.</source>
        <translation>C’est gagné, mais il y avait plus rapide.</translation>
    </message>
    <message>
        <source>That wins the game.</source>
        <translation>Ce coup gagne la partie.</translation>
    </message>
    <message>
        <source>The opponent replies %1. Now win in %2.</source>
        <translation>L’adversaire répond %1. Gagnez maintenant en %2.</translation>
    </message>
    <message>
        <source>It wins, more slowly</source>
        <translation>Gagnant, mais plus long</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The disk is full.</source>
        <translation>Le disque est plein.</translation>
    </message>
    <message>
        <source>The system says: %1.</source>
        <translation>Le système indique&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>C’est un dossier.</translation>
    </message>
    <message>
        <source>Its folder cannot be created: the disk may be read-only or full.</source>
        <translation>Impossible de créer son dossier&#xa0;: le disque est peut-être plein ou en lecture seule.</translation>
    </message>
    <message>
        <source>Its folder is read-only.</source>
        <translation>Son dossier est en lecture seule.</translation>
    </message>
    <message>
        <source>%1 The file is kept as %2.</source>
        <translation>%1 Le fichier est conservé sous le nom %2.</translation>
    </message>
    <message>
        <source>%1 The file %2 is left as it is, so nothing will be saved there.</source>
        <translation>%1 Le fichier %2 est laissé tel quel&#xa0;: rien n’y sera enregistré.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Le fichier est endommagé.</translation>
    </message>
    <message>
        <source>The file was saved by a newer Quadrille.</source>
        <translation>Le fichier vient d’un Quadrille plus récent.</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <translation>Il dépasse %1 Mio.</translation>
    </message>
    <message>
        <source>It holds more than %1 games.</source>
        <translation>Il contient plus de %1 parties.</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>Dans %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 MiB.</source>
        <translation>Décompressé, il dépasse %1 Mio.</translation>
    </message>
    <message>
        <source>This Quadrille was built without libzip: unpack the zip first.</source>
        <translation>Ce Quadrille a été compilé sans libzip&#xa0;: décompressez d’abord le zip.</translation>
    </message>
    <message>
        <source>The zip is damaged.</source>
        <translation>Le zip est abîmé.</translation>
    </message>
    <message>
        <source>It is not %1 text.</source>
        <translation>Ce n’est pas du texte en %1.</translation>
    </message>
    <message>
        <source>Its comments are not %1 text.</source>
        <translation>Ses commentaires ne sont pas en %1.</translation>
    </message>
    <message>
        <source>%1 What does not fit is shown as �.</source>
        <translation>%1 Les caractères illisibles sont remplacés par �.</translation>
    </message>
    <message>
        <source>Quadrille cannot undo its kind of compression: unpack the zip first.</source>
        <translation>Quadrille ne connaît pas ce type de compression&#xa0;: décompressez d’abord le zip.</translation>
    </message>
    <message>
        <source>It needs a password: unpack the zip first.</source>
        <translation>Il faut un mot de passe&#xa0;: décompressez d’abord le zip.</translation>
    </message>
    <message>
        <source>Nothing can be written there: the disk may be read-only or full.</source>
        <translation>Impossible d’écrire à cet endroit&#xa0;: le disque est peut-être plein ou en lecture seule.</translation>
    </message>
    <message>
        <source>The encoding %1 is not known.</source>
        <translation>L’encodage %1 est inconnu.</translation>
    </message>
    <message>
        <source>Another window is writing it.</source>
        <translation>Une autre fenêtre est en train de l’enregistrer.</translation>
    </message>
    <message>
        <source>It is packed too: unpack the zip first.</source>
        <translation>Ce fichier est lui-même compressé&#xa0;: décompressez d’abord le zip.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>It is not your turn.</source>
        <translation>Ce n’est pas à vous de jouer.</translation>
    </message>
    <message>
        <source>It played the illegal move &quot;%1&quot;. %2</source>
        <translation>Il a joué le coup illégal «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>One moment: it is your opponent&apos;s turn.</source>
        <translation>Un instant&#xa0;: c’est à votre adversaire de jouer.</translation>
    </message>
</context>
<context>
    <name>Handicap</name>
    <message>
        <source>Hints for %1 alone</source>
        <translation>Des conseils pour %1 seulement</translation>
    </message>
</context>
<context>
    <name>ImportExport</name>
    <message>
        <source>The text</source>
        <translation>Le texte</translation>
    </message>
    <message>
        <source>Save As keeps everything.</source>
        <translation>«&#xa0;Enregistrer sous&#xa0;» garde tout.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>The first capture</source>
        <translation>La première capture</translation>
    </message>
    <message>
        <source>Two black stones stand next to one of yours. Close the bracket on their far side.</source>
        <translation>Deux pierres noires touchent l’une des vôtres. Prenez-les en tenaille, par l’autre bout.</translation>
    </message>
    <message>
        <source>Exactly two stones are captured at a time. Five pairs win the game.</source>
        <translation>On capture toujours deux pierres à la fois. Cinq paires gagnent la partie.</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Cinq à la suite</translation>
    </message>
    <message>
        <source>A row may run across, down or diagonally. Find the point that makes five.</source>
        <translation>On peut aligner dans tous les sens, même en diagonale. Trouvez le coup qui fait cinq.</translation>
    </message>
    <message>
        <source>That is the other way to win. Rows with a gap are the easiest to overlook.</source>
        <translation>C’est l’autre façon de gagner. Les alignements à trou sont les plus discrets.</translation>
    </message>
    <message>
        <source>Shield your pair</source>
        <translation>Protégez votre paire</translation>
    </message>
    <message>
        <source>Black is about to capture your pair. Take the point that it needs.</source>
        <translation>Les Noirs vont capturer votre paire. Occupez le point dont ils ont besoin.</translation>
    </message>
    <message>
        <source>Three in a row cannot be captured. Stones a point apart are safer than a pair.</source>
        <translation>Trois pierres alignées sont imprenables. Deux pierres espacées sont plus sûres qu’une paire.</translation>
    </message>
    <message>
        <source>The open three</source>
        <translation>Le trois ouvert</translation>
    </message>
    <message>
        <source>Black has three in a row, with both ends open. Block it now: a four would be too late.</source>
        <translation>Les Noirs alignent trois pierres, libres aux deux bouts. Bloquez-les&#xa0;: à quatre, il sera trop tard.</translation>
    </message>
    <message>
        <source>An open four has two winning points, so answer every open three at once.</source>
        <translation>Un quatre ouvert a deux points gagnants&#xa0;: répondez aussitôt à tout trois ouvert.</translation>
    </message>
    <message>
        <source>Break a four</source>
        <translation>Brisez un quatre</translation>
    </message>
    <message>
        <source>This four is open at both ends, so no block helps. But one of its stones is in a pair.</source>
        <translation>Ce quatre est ouvert aux deux bouts&#xa0;: inutile de bloquer. Mais une de ses pierres forme une paire.</translation>
    </message>
    <message>
        <source>A capture can undo a row that no stone could block.</source>
        <translation>Une capture peut défaire un alignement qu’aucune pierre ne bloquerait.</translation>
    </message>
    <message>
        <source>The double threat</source>
        <translation>La double menace</translation>
    </message>
    <message>
        <source>Worth a try</source>
        <translation>Bien tenté</translation>
    </message>
    <message>
        <source>Now make five.</source>
        <translation>Il ne reste qu’à en aligner cinq.</translation>
    </message>
    <message>
        <source>One end of your four is still open.</source>
        <translation>Un bout de votre ligne de quatre est encore libre.</translation>
    </message>
    <message>
        <source>Play right against one end of your open three.</source>
        <translation>Jouez tout contre un bout de votre ligne de trois.</translation>
    </message>
    <message>
        <source>Play where your two lines cross.</source>
        <translation>Jouez là où vos deux lignes se croisent.</translation>
    </message>
    <message>
        <source>Look along the diagonal: one point is missing in the middle.</source>
        <translation>Regardez la diagonale&#xa0;: il reste un trou au milieu.</translation>
    </message>
    <message>
        <source>Five in a row win. Rows with a gap are the easiest to overlook.</source>
        <translation>Cinq à la suite, c’est gagné. Les lignes à trou sont celles qu’on voit le moins.</translation>
    </message>
    <message>
        <source>Stop a four</source>
        <translation>Bloquer quatre</translation>
    </message>
    <message>
        <source>Your opponent has four in a row. Block the fifth.</source>
        <translation>Votre adversaire en a aligné quatre. Empêchez le cinquième.</translation>
    </message>
    <message>
        <source>One end of the four is blocked already. Take the other.</source>
        <translation>Un bout de la ligne est déjà bloqué. Prenez l’autre.</translation>
    </message>
    <message>
        <source>Another four, and this one has a gap. Stop it.</source>
        <translation>Encore quatre, avec un trou cette fois. Bloquez-les.</translation>
    </message>
    <message>
        <source>Look down the column that your opponent has just played in.</source>
        <translation>Regardez la colonne où votre adversaire vient de jouer.</translation>
    </message>
    <message>
        <source>Before each move, look along the lines through your opponent&apos;s last one.</source>
        <translation>Avant de jouer, regardez les lignes qui passent par le dernier coup adverse.</translation>
    </message>
    <message>
        <source>The open four</source>
        <translation>Le quatre ouvert</translation>
    </message>
    <message>
        <source>Make four in a row, with both ends open.</source>
        <translation>Alignez-en quatre, avec les deux bouts libres.</translation>
    </message>
    <message>
        <source>An open four cannot be stopped: only one end can be blocked.</source>
        <translation>Un quatre ouvert est imparable&#xa0;: on ne peut bloquer qu’un bout.</translation>
    </message>
    <message>
        <source>Your opponent has three in a row, with both ends open. Block it now.</source>
        <translation>Votre adversaire en a aligné trois, et les deux bouts sont libres. Bloquez tout de suite.</translation>
    </message>
    <message>
        <source>Play right against one end of the three.</source>
        <translation>Jouez tout contre un bout de la ligne de trois.</translation>
    </message>
    <message>
        <source>A three with a gap is just as dangerous. Block this one.</source>
        <translation>Une ligne de trois avec un trou est tout aussi dangereuse. Bloquez celle-ci.</translation>
    </message>
    <message>
        <source>Make two open threes with one move.</source>
        <translation>Créez deux lignes de trois d’un coup.</translation>
    </message>
    <message>
        <source>Only one is blocked. Turn the other into a four with both ends open.</source>
        <translation>Une seule est bloquée. Faites de l’autre une ligne de quatre aux deux bouts libres.</translation>
    </message>
    <message>
        <source>Only one threat can be answered. That is how most games are won.</source>
        <translation>On ne peut parer qu’une menace à la fois. La plupart des parties se gagnent ainsi.</translation>
    </message>
    <message>
        <source>Four and three</source>
        <translation>Quatre et trois</translation>
    </message>
    <message>
        <source>Make a four and an open three with one move.</source>
        <translation>Créez d’un seul coup une ligne de quatre et une ligne de trois ouverte.</translation>
    </message>
    <message>
        <source>The four had to be blocked. Now use your three.</source>
        <translation>Il fallait bloquer les quatre. Servez-vous maintenant de votre ligne de trois.</translation>
    </message>
    <message>
        <source>A four forces the reply, so even a blocked three is worth keeping.</source>
        <translation>Quatre alignés forcent la réponse&#xa0;: même une ligne de trois bloquée peut servir.</translation>
    </message>
    <message>
        <source>Ships lie across or down: fire above, below, left or right of the cross.</source>
        <translation>Les navires ne sont pas en diagonale&#xa0;: tirez au-dessus, en dessous, à gauche ou à droite de la croix.</translation>
    </message>
    <message>
        <source>Stay in line with the two crosses.</source>
        <translation>Restez dans l’alignement des deux croix.</translation>
    </message>
    <message>
        <source>Follow up a hit</source>
        <translation>Après un touché</translation>
    </message>
    <message>
        <source>The cross is a hit. Fire right beside it, to find the rest of the ship.</source>
        <translation>La croix, c’est un navire touché. Tirez juste à côté pour trouver la suite.</translation>
    </message>
    <message>
        <source>Two hits show how the ship lies. Fire at one end of them.</source>
        <translation>Deux croix donnent le sens du navire. Tirez à l’un des deux bouts.</translation>
    </message>
    <message>
        <source>Sunk! Always finish a wounded ship before you look for another.</source>
        <translation>Coulé&#xa0;! Finissez toujours un navire touché avant d’en chercher un autre.</translation>
    </message>
    <message>
        <source>Ships keep apart</source>
        <translation>Chacun ses distances</translation>
    </message>
    <message>
        <source>Ships never touch, so the shaded water is empty. Where is the rest of the wounded ship?</source>
        <translation>Les navires ne se touchent pas, donc l’eau grisée est vide. Où est le reste du navire touché&#xa0;?</translation>
    </message>
    <message>
        <source>Only one cell beside the cross is not shaded.</source>
        <translation>Une seule case voisine de la croix n’est pas grisée.</translation>
    </message>
    <message>
        <source>Now sink it.</source>
        <translation>Il ne reste qu’à le couler.</translation>
    </message>
    <message>
        <source>Each wreck clears the water round it. Never spend a shot there.</source>
        <translation>Autour d’une épave, l’eau est vide. N’y gaspillez aucun tir.</translation>
    </message>
    <message>
        <source>Start in open water</source>
        <translation>Commencer au large</translation>
    </message>
    <message>
        <source>A ship of four cells hides here. Fire where it has the most ways to lie.</source>
        <translation>Un navire de quatre cases se cache ici. Tirez là où il a le plus de façons de se placer.</translation>
    </message>
    <message>
        <source>Near the edge, it has few ways to lie. Try the middle.</source>
        <translation>Près du bord, il a peu de façons de se placer. Essayez le milieu.</translation>
    </message>
    <message>
        <source>Hit or miss, that was good aim: it has eight ways to cover the centre, and two to cover a corner.</source>
        <translation>Touché ou non, c’était bien visé&#xa0;: il a huit façons de couvrir le centre, et deux de couvrir un coin.</translation>
    </message>
    <message>
        <source>Where does it fit?</source>
        <translation>Où peut-il se cacher&#xa0;?</translation>
    </message>
    <message>
        <source>A ship of four cells fits in only one gap. Fire where it is sure to be.</source>
        <translation>Un navire de quatre cases ne tient plus qu’à un endroit. Tirez là où il est à coup sûr.</translation>
    </message>
    <message>
        <source>Find four free cells or more in a line, and fire in the middle of them.</source>
        <translation>Cherchez au moins quatre cases libres à la suite, et tirez au milieu.</translation>
    </message>
    <message>
        <source>Look at the ships that are left, and skip the gaps that are too small for them.</source>
        <translation>Regardez les navires qui restent, et ignorez les espaces trop petits pour eux.</translation>
    </message>
    <message>
        <source>Every other cell</source>
        <translation>Une case sur deux</translation>
    </message>
    <message>
        <source>A ship of two cells cannot slip through this pattern. Carry it on.</source>
        <translation>Un navire de deux cases ne peut pas passer entre ces mailles. Continuez le motif.</translation>
    </message>
    <message>
        <source>Fire at the cells of one colour of a draughtboard, like the dots so far.</source>
        <translation>Tirez sur les cases d’une seule couleur d’un damier, comme les points déjà posés.</translation>
    </message>
    <message>
        <source>That finds every ship, with half the shots.</source>
        <translation>Ainsi, on trouve tous les navires avec moitié moins de tirs.</translation>
    </message>
    <message>
        <source>Find two black stones in line with one of yours, and play beyond them.</source>
        <translation>Cherchez deux pierres noires alignées avec l’une des vôtres, et jouez juste derrière.</translation>
    </message>
    <message>
        <source>Black has made another pair, on a diagonal. Take it too.</source>
        <translation>Les Noirs ont formé une autre paire, en diagonale. Prenez-la aussi.</translation>
    </message>
    <message>
        <source>Black stands at one end of your pair. Play at the other end.</source>
        <translation>Une pierre noire touche un bout de votre paire. Jouez à l’autre bout.</translation>
    </message>
    <message>
        <source>Black had to block your own four. Now stop that row from coming back.</source>
        <translation>Les Noirs ont dû bloquer vos quatre pierres. Empêchez maintenant leur ligne de se reformer.</translation>
    </message>
    <message>
        <source>Take the point that your capture has freed in Black&apos;s row.</source>
        <translation>Prenez le point que votre capture a libéré dans la ligne noire.</translation>
    </message>
    <message>
        <source>Fill the gap in the row that is not blocked.</source>
        <translation>Comblez le trou de la ligne qui n’est pas bloquée.</translation>
    </message>
    <message>
        <source>Nine grids in one</source>
        <translation>Neuf grilles en une</translation>
    </message>
    <message>
        <source>You must play in the lit grid. Your square sends your opponent to the grid in the same place: send them to the top right.</source>
        <translation>Jouez dans la grille éclairée. Votre case envoie l’adversaire dans la grille qui occupe la même place&#xa0;: envoyez-le en haut à droite.</translation>
    </message>
    <message>
        <source>Take the top right square of the lit grid.</source>
        <translation>Prenez la case en haut à droite de la grille éclairée.</translation>
    </message>
    <message>
        <source>Your opponent took a top left square, which sends you back. Make three in a row, and this grid is yours.</source>
        <translation>L’adversaire a pris une case en haut à gauche, ce qui vous y renvoie. Alignez trois croix, et cette grille est à vous.</translation>
    </message>
    <message>
        <source>Fill the gap between your two crosses.</source>
        <translation>Comblez le trou entre vos deux croix.</translation>
    </message>
    <message>
        <source>A middle square sends you to the middle grid. Win it too.</source>
        <translation>Une case du centre vous envoie dans la grille du centre. Gagnez-la aussi.</translation>
    </message>
    <message>
        <source>Finish your diagonal in the middle grid.</source>
        <translation>Complétez votre diagonale dans la grille du centre.</translation>
    </message>
    <message>
        <source>You are sent to a closed grid, so you may play anywhere. Three grids in a row win the game!</source>
        <translation>On vous envoie dans une grille fermée&#xa0;: jouez où vous voulez. Trois grilles alignées gagnent la partie&#xa0;!</translation>
    </message>
    <message>
        <source>You need the bottom right grid.</source>
        <translation>Il vous faut la grille en bas à droite.</translation>
    </message>
    <message>
        <source>Before each move, look where it sends your opponent.</source>
        <translation>Avant chaque coup, regardez où il envoie l’adversaire.</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Novice</source>
        <translation>Novice</translation>
    </message>
    <message>
        <source>Has just learnt the rules. A straight line is often enough.</source>
        <translation>Découvre le jeu. Une simple ligne droite suffit souvent.</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Pupil</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Sees most plain threats, but can miss a line with a gap.</source>
        <translation>Voit les menaces simples, moins bien les lignes à trou.</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <translation>Apprenti</translation>
    </message>
    <message>
        <source>Stops one threat at a time. Make two at once.</source>
        <translation>Ne pare qu’une menace à la fois&#xa0;: créez-en deux&#xa0;!</translation>
    </message>
    <message>
        <source>Amateur</source>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Attacks gladly, and punishes a careless move.</source>
        <translation>Aime attaquer, et profite de la moindre étourderie.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Habituée</translation>
    </message>
    <message>
        <source>Knows the usual traps, and sets a few.</source>
        <translation>Connaît les pièges classiques, et sait en tendre.</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Joueur de club</translation>
    </message>
    <message>
        <source>Plays soundly. You will need a plan.</source>
        <translation>Joue solide. Il vous faudra un plan.</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Vétéran</translation>
    </message>
    <message>
        <source>Gives nothing away, and waits for your mistake.</source>
        <translation>Ne fait aucun cadeau, et guette votre erreur.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Strings threats together, and rarely lets go.</source>
        <translation>Enchaîne les menaces, et lâche rarement prise.</translation>
    </message>
    <message>
        <source>Challenger</source>
        <translation>Challenger</translation>
    </message>
    <message>
        <source>Sees your combinations coming from far off.</source>
        <translation>Voit venir vos combinaisons de très loin.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Championne</translation>
    </message>
    <message>
        <source>Turns one slow move of yours into a win.</source>
        <translation>Un seul coup trop lent, et elle l’emporte.</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maître</translation>
    </message>
    <message>
        <source>Quadrille at full strength. A single win is a feat.</source>
        <translation>Quadrille à pleine force. Le battre est un exploit.</translation>
    </message>
    <message>
        <source>Blocks most of your lines, but forgets one now and then.</source>
        <translation>Bloque la plupart de vos lignes, mais en oublie parfois.</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Games added: %1. Already there: %2. Unreadable, and left out: %3. The first fault: %4</source>
        <translation>Parties ajoutées&#xa0;: %1. Déjà présentes&#xa0;: %2. Illisibles, donc écartées&#xa0;: %3. Première erreur&#xa0;: %4</translation>
    </message>
    <message>
        <source>Games added: %1. Already there: %2.</source>
        <translation>Parties ajoutées&#xa0;: %1. Déjà présentes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The game could not be opened. %1</source>
        <translation>Impossible d’ouvrir la partie. %1</translation>
    </message>
    <message>
        <source>Other games are being added to it. Try again in a moment.</source>
        <translation>D’autres parties y sont en cours d’ajout. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>L’import a été annulé.</translation>
    </message>
    <message>
        <source>That game is no longer in the library.</source>
        <translation>Cette partie n’est plus dans la bibliothèque.</translation>
    </message>
    <message>
        <source>The library cannot be used. %1</source>
        <translation>La bibliothèque est inutilisable. %1</translation>
    </message>
    <message>
        <source>%1 could not be imported. %2</source>
        <translation>Impossible d’importer %1. %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date. Type a year, a month or a day, as in 2024, 2024-03 or 2024-03-12.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date. Tapez une année, un mois ou un jour&#xa0;: 2024, 2024-03 ou 2024-03-12.</translation>
    </message>
    <message>
        <source>Games added: %1. Already there: %2. %3</source>
        <translation>Parties ajoutées&#xa0;: %1. Déjà présentes&#xa0;: %2. %3</translation>
    </message>
    <message>
        <source>The games could not be imported. %1</source>
        <translation>Les parties n’ont pas pu être importées. %1</translation>
    </message>
    <message>
        <source>The library was damaged. Imported games saved: %1 of %2.</source>
        <translation>La bibliothèque était abîmée. Parties importées récupérées&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>The library was damaged. Imported games saved: %1. Any others must be imported again.</source>
        <translation>La bibliothèque était abîmée. Parties importées récupérées&#xa0;: %1. S’il y en avait d’autres, importez-les de nouveau.</translation>
    </message>
    <message>
        <source>It is damaged, or it is not a library of Quadrille&apos;s.</source>
        <translation>Ce fichier est abîmé, ou n’est pas une bibliothèque de Quadrille.</translation>
    </message>
    <message>
        <source>%1 Of those, %2 may have been altered.</source>
        <translation>%1 Parmi elles, peut-être altérées&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>LineCoach</name>
    <message>
        <source>The opponent wins by force in %1, and no better defence was found.</source>
        <translation>L’adversaire gagne en %1, et l’entraîneur n’a pas trouvé meilleure défense.</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Chances de gagner</translation>
    </message>
    <message>
        <source>It breaks the opponent&apos;s five by a capture.</source>
        <translation>Ce coup brise la ligne de cinq adverse par une capture.</translation>
    </message>
    <message>
        <source>It stops the capture that would have won the game.</source>
        <translation>Ce coup empêche la capture qui gagnait la partie.</translation>
    </message>
    <message>
        <source>It blocks a four.</source>
        <translation>Ce coup bloque une ligne de quatre.</translation>
    </message>
    <message>
        <source>It captures the stones that hold the opponent&apos;s four.</source>
        <translation>Ce coup brise la ligne de quatre adverse par une capture.</translation>
    </message>
    <message>
        <source>It keeps the opponent from winning at once.</source>
        <translation>Ce coup empêche l’adversaire de gagner aussitôt.</translation>
    </message>
    <message>
        <source>It makes the winning capture.</source>
        <translation>Ce coup fait la capture décisive.</translation>
    </message>
    <message>
        <source>It makes five in a row.</source>
        <translation>Ce coup aligne cinq pierres.</translation>
    </message>
    <message>
        <source>It ends the game in the opponent&apos;s favour.</source>
        <translation>Ce coup termine la partie en faveur de l’adversaire.</translation>
    </message>
    <message>
        <source>It makes five, which wins unless a capture breaks it.</source>
        <translation>Ce coup fait cinq, et gagne si aucune capture ne le brise.</translation>
    </message>
    <message>
        <source>It blocks an open three.</source>
        <translation>Ce coup bloque une ligne de trois, libre aux deux bouts.</translation>
    </message>
    <message>
        <source>It breaks an open three by a capture.</source>
        <translation>Ce coup brise une ligne de trois par une capture.</translation>
    </message>
    <message>
        <source>It captures a pair.</source>
        <translation>Ce coup capture une paire.</translation>
    </message>
    <message>
        <source>It makes a four, which must be answered.</source>
        <translation>Ce coup aligne quatre pierres&#xa0;: l’adversaire doit répondre.</translation>
    </message>
    <message>
        <source>It makes an open three.</source>
        <translation>Ce coup aligne trois pierres, libres aux deux bouts.</translation>
    </message>
    <message>
        <source>It shields stones that could be captured.</source>
        <translation>Ce coup protège des pierres menacées.</translation>
    </message>
    <message>
        <source>It threatens a capture.</source>
        <translation>Ce coup menace de capturer.</translation>
    </message>
    <message>
        <source>It is the only legal move.</source>
        <translation>C’est le seul coup permis.</translation>
    </message>
    <message>
        <source>It takes a point where the opponent could make an open three.</source>
        <translation>Ce coup occupe un point où l’adversaire pouvait aligner trois pierres.</translation>
    </message>
    <message>
        <source>It prepares open threes in several directions.</source>
        <translation>Ce coup prépare des lignes de trois dans plusieurs directions.</translation>
    </message>
    <message>
        <source>It prepares an open three.</source>
        <translation>Ce coup prépare une ligne de trois.</translation>
    </message>
    <message>
        <source>It is a quiet move, with no direct threat.</source>
        <translation>C’est un coup calme, sans menace directe.</translation>
    </message>
    <message>
        <source>It makes a four, though a fifth stone would not win at once.</source>
        <translation>Ce coup fait un quatre, mais une cinquième pierre ne gagnerait pas aussitôt.</translation>
    </message>
    <message>
        <source>open three</source>
        <translation>trois ouvert</translation>
    </message>
    <message>
        <source>four</source>
        <translation>quatre</translation>
    </message>
    <message>
        <source>can be captured</source>
        <translation>en prise</translation>
    </message>
    <message>
        <source>It makes %1, which loses for Black.</source>
        <translation>Ce coup forme %1, ce qui fait perdre les Noirs.</translation>
    </message>
    <message>
        <source>It makes a four that Black is forbidden to block.</source>
        <translation>Ce coup forme un quatre que les Noirs n’ont pas le droit de bloquer.</translation>
    </message>
    <message>
        <source>%1 %2 was quicker.</source>
        <translation>%1 %2 allait plus vite.</translation>
    </message>
    <message>
        <source>The game was already lost. The opponent now wins in %1, and after %2 it took longer.</source>
        <translation>La partie était déjà perdue. L’adversaire gagne maintenant en %1&#xa0;; %2 résistait plus longtemps.</translation>
    </message>
    <message>
        <source>The coach finds no defence after it. %1 was better.</source>
        <translation>Après ce coup, l’entraîneur ne voit plus de défense. %1 valait mieux.</translation>
    </message>
    <message>
        <source>The chance of winning falls from %1% to %2%. Try %3 instead. %4</source>
        <translation>Les chances de gagner passent de %1&#xa0;% à %2&#xa0;%. Jouez plutôt %3. %4</translation>
    </message>
    <message>
        <source>It gives up the turn.</source>
        <translation>Ce coup cède le trait.</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>advised</source>
        <translation>conseillé</translation>
    </message>
    <message>
        <source>played instead</source>
        <translation>joué à la place</translation>
    </message>
    <message>
        <source>move %1 of the line</source>
        <translation>coup %1 de la suite</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>coup %1</translation>
    </message>
    <message>
        <source>captured by move %1 of the line</source>
        <translation>prise au coup %1 de la suite</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Réglages…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Coup</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler le coup</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir le coup</translation>
    </message>
    <message>
        <source>Look at the &amp;previous move</source>
        <translation>Voir le coup &amp;précédent</translation>
    </message>
    <message>
        <source>Look at the &amp;next move</source>
        <translation>Voir le coup &amp;suivant</translation>
    </message>
    <message>
        <source>Re&amp;sign</source>
        <translation>A&amp;bandonner</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Plein é&amp;cran</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ai&amp;de</translation>
    </message>
    <message>
        <source>&amp;Rules of this game</source>
        <translation>&amp;Règles de ce jeu</translation>
    </message>
    <message>
        <source>&amp;About Quadrille</source>
        <translation>À &amp;propos de Quadrille</translation>
    </message>
    <message>
        <source>S&amp;tatistics and history…</source>
        <translation>S&amp;tatistiques et historique…</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Couper le &amp;son</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Entraîneur</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Conseil</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>&amp;Bilan de la partie</translation>
    </message>
    <message>
        <source>&amp;Paste a game</source>
        <translation>Co&amp;ller une partie</translation>
    </message>
    <message>
        <source>Save a p&amp;icture…</source>
        <translation>Enregistrer une &amp;image…</translation>
    </message>
    <message>
        <source>&amp;Network</source>
        <translation>&amp;Réseau</translation>
    </message>
    <message>
        <source>&amp;Host a game…</source>
        <translation>&amp;Proposer une partie…</translation>
    </message>
    <message>
        <source>&amp;Join a game…</source>
        <translation>&amp;Rejoindre une partie…</translation>
    </message>
    <message>
        <source>&amp;Leave the table</source>
        <translation>&amp;Quitter la table</translation>
    </message>
    <message>
        <source>&amp;Copy the game</source>
        <translation>&amp;Copier la partie</translation>
    </message>
    <message>
        <source>Side &amp;panel</source>
        <translation>Panneau &amp;latéral</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xporter…</translation>
    </message>
    <message>
        <source>Show Quadrille in the desktop&apos;s &amp;menu</source>
        <translation>Afficher Quadrille dans le &amp;menu du bureau</translation>
    </message>
    <message>
        <source>Quadrille could not be added to the menu. %1</source>
        <translation>Impossible d’ajouter Quadrille au menu. %1</translation>
    </message>
    <message>
        <source>Change the opponent or &amp;difficulty…</source>
        <translation>Changer d’adversaire ou de &amp;difficulté…</translation>
    </message>
    <message>
        <source>Change the &amp;rules…</source>
        <translation>Changer de rè&amp;gles…</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>&amp;Bibliothèque</translation>
    </message>
    <message>
        <source>&amp;Analysis board</source>
        <translation>Plateau d’&amp;analyse</translation>
    </message>
    <message>
        <source>&amp;Who is playing?</source>
        <translation>Q&amp;ui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Pause the &amp;clocks</source>
        <translation>Arrêter les pen&amp;dules</translation>
    </message>
    <message>
        <source>Mor&amp;e</source>
        <translation>Plu&amp;s</translation>
    </message>
    <message>
        <source>Go to another &amp;table…</source>
        <translation>Changer de &amp;table…</translation>
    </message>
    <message>
        <source>Play a &amp;friend…</source>
        <translation>Jouer avec un &amp;ami…</translation>
    </message>
    <message>
        <source>&amp;Paste an invitation or a move</source>
        <translation>C&amp;oller une invitation ou un coup</translation>
    </message>
    <message>
        <source>&amp;Copy my move</source>
        <translation>&amp;Copier mon coup</translation>
    </message>
    <message>
        <source>&amp;Relays…</source>
        <translation>Re&amp;lais…</translation>
    </message>
    <message>
        <source>&amp;Send the guest away…</source>
        <translation>&amp;Exclure l’invité…</translation>
    </message>
    <message>
        <source>C&amp;hallenges</source>
        <translation>Dé&amp;fis</translation>
    </message>
    <message>
        <source>Anal&amp;yses</source>
        <translation>Anal&amp;yses</translation>
    </message>
</context>
<context>
    <name>Missions</name>
    <message>
        <source>Smoke on the water</source>
        <translation>Fumée à l’horizon</translation>
    </message>
    <message>
        <source>A frigate is hit, and limping away. Finish it.</source>
        <translation>Une frégate est touchée et tente de fuir. Coulez-la.</translation>
    </message>
    <message>
        <source>The smugglers&apos; cove</source>
        <translation>Les contrebandiers</translation>
    </message>
    <message>
        <source>Two boats hide among the rocks. Find them both.</source>
        <translation>Deux bateaux se cachent parmi les rochers. Trouvez-les.</translation>
    </message>
    <message>
        <source>The big one</source>
        <translation>Le gros morceau</translation>
    </message>
    <message>
        <source>A carrier is five cells long. It cannot hide just anywhere.</source>
        <translation>Un porte-avions fait cinq cases. Il ne peut pas se cacher n’importe où.</translation>
    </message>
    <message>
        <source>First duel</source>
        <translation>Premier duel</translation>
    </message>
    <message>
        <source>The Tourist fires back. Your ships are already in place.</source>
        <translation>Cette fois, la Touriste riposte. Vos navires sont déjà en place.</translation>
    </message>
    <message>
        <source>Two fires</source>
        <translation>Deux incendies</translation>
    </message>
    <message>
        <source>Two ships are burning. Waste nothing on them.</source>
        <translation>Deux navires brûlent. Ne gaspillez aucun tir.</translation>
    </message>
    <message>
        <source>The strait</source>
        <translation>Le détroit</translation>
    </message>
    <message>
        <source>A convoy is slipping between the two coasts.</source>
        <translation>Un convoi se faufile entre les deux côtes.</translation>
    </message>
    <message>
        <source>The atoll</source>
        <translation>L’atoll</translation>
    </message>
    <message>
        <source>Are they in the lagoon, or outside the reef?</source>
        <translation>Sont-ils dans le lagon, ou derrière le récif&#xa0;?</translation>
    </message>
    <message>
        <source>The wolf pack</source>
        <translation>La meute</translation>
    </message>
    <message>
        <source>Four submarines, and nothing bigger. Search every other cell.</source>
        <translation>Quatre sous-marins, rien de plus gros. Cherchez une case sur deux.</translation>
    </message>
    <message>
        <source>The last shells</source>
        <translation>Les derniers obus</translation>
    </message>
    <message>
        <source>The battle is nearly over. Look at what room is left.</source>
        <translation>La bataille s’achève. Regardez bien la place qui reste.</translation>
    </message>
    <message>
        <source>A ship down</source>
        <translation>Un navire en moins</translation>
    </message>
    <message>
        <source>The Sailor has sunk your frigate before the duel began.</source>
        <translation>Le Matelot a coulé votre frégate avant même le début du duel.</translation>
    </message>
    <message>
        <source>Broadside</source>
        <translation>Bordée</translation>
    </message>
    <message>
        <source>You fire three shots at a time. Click three cells.</source>
        <translation>Vous tirez trois coups à la fois. Cliquez sur trois cases.</translation>
    </message>
    <message>
        <source>The crowded harbour</source>
        <translation>Le port encombré</translation>
    </message>
    <message>
        <source>Here the ships may touch. Two hits side by side may be two ships.</source>
        <translation>Ici, les navires peuvent se toucher. Deux croix côte à côte sont peut-être deux navires.</translation>
    </message>
    <message>
        <source>The fjords</source>
        <translation>Les fjords</translation>
    </message>
    <message>
        <source>Long ships, narrow water. Which inlets are long enough?</source>
        <translation>De longs navires, des eaux étroites. Quels bras de mer sont assez longs&#xa0;?</translation>
    </message>
    <message>
        <source>Crosswind</source>
        <translation>Vent de travers</translation>
    </message>
    <message>
        <source>In this storm, a ship may lie diagonally too.</source>
        <translation>Dans cette tempête, un navire peut aussi être en diagonale.</translation>
    </message>
    <message>
        <source>Hide and seek</source>
        <translation>Cache-cache</translation>
    </message>
    <message>
        <source>The Rover knows these islands well. Find that fleet first.</source>
        <translation>La Baroudeuse connaît bien ces îles. Trouvez sa flotte avant qu’elle ne trouve la vôtre.</translation>
    </message>
    <message>
        <source>The giants</source>
        <translation>Les géants</translation>
    </message>
    <message>
        <source>Three huge ships in a wide sea. Space your shots well apart.</source>
        <translation>Trois navires immenses en pleine mer. Espacez bien vos tirs.</translation>
    </message>
    <message>
        <source>Needle in a haystack</source>
        <translation>L’aiguille dans le foin</translation>
    </message>
    <message>
        <source>Sink the big ships first: their wrecks show where the patrol boat is not.</source>
        <translation>Coulez d’abord les gros&#xa0;: leurs épaves montrent où la vedette n’est pas.</translation>
    </message>
    <message>
        <source>Thunder at dawn</source>
        <translation>Tonnerre à l’aube</translation>
    </message>
    <message>
        <source>A duel in salvos with the Captain. Each ship that you lose is a shot less.</source>
        <translation>Un duel en salves contre la Capitaine. Chaque navire perdu, c’est un tir de moins.</translation>
    </message>
    <message>
        <source>The archipelago</source>
        <translation>L’archipel</translation>
    </message>
    <message>
        <source>A whole fleet among a dozen islands, and few shells to spare.</source>
        <translation>Toute une flotte parmi une douzaine d’îles, et peu d’obus à perdre.</translation>
    </message>
    <message>
        <source>The Admiral&apos;s ambush</source>
        <translation>L’embuscade de l’Amiral</translation>
    </message>
    <message>
        <source>Your carrier is lost, but you have one hit on the Admiral. Make it count.</source>
        <translation>Votre porte-avions est perdu, mais vous avez déjà touché l’Amiral. Profitez-en.</translation>
    </message>
    <message>
        <source>Mission accomplished!</source>
        <translation>Mission accomplie&#xa0;!</translation>
    </message>
    <message>
        <source>Out of shots</source>
        <translation>Plus de munitions</translation>
    </message>
    <message>
        <source>Your fleet is sunk</source>
        <translation>Votre flotte est coulée</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Missions</translation>
    </message>
    <message>
        <source>Stars are for good aim, not for luck.</source>
        <translation>Les étoiles récompensent la visée, pas la chance.</translation>
    </message>
    <message>
        <source>Coastal missions</source>
        <translation>Missions côtières</translation>
    </message>
    <message>
        <source>Ocean missions</source>
        <translation>Missions au large</translation>
    </message>
</context>
<context>
    <name>Mistakes</name>
    <message>
        <source>Do better</source>
        <translation>Faites mieux</translation>
    </message>
    <message>
        <source>That is a sound move.</source>
        <translation>C’est un bon coup.</translation>
    </message>
    <message>
        <source>Mistake %1 of %2. Those that you miss come back on another day.</source>
        <translation>Erreur %1 sur %2. Les exercices ratés vous seront reproposés un autre jour.</translation>
    </message>
    <message>
        <source>Nothing to practise today</source>
        <translation>Rien à revoir aujourd’hui</translation>
    </message>
    <message>
        <source>That is all for today</source>
        <translation>C’est tout pour aujourd’hui</translation>
    </message>
    <message>
        <source>The next ones come back on %1.</source>
        <translation>Les prochaines reviennent le %1.</translation>
    </message>
    <message>
        <source>Review a game of Pente or five in a row, and your mistakes will come here.</source>
        <translation>Faites le bilan d’une partie de Pente ou de cinq à la suite&#xa0;: vos erreurs viendront ici.</translation>
    </message>
    <message>
        <source>Found at the first attempt: %1 of %2.</source>
        <translation>Trouvés du premier coup&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>There was a win here. Find it.</source>
        <translation>Il y avait un coup gagnant ici. Trouvez-le.</translation>
    </message>
    <message>
        <source>You played %1 here. Find a better move.</source>
        <translation>Vous aviez joué %1 ici. Trouvez mieux.</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Mes erreurs</translation>
    </message>
    <message>
        <source>None today</source>
        <translation>Rien aujourd’hui</translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) to try again</source>
        <translation>
            <numerusform>%n position à revoir</numerusform>
            <numerusform>%n positions à revoir</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Morpion</name>
    <message>
        <source>3 × 3</source>
        <translation>3 × 3</translation>
    </message>
    <message>
        <source>Three in a row wins.</source>
        <translation>Trois à la suite, et c’est gagné.</translation>
    </message>
    <message>
        <source>Morpion</source>
        <translation>Morpion</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Parfait</translation>
    </message>
    <message>
        <source>%1 is already marked.</source>
        <translation>La case %1 est déjà prise.</translation>
    </message>
    <message>
        <source>Four in a row wins.</source>
        <translation>Il faut en aligner quatre.</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Cinq à la suite</translation>
    </message>
    <message>
        <source>15 × 15, the morpion of squared paper: five or more in a row win.</source>
        <translation>15 × 15, le morpion des cahiers&#xa0;: il faut en aligner cinq ou plus.</translation>
    </message>
    <message>
        <source>An engine for five in a row must speak the Gomocup protocol. Its name usually starts with &quot;pbrain-&quot;.</source>
        <translation>Un moteur de cinq à la suite doit parler le protocole de la Gomocup. Son nom commence en général par «&#xa0;pbrain-&#xa0;».</translation>
    </message>
    <message>
        <source>Five in a row, 20 × 20</source>
        <translation>Cinq à la suite, 20 × 20</translation>
    </message>
    <message>
        <source>Five or more in a row win, on a larger grid.</source>
        <translation>Cinq alignés ou plus gagnent, sur une grille plus grande.</translation>
    </message>
    <message>
        <source>15 × 15. Exactly five in a row win: a longer row does nothing.</source>
        <translation>15 × 15. Il faut en aligner exactement cinq&#xa0;: une ligne plus longue ne compte pas.</translation>
    </message>
    <message>
        <source>Gomoku with Swap2</source>
        <translation>Gomoku avec Swap2</translation>
    </message>
    <message>
        <source>One player places three stones. The other chooses a colour, or adds two and hands the choice back.</source>
        <translation>Un joueur pose trois pierres. L’autre choisit sa couleur, ou en ajoute deux et rend le choix.</translation>
    </message>
    <message>
        <source>Black starts, but may not make a double three, a double four or more than five in a row.</source>
        <translation>Les Noirs commencent, mais le double trois, le double quatre et les lignes de plus de cinq leur sont interdits.</translation>
    </message>
    <message>
        <source>Finishes its own lines, but overlooks yours.</source>
        <translation>Termine ses lignes, mais ne voit pas les vôtres.</translation>
    </message>
    <message>
        <source>Blocks your lines, but falls for two threats at once.</source>
        <translation>Bloque vos lignes, mais pas deux à la fois.</translation>
    </message>
    <message>
        <source>Never loses. A draw is the best that anyone can do.</source>
        <translation>Ne perd jamais. Au mieux, vous ferez match nul.</translation>
    </message>
    <message>
        <source>Small grids</source>
        <translation>Petites grilles</translation>
    </message>
    <message>
        <source>Gold: let your opponent start.</source>
        <translation>Pour l’or, laissez l’adversaire commencer.</translation>
    </message>
    <message>
        <source>Gold: win in 15 moves or fewer.</source>
        <translation>Pour l’or, gagnez en 15 coups au plus.</translation>
    </message>
    <message>
        <source>Renju with Taraguchi-10</source>
        <translation>Renju avec Taraguchi-10</translation>
    </message>
    <message>
        <source>As in tournaments: colours may be swapped after each of the first five stones, and a player may pass.</source>
        <translation>Comme en tournoi&#xa0;: on peut échanger les couleurs après chacune des cinq premières pierres, et passer son tour.</translation>
    </message>
</context>
<context>
    <name>MorpionCoach</name>
    <message>
        <source>It completes a line.</source>
        <translation>Ce coup complète une ligne.</translation>
    </message>
    <message>
        <source>It blocks a line that was about to be completed.</source>
        <translation>Ce coup bloque une ligne qui allait être complétée.</translation>
    </message>
    <message>
        <source>It is the only move that keeps the draw.</source>
        <translation>C’est le seul coup qui évite de perdre.</translation>
    </message>
    <message>
        <source>It keeps the draw; no move wins by force.</source>
        <translation>Ce coup assure le match nul&#xa0;; aucun ne gagne à coup sûr.</translation>
    </message>
    <message>
        <source>Who wins with perfect play</source>
        <translation>Qui gagne en jouant parfaitement</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>perd</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>nulle</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gagne</translation>
    </message>
</context>
<context>
    <name>MorpionHelp</name>
    <message>
        <source>Morpion is noughts and crosses, or tic-tac-toe. The players take turns to mark an empty square, one with blue crosses and the other with red circles.</source>
        <translation>Chacun à son tour, les joueurs marquent une case vide, l’un d’une croix bleue, l’autre d’un rond rouge.</translation>
    </message>
    <message>
        <source>Click a square. Or move there with the arrow keys, or type its name, such as B2, and press Return.</source>
        <translation>Cliquez sur une case. Au clavier, rejoignez-la avec les flèches ou tapez son nom, par exemple B2, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Morpion follows Guehenneux&apos;s tutorial on negamax.</source>
        <translation>Le morpion suit le tutoriel de Guehenneux sur le négamax.</translation>
    </message>
    <message>
        <source>The first to have three in a row, across, down or diagonally, wins; on the larger grids it takes four, or five. A full grid without a line is a draw.</source>
        <translation>Le premier qui aligne trois marques, en ligne, en colonne ou en diagonale, a gagné&#xa0;; sur les grandes grilles, il en faut quatre, ou cinq. Une grille pleine sans alignement fait match nul.</translation>
    </message>
    <message>
        <source>Show where squares &amp;lead, or the threats</source>
        <translation>&amp;Montrer où mènent les cases, ou les menaces</translation>
    </message>
    <message>
        <source>The coach marks what each square leads to; on a large grid, the threes and fours.</source>
        <translation>L’entraîneur indique où mène chaque case&#xa0;; sur la grande grille, les trois et les quatre.</translation>
    </message>
    <message>
        <source>In gomoku, exactly five win, and a longer row does nothing. Swap2 makes the start fair: one player places two black stones and a white one, and the other chooses a colour, or adds two stones and hands the choice back.</source>
        <translation>Au gomoku, il faut aligner exactement cinq pierres, et une ligne plus longue ne compte pas. Le Swap2 équilibre le début&#xa0;: un joueur pose deux pierres noires et une blanche, puis l’autre choisit sa couleur, ou ajoute deux pierres et lui laisse le choix.</translation>
    </message>
    <message>
        <source>In renju, Black starts, and wins only with exactly five. Black may not make two open threes, two fours, or more than five in a row with one stone, unless that stone also makes five. The board marks those points. White is free, and wins with five or more.</source>
        <translation>Au renju, les Noirs commencent et ne gagnent qu’avec exactement cinq pierres. Une pierre noire ne peut former ni deux trois ouverts, ni deux quatre, ni une ligne de plus de cinq, sauf si elle en aligne aussi cinq. Le plateau signale ces points. Les Blancs sont libres, et gagnent avec cinq pierres ou plus.</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>The usual ones</source>
        <translation>Selon l’usage</translation>
    </message>
    <message>
        <source>Stones for gomoku and renju, and paper for five in a row.</source>
        <translation>Des pierres pour le gomoku et le renju, du papier pour le cinq à la suite.</translation>
    </message>
    <message>
        <source>Crosses and circles</source>
        <translation>Croix et ronds</translation>
    </message>
    <message>
        <source>On squared paper.</source>
        <translation>Sur du papier quadrillé.</translation>
    </message>
    <message>
        <source>Black and white stones</source>
        <translation>Pierres noires et blanches</translation>
    </message>
    <message>
        <source>On a wooden board.</source>
        <translation>Sur un plateau en bois.</translation>
    </message>
    <message>
        <source>Three in a row wins.</source>
        <translation>Trois à la suite, et c’est gagné.</translation>
    </message>
    <message>
        <source>On a large grid it takes five.</source>
        <translation>Sur une grande grille, il en faut cinq.</translation>
    </message>
    <message>
        <source>Two open threes at once cannot both be stopped.</source>
        <translation>Deux lignes de trois à la fois&#xa0;: impossible de tout bloquer.</translation>
    </message>
    <message>
        <source>Morpion solitaire</source>
        <translation>Morpion solitaire</translation>
    </message>
    <message>
        <source>Add a point, draw a line of five. How far can you go?</source>
        <translation>Un point de plus, une ligne de cinq. Jusqu’où irez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Lines may touch (5T)</source>
        <translation>Lignes qui se touchent (5T)</translation>
    </message>
    <message>
        <source>Lines stay apart (5D)</source>
        <translation>Lignes disjointes (5D)</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>Pas encore de score</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>Votre record&#xa0;: %1</translation>
    </message>
    <message>
        <source>Five in a row: lessons</source>
        <translation>Cinq à la suite&#xa0;: leçons</translation>
    </message>
    <message>
        <source>Five in a row: puzzles</source>
        <translation>Cinq à la suite&#xa0;: problèmes</translation>
    </message>
    <message>
        <source>Another draw! Try nine grids at once?</source>
        <translation>Encore un nul&#xa0;! Et avec neuf grilles à la fois&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Naval</name>
    <message>
        <source>That answer contradicts the earlier ones.</source>
        <translation>Cette réponse contredit les précédentes.</translation>
    </message>
    <message>
        <source>A ship must lie wholly on the chart.</source>
        <translation>Un navire doit tenir entièrement sur la carte.</translation>
    </message>
    <message>
        <source>Ships may not overlap.</source>
        <translation>Les navires ne doivent pas se chevaucher.</translation>
    </message>
    <message>
        <source>Ships may not touch, not even at a corner.</source>
        <translation>Les navires ne doivent pas se toucher, même par un coin.</translation>
    </message>
    <message>
        <source>The ships&apos; lengths must be %1.</source>
        <translation>Les navires doivent avoir pour longueurs %1.</translation>
    </message>
    <message>
        <source>10 × 10, six ships, which may not touch.</source>
        <translation>10 × 10, six navires, qui ne doivent pas se toucher.</translation>
    </message>
    <message>
        <source>10 × 10, five ships, which may touch.</source>
        <translation>10 × 10, cinq navires, qui peuvent se toucher.</translation>
    </message>
    <message>
        <source>20 × 20, ten ships, which may not touch.</source>
        <translation>20 × 20, dix navires, qui ne doivent pas se toucher.</translation>
    </message>
    <message>
        <source>Naval battle</source>
        <translation>Bataille navale</translation>
    </message>
    <message>
        <source>Deckhand</source>
        <translation>Mousse</translation>
    </message>
    <message>
        <source>Tourist</source>
        <translation>Touriste</translation>
    </message>
    <message>
        <source>Sailor</source>
        <translation>Matelot</translation>
    </message>
    <message>
        <source>Bosun</source>
        <translation>Quartier-maître</translation>
    </message>
    <message>
        <source>Rover</source>
        <translation>Baroudeuse</translation>
    </message>
    <message>
        <source>Sea wolf</source>
        <translation>Loup de mer</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Capitaine</translation>
    </message>
    <message>
        <source>No way was found to fit this fleet on %1 × %2.</source>
        <translation>Aucune façon de placer cette flotte sur %1 × %2 n’a été trouvée.</translation>
    </message>
    <message>
        <source>This fleet does not fit on %1 × %2.</source>
        <translation>Cette flotte ne tient pas sur %1 × %2.</translation>
    </message>
    <message>
        <source>A sea has from 1 to %1 rows and columns.</source>
        <translation>Une carte compte de 1 à %1 lignes et colonnes.</translation>
    </message>
    <message>
        <source>A fleet needs ships, each from 1 to %1 cells long.</source>
        <translation>Il faut au moins un navire, et chacun mesure de 1 à %1 cases.</translation>
    </message>
    <message>
        <source>Both fleets are already placed.</source>
        <translation>Les deux flottes sont déjà en place.</translation>
    </message>
    <message>
        <source>Both fleets must be placed before the first shot.</source>
        <translation>Les deux flottes doivent être en place avant le premier tir.</translation>
    </message>
    <message>
        <source>Ships must lie across or down.</source>
        <translation>Les navires se placent en ligne ou en colonne.</translation>
    </message>
    <message>
        <source>Paper game</source>
        <translation>Jeu sur papier</translation>
    </message>
    <message>
        <source>10 × 10, ten ships of four cells down to one, which may not touch.</source>
        <translation>10 × 10, dix navires de quatre cases à une seule, qui ne doivent pas se toucher.</translation>
    </message>
    <message>
        <source>Any grid from 5 × 5 to 20 × 20, and any fleet that fits.</source>
        <translation>Toute grille de 5 × 5 à 20 × 20, et toute flotte qui y tient.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Ships, by length</source>
        <translation>Navires, par taille</translation>
    </message>
    <message>
        <source>Ships may touch</source>
        <translation>Les navires peuvent se toucher</translation>
    </message>
    <message>
        <source>Ships may lie diagonally</source>
        <translation>Les navires peuvent être en diagonale</translation>
    </message>
    <message>
        <source>A hit earns another shot</source>
        <translation>Qui touche rejoue</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Amiral</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a straight line on the chart.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une ligne droite sur la carte.</translation>
    </message>
    <message>
        <source>Only a shot at a sealed fleet comes with its answer.</source>
        <translation>Seul un tir sur une flotte scellée s’écrit avec sa réponse.</translation>
    </message>
    <message>
        <source>That fleet is on another computer, which alone can answer.</source>
        <translation>Cette flotte est sur un autre ordinateur, qui seul peut répondre.</translation>
    </message>
    <message>
        <source>The fleet was not shown.</source>
        <translation>La flotte n’a pas été montrée.</translation>
    </message>
    <message>
        <source>The fleet that was shown is not the one that was sealed.</source>
        <translation>La flotte montrée n’est pas celle qui avait été scellée.</translation>
    </message>
    <message>
        <source>The answer to the shot at %1 was false.</source>
        <translation>La réponse au tir en %1 était fausse.</translation>
    </message>
    <message>
        <source>%1 has yet to show their fleet.</source>
        <translation>%1 doit encore montrer sa flotte.</translation>
    </message>
    <message>
        <source>Unchecked: the winner&apos;s fleet was never shown.</source>
        <translation>Non vérifié&#xa0;: la flotte gagnante n’a jamais été montrée.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Fewest shots</source>
        <translation>Record de tirs</translation>
    </message>
    <message>
        <source>A naval engine must speak Quadrille&apos;s own protocol, which the manual&apos;s page on the command line describes.</source>
        <translation>Un moteur de bataille navale doit parler le protocole de Quadrille, décrit à la page du manuel sur la ligne de commande.</translation>
    </message>
    <message>
        <source>French rules</source>
        <translation>Règles françaises</translation>
    </message>
    <message>
        <source>International rules</source>
        <translation>Règles internationales</translation>
    </message>
    <message>
        <source>Large sea</source>
        <translation>Grande mer</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Salvo: one shot for each ship afloat</source>
        <translation>Salve&#xa0;: un tir par navire à flot</translation>
    </message>
    <message>
        <source>Fires wildly, and forgets where. You can hardly lose.</source>
        <translation>Tire n’importe où, et l’oublie. Difficile de perdre.</translation>
    </message>
    <message>
        <source>Follows up a hit, but wastes many shots on empty water.</source>
        <translation>Achève un navire touché, mais gaspille bien des tirs.</translation>
    </message>
    <message>
        <source>Wastes fewer shots, and gives you an even fight.</source>
        <translation>Gaspille moins ses tirs&#xa0;: le combat est équilibré.</translation>
    </message>
    <message>
        <source>Goes for the open water, so your big ships sink early.</source>
        <translation>Fouille le large&#xa0;: vos gros navires coulent vite.</translation>
    </message>
    <message>
        <source>Combs the whole sea: no corner is safe for long.</source>
        <translation>Ratisse toute la mer&#xa0;: aucun recoin n’est sûr.</translation>
    </message>
    <message>
        <source>Closes in fast once your small ships are sunk.</source>
        <translation>Va très vite une fois vos petits navires coulés.</translation>
    </message>
    <message>
        <source>Makes nearly every shot count. You will need some luck.</source>
        <translation>Ne tire presque jamais pour rien. Bonne chance&#xa0;!</translation>
    </message>
    <message>
        <source>The best shot of all, who learns where you like to hide.</source>
        <translation>Le meilleur tireur, qui retient vos cachettes préférées.</translation>
    </message>
    <message>
        <source>Each shot needs one answer.</source>
        <translation>Il faut une réponse par tir.</translation>
    </message>
    <message>
        <source>This turn has one shot.</source>
        <translation>Ce tour ne compte qu’un tir.</translation>
    </message>
    <message>
        <source>%1 is twice in the salvo.</source>
        <translation>%1 figure deux fois dans la salve.</translation>
    </message>
    <message numerus="yes">
        <source>This salvo has %n shot(s), joined as in B7+D2.</source>
        <translation>
            <numerusform>Cette salve compte %n tir.</numerusform>
            <numerusform>Cette salve compte %n tirs, à relier comme dans B7+D2.</numerusform>
        </translation>
    </message>
    <message>
        <source>salvo</source>
        <translation>salve</translation>
    </message>
    <message>
        <source>A ship cannot lie on an island.</source>
        <translation>Un navire ne peut pas être sur une île.</translation>
    </message>
    <message>
        <source>Small sea</source>
        <translation>Petite mer</translation>
    </message>
    <message>
        <source>6 × 6 and three ships: a quick game, for a child too.</source>
        <translation>6 × 6 et trois navires&#xa0;: un jeu rapide, pour les enfants aussi.</translation>
    </message>
    <message>
        <source>Islands, on which no ship can lie</source>
        <translation>Îles&#xa0;: de la terre ferme sur les deux cartes</translation>
    </message>
    <message>
        <source>islands</source>
        <translation>îles</translation>
    </message>
    <message>
        <source>Gold: win with half your ships afloat.</source>
        <translation>Pour l’or, sauvez la moitié de vos navires.</translation>
    </message>
    <message>
        <source>An extra ship for %1</source>
        <translation>Un navire de plus pour %1</translation>
    </message>
    <message>
        <source>%1 is an island.</source>
        <translation>%1 est une île.</translation>
    </message>
    <message>
        <source>A set-up gives both fleets or neither, and a hunt the second.</source>
        <translation>Une position de départ donne les deux flottes ou aucune, et une chasse seulement la seconde.</translation>
    </message>
</context>
<context>
    <name>NavalCoach</name>
    <message>
        <source>A ship is certainly here.</source>
        <translation>Il y a un navire ici, à coup sûr.</translation>
    </message>
    <message>
        <source>A ship is here %1% of the time.</source>
        <translation>Il y a %1&#xa0;% de chances qu’un navire soit ici.</translation>
    </message>
    <message>
        <source>A lucky hit: the chance was %1%.</source>
        <translation>Coup de chance&#xa0;: il n’y avait que %1&#xa0;% de chances de toucher.</translation>
    </message>
    <message>
        <source>A hit, on a chance of %1%.</source>
        <translation>Touché, avec %1&#xa0;% de chances.</translation>
    </message>
    <message>
        <source>An unlucky miss: the chance was %1%.</source>
        <translation>Dommage&#xa0;: il y avait %1&#xa0;% de chances de toucher.</translation>
    </message>
    <message>
        <source>A miss, on a chance of %1%.</source>
        <translation>À l’eau, avec %1&#xa0;% de chances de toucher.</translation>
    </message>
    <message>
        <source>Nothing new could be hit there.</source>
        <translation>Il n’y avait rien de nouveau à toucher là.</translation>
    </message>
    <message>
        <source>Lead in hits</source>
        <translation>Qui a le plus touché</translation>
    </message>
    <message>
        <source>A fleet is not judged.</source>
        <translation>Le placement d’une flotte n’est pas jugé.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 %2 was a sure hit.</source>
        <translation>%1 %2 touchait à coup sûr.</translation>
    </message>
    <message>
        <source>%1 %2 had a %3% chance of a hit.</source>
        <translation>%1 %2 avait %3&#xa0;% de chances de toucher.</translation>
    </message>
    <message>
        <source>Hits: %1 out of %2.</source>
        <translation>Tirs réussis&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>%1 The odds were better on %2.</source>
        <translation>%1 Mieux valait viser %2.</translation>
    </message>
    <message>
        <source>These shots follow up your hits first, then search.</source>
        <translation>Ces tirs visent d’abord les navires touchés, puis cherchent les autres.</translation>
    </message>
    <message>
        <source>Spread out, these shots are the likeliest to find ships.</source>
        <translation>Bien répartis, ces tirs ont le plus de chances de trouver des navires.</translation>
    </message>
    <message>
        <source>You aimed very well.</source>
        <translation>Vous avez très bien visé.</translation>
    </message>
    <message>
        <source>You aimed well.</source>
        <translation>Vous avez bien visé.</translation>
    </message>
    <message>
        <source>You could aim better.</source>
        <translation>Vous pouvez mieux viser.</translation>
    </message>
    <message>
        <source>%1 Luck was on your side.</source>
        <translation>%1 La chance était avec vous.</translation>
    </message>
    <message>
        <source>%1 Luck was against you.</source>
        <translation>%1 Vous n’avez pas eu de chance.</translation>
    </message>
</context>
<context>
    <name>NavalHelp</name>
    <message>
        <source>Each player hides a fleet on their own chart. Ships lie across or down. Under French rules there is a carrier of five cells, a destroyer of four, two frigates of three and two submarines of two, and no ship may touch another, not even at a corner.</source>
        <translation>Chaque joueur cache une flotte sur sa carte. Les navires se placent en ligne ou en colonne. Les règles françaises prévoient un porte-avions de cinq cases, un destroyer de quatre, deux frégates de trois et deux sous-marins de deux, et aucun navire ne doit en toucher un autre, même par un coin.</translation>
    </message>
    <message>
        <source>The players then take turns to fire one shot, also after a hit. The answer is miss, hit, or sunk, which shows the whole ship. The first to sink the other&apos;s fleet wins.</source>
        <translation>Les joueurs tirent ensuite un coup chacun, même après avoir touché. La réponse est «&#xa0;À l’eau&#xa0;», «&#xa0;Touché&#xa0;» ou «&#xa0;Coulé&#xa0;», qui dévoile tout le navire. Le premier qui coule la flotte adverse a gagné.</translation>
    </message>
    <message>
        <source>A dot is a miss, a cross a hit and an outlined hull a wreck. Shaded water is known to be empty. Undoing a shot marks the game as assisted, since you have seen what was under it.</source>
        <translation>Un point marque un tir à l’eau, une croix un navire touché et un contour de coque une épave. L’eau ombrée est vide à coup sûr. Si vous annulez un tir, la partie compte comme jouée avec aide, puisque vous avez vu ce qu’il y avait dessous.</translation>
    </message>
    <message>
        <source>To arrange your fleet, drag a ship, and double-click or right-click to turn it. On the keyboard, Space picks up a ship and puts it down, the arrows move it, R turns it, Escape puts it back, and Return says that you are ready.</source>
        <translation>Pour disposer votre flotte, faites glisser un navire&#xa0;; un double clic ou un clic droit le fait pivoter. Au clavier, Espace prend un navire et le repose, les flèches le déplacent, R le fait pivoter, Échap le remet à sa place et Entrée valide la flotte.</translation>
    </message>
    <message>
        <source>When two people share the screen, a fleet stays hidden until its owner presses Show my fleet.</source>
        <translation>À deux devant l’écran, une flotte reste cachée tant que son propriétaire n’a pas appuyé sur «&#xa0;Voir ma flotte&#xa0;».</translation>
    </message>
    <message>
        <source>Naval battle&apos;s classic levels follow the programs of P. Delrot and classmates (1999) and of Nébaff (2003).</source>
        <translation>Les niveaux classiques de la bataille navale suivent les programmes de P. Delrot et de ses camarades (1999) et de Nébaff (2003).</translation>
    </message>
    <message>
        <source>Settings also has house rules: your own grid and fleet, ships that lie diagonally, though never through one another, and another shot after each hit.</source>
        <translation>Les réglages proposent aussi des règles maison&#xa0;: votre propre grille et votre flotte, des navires en diagonale, qui ne se croisent jamais, et un nouveau tir chaque fois que l’on touche.</translation>
    </message>
    <message>
        <source>Show the &amp;odds on each cell</source>
        <translation>&amp;Montrer les chances de toucher</translation>
    </message>
    <message>
        <source>Each number is the chance of a hit there, in percent.</source>
        <translation>Chaque nombre est la chance de toucher, en pourcentage.</translation>
    </message>
    <message>
        <source>Hide your ships, with water between them.</source>
        <translation>Cachez vos navires, sans qu’ils se touchent.</translation>
    </message>
    <message>
        <source>A dot is a miss. After a hit, try beside the cross.</source>
        <translation>Un point&#xa0;: à l’eau. Une croix&#xa0;: touché, tirez à côté&#xa0;!</translation>
    </message>
    <message>
        <source>Sunk! No other ship lies in the shaded water.</source>
        <translation>Coulé&#xa0;! Aucun autre navire dans l’eau sombre.</translation>
    </message>
    <message>
        <source>To fire, click a cell. Or move there with the arrow keys, or type its name, such as B3, and press Return.</source>
        <translation>Pour tirer, cliquez sur une case. Au clavier, rejoignez-la avec les flèches ou tapez son nom, par exemple B3, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Salvo and islands are on the rules button. In a salvo you fire one shot for each of your ships afloat, and name them all before any is answered. Ships may lie against an island, but not on it.</source>
        <translation>La salve et les îles sont sur le bouton des règles. En salve, vous tirez un coup par navire à flot, et vous les annoncez tous avant la première réponse. Un navire peut longer une île, mais pas s’y trouver.</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The other Quadrille speaks another version of the protocol. Update the older one.</source>
        <translation>L’autre Quadrille parle une autre version du protocole. Mettez à jour le plus ancien.</translation>
    </message>
    <message>
        <source>That table already has its guest.</source>
        <translation>Cette table a déjà son invité.</translation>
    </message>
    <message>
        <source>The host has sent you away.</source>
        <translation>L’hôte vous a demandé de quitter la table.</translation>
    </message>
    <message>
        <source>The other player has left the table.</source>
        <translation>Votre adversaire a quitté la table.</translation>
    </message>
    <message>
        <source>It acted out of turn.</source>
        <translation>Il a agi hors de son tour.</translation>
    </message>
    <message>
        <source>A message was not understood.</source>
        <translation>Un message est incompréhensible.</translation>
    </message>
    <message>
        <source>The other side cheated, and forfeits the game. %1</source>
        <translation>L’autre camp a triché, et perd par forfait. %1</translation>
    </message>
    <message>
        <source>The port %1 is already in use. Choose another.</source>
        <translation>Le port %1 est déjà utilisé. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>Quadrille cannot listen on %1. Check the address and the port.</source>
        <translation>Quadrille ne peut pas écouter sur %1. Vérifiez l’adresse et le port.</translation>
    </message>
    <message>
        <source>The other side found that this one&apos;s answers did not fit what it had hidden.</source>
        <translation>L’autre côté a constaté que les réponses de celui-ci ne correspondaient pas à ce qu’il avait caché.</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>Appel de %1…</translation>
    </message>
    <message>
        <source>This Quadrille cannot play the game of that invitation, and may need an update. %1</source>
        <translation>Ce Quadrille ne connaît pas le jeu de cette invitation&#xa0;: il faut peut-être le mettre à jour. %1</translation>
    </message>
    <message>
        <source>The invitation is damaged. Ask for another.</source>
        <translation>L’invitation est abîmée. Demandez-en une autre.</translation>
    </message>
    <message>
        <source>That is a move, and no invitation.</source>
        <translation>C’est un coup, et non une invitation.</translation>
    </message>
    <message>
        <source>Nobody answers at %1. Is the game offered there, and does the firewall let it through? Trying again…</source>
        <translation>Personne ne répond à l’adresse %1. La partie y est-elle proposée, et le pare-feu la laisse-t-il passer&#xa0;? Nouvel essai…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in. Their window must show the same check word: %1</source>
        <translation>L’hôte doit vous laisser entrer. Sa fenêtre doit afficher le même mot de contrôle&#xa0;: %1</translation>
    </message>
    <message>
        <source>The host has not let you in.</source>
        <translation>L’hôte a refusé votre demande.</translation>
    </message>
    <message>
        <source>A game with a friend could not be resumed. %1</source>
        <translation>Une partie avec un ami n’a pas pu être reprise. %1</translation>
    </message>
    <message>
        <source>You have %1 tables with friends. Leave one first.</source>
        <translation>Vous avez déjà %1 tables avec des amis. Quittez-en une d’abord.</translation>
    </message>
    <message>
        <source>That is your own invitation. Send it to your friend.</source>
        <translation>C’est votre propre invitation. Envoyez-la à votre ami.</translation>
    </message>
    <message>
        <source>That is your own move. Send it to your friend.</source>
        <translation>C’est votre propre coup. Envoyez-le à votre ami.</translation>
    </message>
    <message>
        <source>That move is for none of your tables. Its table may have been left, or have another guest.</source>
        <translation>Ce coup n’est pour aucune de vos tables. La sienne a peut-être été quittée, ou a un autre invité.</translation>
    </message>
    <message>
        <source>One of your tables already waits for a guest on the port %1.</source>
        <translation>Une de vos tables attend déjà un invité sur le port %1.</translation>
    </message>
    <message>
        <source>That is your own table.</source>
        <translation>C’est votre propre table.</translation>
    </message>
    <message>
        <source>There is no invitation or move in that text. Copy the whole of your friend&apos;s message, which starts with &quot;quadrille:&quot;.</source>
        <translation>Ce texte ne contient ni invitation ni coup. Copiez tout le message de votre ami, avec le lien qui commence par «&#xa0;quadrille:&#xa0;».</translation>
    </message>
    <message>
        <source>The link was cut short or changed on its way. Copy the whole of it again.</source>
        <translation>Le lien a été coupé ou modifié en route. Copiez-le de nouveau, en entier.</translation>
    </message>
    <message>
        <source>The link was made by a newer Quadrille. Update yours.</source>
        <translation>Ce lien vient d’un Quadrille plus récent. Mettez le vôtre à jour.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a relay&apos;s address, which starts with wss://.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas l’adresse d’un relais, qui commence par wss://.</translation>
    </message>
    <message>
        <source>The relay %1 is not encrypted. Only one on this computer may start with ws://.</source>
        <translation>Le relais %1 n’est pas chiffré. Seul un relais de cet ordinateur peut commencer par ws://.</translation>
    </message>
    <message>
        <source>There can be no more than %1 relays.</source>
        <translation>Il ne peut pas y avoir plus de %1 relais.</translation>
    </message>
    <message>
        <source>The other side refused a message, and has closed the table. If one Quadrille is older, update it.</source>
        <translation>L’autre Quadrille a refusé un message, et a fermé la table. Si l’un des deux est plus ancien, mettez-le à jour.</translation>
    </message>
    <message>
        <source>The other side broke the rules, so the table was closed. %1</source>
        <translation>L’autre Quadrille a enfreint les règles&#xa0;: la table est fermée. %1</translation>
    </message>
    <message>
        <source>This table cannot go on: its file is older than the game, as after a full disk or from a backup.</source>
        <translation>Cette table ne peut pas continuer&#xa0;: son fichier est en retard sur la partie, comme après un disque plein ou une restauration.</translation>
    </message>
    <message>
        <source>%1 · %2. %3</source>
        <translation>%1 · %2. %3</translation>
    </message>
</context>
<context>
    <name>Offers</name>
    <message>
        <source>The new rules apply from the next game.</source>
        <translation>Les nouvelles règles valent pour la prochaine partie.</translation>
    </message>
    <message>
        <source>Start it now</source>
        <translation>La commencer</translation>
    </message>
    <message>
        <source>This game stays with whoever began it.</source>
        <translation>Cette partie compte pour le joueur qui l’a commencée.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>You keep beating this level. Ready for the next one?</source>
        <translation>Vous battez ce niveau régulièrement. On passe au suivant&#xa0;?</translation>
    </message>
    <message>
        <source>Challenge: %1</source>
        <translation>Défier&#xa0;: %1</translation>
    </message>
    <message>
        <source>The overlay is off, so that this game counts.</source>
        <translation>Les repères de l’entraîneur sont masqués, pour que cette partie compte.</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Les afficher</translation>
    </message>
</context>
<context>
    <name>Opponents</name>
    <message>
        <source>Match me</source>
        <translation>À mon niveau</translation>
    </message>
    <message>
        <source>Follows your results, so that you win about half your games.</source>
        <translation>Suit vos résultats&#xa0;: vous gagnez environ une fois sur deux.</translation>
    </message>
    <message>
        <source>Engine: %1</source>
        <translation>Moteur&#xa0;: %1</translation>
    </message>
    <message>
        <source>The same players</source>
        <translation>Les mêmes joueurs</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>Médaille d’argent</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>Médaille d’or</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>There is no game &quot;%1&quot;. The games are: %2.</source>
        <translation>Le jeu «&#xa0;%1&#xa0;» n’existe pas. Les jeux sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne fait pas partie de&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This game has no option &quot;%1&quot;.</source>
        <translation>Ce jeu n’a pas d’option «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1: a number from %2 to %3 is needed.</source>
        <translation>%1&#xa0;: il faut un nombre de %2 à %3.</translation>
    </message>
    <message>
        <source>%1: one or more numbers from %2 to %3 are needed.</source>
        <translation>%1&#xa0;: il faut au moins un nombre, de %2 à %3.</translation>
    </message>
    <message>
        <source>%1: at least one is needed.</source>
        <translation>%1&#xa0;: il en faut au moins un.</translation>
    </message>
</context>
<context>
    <name>Pente</name>
    <message>
        <source>Tournament</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>White&apos;s second stone must be at least three points from the centre.</source>
        <translation>La deuxième pierre blanche doit être à trois intersections au moins du centre.</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Partie libre</translation>
    </message>
    <message>
        <source>White&apos;s second stone may go anywhere.</source>
        <translation>La deuxième pierre blanche se pose n’importe où.</translation>
    </message>
    <message>
        <source>Pente</source>
        <translation>Pente</translation>
    </message>
    <message>
        <source>Magazine</source>
        <translation>Magazine</translation>
    </message>
    <message>
        <source>A pattern is five of the signs X, O and &quot;.&quot;.</source>
        <translation>Un motif se compose de cinq signes parmi X, O et «&#xa0;.&#xa0;».</translation>
    </message>
    <message>
        <source>A pattern needs five marks.</source>
        <translation>Un motif doit avoir cinq notes.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number between -%2 and %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier compris entre -%2 et %2.</translation>
    </message>
    <message>
        <source>There is already a stone on %1.</source>
        <translation>Il y a déjà une pierre en %1.</translation>
    </message>
    <message>
        <source>The first stone goes on the centre, %1.</source>
        <translation>La première pierre se pose au centre, en %1.</translation>
    </message>
    <message>
        <source>An earlier row has this pattern, or the same one backwards.</source>
        <translation>Ce motif figure déjà plus haut, à l’endroit ou à l’envers.</translation>
    </message>
    <message>
        <source>On the centre&apos;s row and column, White&apos;s second stone must be at least five points from it.</source>
        <translation>Sur la ligne et la colonne du centre, la deuxième pierre blanche doit en être à cinq points au moins.</translation>
    </message>
    <message>
        <source>There is no colour to choose now.</source>
        <translation>Il n’y a pas de couleur à choisir maintenant.</translation>
    </message>
    <message>
        <source>Runs of two or three stones can be captured, and fifteen stones win.</source>
        <translation>On capture deux ou trois pierres à la fois, et il en faut quinze pour gagner.</translation>
    </message>
    <message>
        <source>White&apos;s second stone must also be five points away on the centre&apos;s row and column.</source>
        <translation>La deuxième pierre blanche doit en outre être à cinq points du centre sur sa ligne et sa colonne.</translation>
    </message>
    <message>
        <source>A five that a capture could break wins only if the next move leaves it whole.</source>
        <translation>Un cinq qu’une capture pourrait briser ne gagne que s’il survit au coup suivant.</translation>
    </message>
    <message>
        <source>A pair made inside a bracket is captured at once. Ten stones win, unless both have as many.</source>
        <translation>Une paire formée dans une tenaille est aussitôt capturée. Dix pierres gagnent, sauf égalité.</translation>
    </message>
    <message>
        <source>One player places the first four stones, anywhere, and the other chooses a colour.</source>
        <translation>Un joueur pose les quatre premières pierres, où il veut, et l’autre choisit sa couleur.</translation>
    </message>
    <message>
        <source>One player places three stones. The other chooses a colour, or adds two and hands the choice back.</source>
        <translation>Un joueur pose trois pierres. L’autre choisit sa couleur, ou en ajoute deux et rend le choix.</translation>
    </message>
    <message>
        <source>Keryo with the opening of D-Pente.</source>
        <translation>Le Keryo, avec l’ouverture du D-Pente.</translation>
    </message>
    <message>
        <source>Keryo with the opening of Swap2.</source>
        <translation>Le Keryo, avec l’ouverture du Swap2.</translation>
    </message>
    <message>
        <source>Keryo, Boat and Poof together.</source>
        <translation>Keryo, Boat et Poof réunis.</translation>
    </message>
    <message>
        <source>White&apos;s second stone may go anywhere</source>
        <translation>La deuxième pierre blanche se pose n’importe où</translation>
    </message>
    <message>
        <source>A Pente engine must speak the Gomocup protocol, and work out the captures from the list of moves.</source>
        <translation>Un moteur de Pente doit parler le protocole de la Gomocup, et déduire les prises de la liste des coups.</translation>
    </message>
    <message>
        <source>A vintage program: alert to every line, but without a plan.</source>
        <translation>Un programme d’époque&#xa0;: vigilant, mais sans aucun plan.</translation>
    </message>
    <message>
        <source>Gold: win without losing a stone.</source>
        <translation>Pour l’or, ne perdez aucune pierre.</translation>
    </message>
    <message>
        <source>Small board</source>
        <translation>Petit plateau</translation>
    </message>
    <message>
        <source>13 × 13, with casual rules: a quick game, for a child too.</source>
        <translation>13 × 13, en partie libre&#xa0;: un jeu rapide, pour les enfants aussi.</translation>
    </message>
    <message>
        <source>Two captures ahead for %1</source>
        <translation>Deux captures d’avance pour %1</translation>
    </message>
</context>
<context>
    <name>PenteCoach</name>
    <message>
        <source>The other player chooses a colour, so keep the position as level as you can.</source>
        <translation>C’est l’adversaire qui choisira sa couleur&#xa0;: gardez la position aussi égale que possible.</translation>
    </message>
    <message>
        <source>The coach prefers that colour&apos;s position.</source>
        <translation>L’entraîneur préfère la position de cette couleur.</translation>
    </message>
    <message>
        <source>The other colour had the better position.</source>
        <translation>L’autre couleur avait la meilleure position.</translation>
    </message>
    <message>
        <source>It lets your opponent take the better position. %1 kept the game more level.</source>
        <translation>Ce coup laisse l’adversaire prendre la meilleure position. %1 gardait mieux l’équilibre.</translation>
    </message>
    <message>
        <source>It lets your opponent take the better position.</source>
        <translation>Ce coup laisse l’adversaire prendre la meilleure position.</translation>
    </message>
    <message>
        <source>The opening is judged by the position that it leads to.</source>
        <translation>L’ouverture se juge à la position obtenue.</translation>
    </message>
</context>
<context>
    <name>PenteHelp</name>
    <message>
        <source>The players take turns to put a stone on an empty point. White starts, on the centre. Five or more stones in a row win, across, down or diagonally, and so do five captured pairs.</source>
        <translation>Chacun à son tour, les joueurs posent une pierre sur une intersection libre. Les Blancs commencent, au centre. On gagne en alignant cinq pierres ou plus, en ligne, en colonne ou en diagonale, ou en capturant cinq paires.</translation>
    </message>
    <message>
        <source>You capture by closing a bracket: when your new stone and another of yours stand at the two ends of exactly two enemy stones, that pair is taken. One stone can take several pairs. Moving into a bracket yourself is safe.</source>
        <translation>On capture en prenant en tenaille&#xa0;: quand la pierre que vous posez et une autre des vôtres encadrent exactement deux pierres adverses, cette paire est prise. Une seule pierre peut prendre plusieurs paires. Se placer soi-même dans une tenaille est sans danger.</translation>
    </message>
    <message>
        <source>Starting is a great advantage, so under tournament rules White&apos;s second stone must be at least three points from the centre.</source>
        <translation>Commencer est un grand avantage&#xa0;: en tournoi, la deuxième pierre blanche doit donc être à trois intersections au moins du centre.</translation>
    </message>
    <message>
        <source>Click a point. Or move there with the arrow keys, or type its name, such as K10, and press Return.</source>
        <translation>Cliquez sur une intersection. Au clavier, rejoignez-la avec les flèches ou tapez son nom, par exemple K10, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>A dot marks the last stone, and dashed rings the stones that it captured.</source>
        <translation>Un point marque la dernière pierre posée, et des cercles en pointillé celles qu’elle a capturées.</translation>
    </message>
    <message>
        <source>Pente&apos;s Magazine level follows the program in Jeux &amp; Stratégie no. 35.</source>
        <translation>Le niveau Magazine du Pente suit le programme de Jeux &amp; Stratégie nº&#xa0;35.</translation>
    </message>
    <message>
        <source>Show threes, &amp;fours and exposed pairs</source>
        <translation>&amp;Montrer les lignes et les paires menacées</translation>
    </message>
    <message>
        <source>&amp;Teach the Magazine program</source>
        <translation>&amp;Programmer le robot</translation>
    </message>
    <message>
        <source>Dotted: an open three. Solid: a four. Ringed: stones that can be captured.</source>
        <translation>Pointillé&#xa0;: ligne de trois. Trait plein&#xa0;: ligne de quatre. Entourées&#xa0;: pierres menacées de capture.</translation>
    </message>
    <message>
        <source>Five in a row wins.</source>
        <translation>Cinq à la suite, et c’est gagné.</translation>
    </message>
    <message>
        <source>Close in a pair to capture it. Five pairs win too.</source>
        <translation>Encadrez une paire pour la capturer. Cinq paires gagnent aussi.</translation>
    </message>
    <message>
        <source>White&apos;s second stone keeps away from the centre.</source>
        <translation>La deuxième pierre blanche se pose loin du centre.</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>All time: %1 %2 – %3 %4</source>
        <translation>Face à face&#xa0;: %1 %2 – %3 %4</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n draw(s)</source>
        <translation>
            <numerusform>%1, et %n nulle</numerusform>
            <numerusform>%1, et %n nulles</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Tapez un nom.</translation>
    </message>
    <message>
        <source>Someone has this name already. If it is the same person, merge the two.</source>
        <translation>Ce nom est déjà pris. Si c’est la même personne, fusionnez les deux.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Votre adversaire</translation>
    </message>
    <message>
        <source>Without a name</source>
        <translation>Sans nom</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Draw agreed.</source>
        <translation>Match nul d’un commun accord.</translation>
    </message>
    <message>
        <source>resignation.</source>
        <translation>abandon.</translation>
    </message>
    <message>
        <source>out of time.</source>
        <translation>temps écoulé.</translation>
    </message>
    <message>
        <source>forfeit.</source>
        <translation>forfait.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>By resignation.</source>
        <translation>Par abandon.</translation>
    </message>
    <message>
        <source>On time.</source>
        <translation>Temps écoulé.</translation>
    </message>
    <message>
        <source>By forfeit.</source>
        <translation>Par forfait.</translation>
    </message>
    <message>
        <source>By agreement.</source>
        <translation>D’un commun accord.</translation>
    </message>
    <message>
        <source>%1 forfeits. %2</source>
        <translation>%1 perd par forfait. %2</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Vous avez gagné&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>That was practice: the first result stands.</source>
        <translation>C’était de l’entraînement&#xa0;: le premier résultat reste acquis.</translation>
    </message>
    <message>
        <source>Assisted game.</source>
        <translation>Partie avec aide.</translation>
    </message>
    <message>
        <source>That was the first game of the set.</source>
        <translation>Fin de la première manche.</translation>
    </message>
    <message>
        <source>The set is drawn.</source>
        <translation>Égalité sur les deux manches.</translation>
    </message>
    <message>
        <source>You take the set.</source>
        <translation>Vous remportez la rencontre.</translation>
    </message>
    <message>
        <source>%1 takes the set.</source>
        <translation>%1 remporte la rencontre.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation>%1&#xa0;: à vous</translation>
    </message>
    <message>
        <source>Looking back</source>
        <translation>Retour en arrière</translation>
    </message>
    <message>
        <source>Before the first move.</source>
        <translation>Avant le premier coup.</translation>
    </message>
    <message>
        <source>Last move shown: %1</source>
        <translation>Dernier coup affiché&#xa0;: %1</translation>
    </message>
    <message>
        <source>Second game</source>
        <translation>Seconde manche</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>Win in one</source>
        <translation>Gain immédiat</translation>
    </message>
    <message>
        <source>It is easy to overlook a win that is already there.</source>
        <translation>La victoire était là, encore fallait-il la voir.</translation>
    </message>
    <message>
        <source>Double threat</source>
        <translation>Double menace</translation>
    </message>
    <message>
        <source>Two threats at once cannot both be stopped.</source>
        <translation>on ne peut pas parer deux menaces à la fois.</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Suite de quatre</translation>
    </message>
    <message>
        <source>Each four must be answered, so you keep the move.</source>
        <translation>Quatre alignés obligent l’adversaire à bloquer, donc vous gardez la main.</translation>
    </message>
    <message>
        <source>Threes and fours</source>
        <translation>Trois et quatre</translation>
    </message>
    <message>
        <source>One threat after another left no time to defend.</source>
        <translation>de menace en menace, l’adversaire n’a pas eu le temps de souffler.</translation>
    </message>
    <message>
        <source>Captures</source>
        <translation>Captures</translation>
    </message>
    <message>
        <source>A capture can be as strong a threat as a row.</source>
        <translation>une capture peut menacer autant qu’un alignement.</translation>
    </message>
    <message>
        <source>Quiet move</source>
        <translation>Coup tranquille</translation>
    </message>
    <message>
        <source>The first move made no three or four, yet nothing could stop it.</source>
        <translation>le premier coup ne faisait ni trois ni quatre, mais rien ne l’arrêtait.</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Find the win</source>
        <translation>Trouvez comment gagner</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Find the defence</source>
        <translation>Trouvez la défense</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>Tous les thèmes</translation>
    </message>
    <message>
        <source>Your puzzle rating: %1</source>
        <translation>Votre classement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Solved: %1 of %2</source>
        <translation>Résolus&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Provisional rating: %1</source>
        <translation>Classement provisoire&#xa0;: %1</translation>
    </message>
    <message>
        <source>You have parried the threat.</source>
        <translation>vous avez paré la menace.</translation>
    </message>
    <message>
        <source>Win in %1.</source>
        <translation>Gagnez en %1.</translation>
    </message>
    <message>
        <source>Your opponent threatens to win by force. Stop that.</source>
        <translation>Votre adversaire menace de gagner à coup sûr. Empêchez-le.</translation>
    </message>
    <message>
        <source>Difficulty: easy</source>
        <translation>Difficulté&#xa0;: facile</translation>
    </message>
    <message>
        <source>Difficulty: medium</source>
        <translation>Difficulté&#xa0;: moyenne</translation>
    </message>
    <message>
        <source>Difficulty: hard</source>
        <translation>Difficulté&#xa0;: difficile</translation>
    </message>
    <message>
        <source>Difficulty: very hard</source>
        <translation>Difficulté&#xa0;: très difficile</translation>
    </message>
    <message>
        <source>At my level</source>
        <translation>À mon niveau</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Très difficile</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not understood.</source>
        <translation>«&#xa0;%1&#xa0;» est incompréhensible.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>This is not a Quadrille game record.</source>
        <translation>Ce n’est pas une partie de Quadrille.</translation>
    </message>
    <message>
        <source>It was saved by a newer Quadrille, in format %1. This one reads formats up to %2.</source>
        <translation>Le fichier vient d’un Quadrille plus récent, au format %1. Celui-ci lit les formats jusqu’au %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice.</source>
        <translation>«&#xa0;%1&#xa0;» figure deux fois.</translation>
    </message>
    <message>
        <source>The line &quot;%1:&quot; is missing.</source>
        <translation>Il manque la ligne «&#xa0;%1:&#xa0;».</translation>
    </message>
    <message>
        <source>The result does not match the moves, which give %1.</source>
        <translation>Le résultat ne correspond pas aux coups, qui donnent %1.</translation>
    </message>
    <message>
        <source>It has more than %1 lines.</source>
        <translation>Le fichier compte plus de %1 lignes.</translation>
    </message>
    <message>
        <source>The record is cut short: &quot;end&quot; is missing.</source>
        <translation>Le fichier est tronqué&#xa0;: il manque «&#xa0;end&#xa0;».</translation>
    </message>
    <message>
        <source>It has more than %1 moves.</source>
        <translation>La partie compte plus de %1 coups.</translation>
    </message>
    <message>
        <source>No move may follow &quot;end&quot;.</source>
        <translation>Aucun coup ne peut suivre «&#xa0;end&#xa0;».</translation>
    </message>
    <message>
        <source>This game has no rule &quot;%1&quot;. If the line only describes the game, start it with &quot;tag&quot;.</source>
        <translation>Ce jeu n’a pas de règle «&#xa0;%1&#xa0;». Si la ligne ne fait que décrire la partie, commencez-la par «&#xa0;tag&#xa0;».</translation>
    </message>
    <message>
        <source>The reason &quot;%1&quot; does not match the moves.</source>
        <translation>Le motif «&#xa0;%1&#xa0;» ne correspond pas aux coups.</translation>
    </message>
    <message>
        <source>This variation is not closed.</source>
        <translation>Cette variante n’est pas refermée.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of place.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas à sa place.</translation>
    </message>
    <message>
        <source>It is longer than 1 MiB.</source>
        <translation>Elle dépasse 1 Mio.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a clock. It takes up to %2 seconds for the game and %3 for each move, as in 600+5.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un réglage de pendule. Il faut au plus %2 secondes pour la partie et %3 par coup, comme dans 600+5.</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>A comment in braces is never closed.</source>
        <translation>Un commentaire entre accolades n’est jamais refermé.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un coup.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; comes after the result.</source>
        <translation>«&#xa0;%1&#xa0;» vient après le résultat.</translation>
    </message>
    <message>
        <source>The number %1 is out of place: a move before it is missing, or one too many.</source>
        <translation>Le numéro %1 n’est pas à sa place&#xa0;: il y a un coup de moins ou de trop avant lui.</translation>
    </message>
    <message>
        <source>Its variations are nested more than %1 deep.</source>
        <translation>Ses variantes s’emboîtent sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>The game is cut short: a closing parenthesis is missing.</source>
        <translation>La partie est tronquée&#xa0;: il manque une parenthèse fermante.</translation>
    </message>
    <message>
        <source>%1 is played out of turn.</source>
        <translation>%1 est joué hors de son tour.</translation>
    </message>
    <message>
        <source>This is a game of %1, which Quadrille does not play.</source>
        <translation>C’est une partie de %1, auquel Quadrille ne joue pas.</translation>
    </message>
    <message>
        <source>Move %1, %2: %3</source>
        <translation>Coup %1, %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>The result after the moves differs from the one above them.</source>
        <translation>Le résultat qui suit les coups diffère de celui qui les précède.</translation>
    </message>
    <message>
        <source>No game was found in it.</source>
        <translation>Aucune partie n’y a été trouvée.</translation>
    </message>
    <message>
        <source>A move follows the closing parenthesis.</source>
        <translation>Un coup suit la parenthèse fermante.</translation>
    </message>
    <message>
        <source>A closing bracket is missing.</source>
        <translation>Il manque un crochet fermant.</translation>
    </message>
    <message>
        <source>The game seems cut short: its moves stop without a result.</source>
        <translation>La partie semble tronquée&#xa0;: ses coups s’arrêtent sans résultat.</translation>
    </message>
    <message>
        <source>%1 No tag names the game, so it was read as %2.</source>
        <translation>%1 Aucune balise ne nomme le jeu&#xa0;: il a été lu comme du %2.</translation>
    </message>
    <message>
        <source>The forum&apos;s tag holds no moves. If it gives a game&apos;s number, download that game from the site.</source>
        <translation>La balise du forum ne contient aucun coup. Si elle donne le numéro d’une partie, téléchargez celle-ci sur le site.</translation>
    </message>
    <message>
        <source>The game is cut short: %1 is missing.</source>
        <translation>La partie est tronquée&#xa0;: il manque %1.</translation>
    </message>
    <message>
        <source>It has more than %1 tags.</source>
        <translation>Elle a plus de %1 balises.</translation>
    </message>
    <message>
        <source>It names two sets of rules, %1 and %2.</source>
        <translation>Deux règles différentes sont citées, %1 et %2.</translation>
    </message>
    <message>
        <source>Its board is %1 × %2, and Quadrille does not play this game on that size.</source>
        <translation>Le plateau fait %1 × %2, et Quadrille ne joue pas à ce jeu sur cette taille.</translation>
    </message>
    <message>
        <source>The tag &quot;%1&quot; is left out.</source>
        <translation>La balise «&#xa0;%1&#xa0;» est omise.</translation>
    </message>
    <message>
        <source>PGN cannot hold the marks on the board.</source>
        <translation>Le PGN ne garde pas les marques du plateau.</translation>
    </message>
    <message>
        <source>A variation is cut short. %1</source>
        <translation>Une variante est écourtée. %1</translation>
    </message>
    <message>
        <source>The choice of colours is left out.</source>
        <translation>Le choix des couleurs est omis.</translation>
    </message>
    <message>
        <source>Stones that are set up in the middle of a game cannot be read.</source>
        <translation>Impossible de lire des pierres posées d’office en cours de partie.</translation>
    </message>
    <message>
        <source>Its stones are set up in a way that cannot be read. An SGF or the forum&apos;s tag would open.</source>
        <translation>Sa position de départ est notée d’une façon illisible ici. Un SGF ou la balise du forum s’ouvrirait.</translation>
    </message>
    <message>
        <source>The position does not say whose turn it is, so the side that has placed fewer stones moves. The position editor can change that.</source>
        <translation>La position ne dit pas à qui est le tour&#xa0;: c’est donc au camp qui a posé le moins de pierres. L’éditeur de position permet de le changer.</translation>
    </message>
    <message>
        <source>The comments and the marks are left out.</source>
        <translation>Les commentaires et les marques sont omis.</translation>
    </message>
    <message>
        <source>The variations are left out.</source>
        <translation>Les variantes sont omises.</translation>
    </message>
    <message>
        <source>The result is left out, since it is not on the board.</source>
        <translation>Le résultat est omis, car il ne se voit pas sur le plateau.</translation>
    </message>
    <message>
        <source>The date and the tags are left out.</source>
        <translation>La date et les balises sont omises.</translation>
    </message>
    <message>
        <source>PSQ cannot hold a game with captures.</source>
        <translation>Le PSQ ne peut pas noter un jeu à captures.</translation>
    </message>
    <message>
        <source>PSQ cannot hold a position that is set up.</source>
        <translation>Le PSQ ne peut pas noter une position composée.</translation>
    </message>
    <message>
        <source>The time of day is left out.</source>
        <translation>L’heure est omise.</translation>
    </message>
    <message>
        <source>The time that each move took is left out.</source>
        <translation>La durée de chaque coup est omise.</translation>
    </message>
    <message>
        <source>The result of a variation is left out, where it is not on the board.</source>
        <translation>Le résultat d’une variante est omis s’il ne se voit pas sur le plateau.</translation>
    </message>
    <message>
        <source>The moves that were taken back are left out.</source>
        <translation>Les coups annulés sont omis.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>Le fichier est tronqué.</translation>
    </message>
    <message>
        <source>The annotation %1 is left out.</source>
        <translation>L’annotation %1 est omise.</translation>
    </message>
    <message>
        <source>No tag names this game, and it does not start on K10, so it may be chess. To open it, add a tag such as [Game &quot;Renju&quot;].</source>
        <translation>Aucune balise ne nomme ce jeu, et la partie ne commence pas en K10&#xa0;: ce sont peut-être des échecs. Pour l’ouvrir, ajoutez une balise comme [Game &quot;Renju&quot;].</translation>
    </message>
    <message>
        <source>The XML is damaged, so the rest is not read.</source>
        <translation>Le XML est abîmé&#xa0;: la suite n’est pas lue.</translation>
    </message>
    <message>
        <source>PGN cannot hold a line of more than 1 MiB. SGF can.</source>
        <translation>Le PGN ne peut pas contenir une ligne de plus de 1 Mio. Le SGF le peut.</translation>
    </message>
    <message>
        <source>PSQ cannot hold a pass.</source>
        <translation>Le PSQ ne peut pas noter un tour passé.</translation>
    </message>
    <message>
        <source>A mark is left out. %1</source>
        <translation>Une marque est omise. %1</translation>
    </message>
    <message>
        <source>It has more than %1 marks.</source>
        <translation>Il y a plus de %1 marques.</translation>
    </message>
    <message>
        <source>The clocks are left out.</source>
        <translation>Les pendules sont omises.</translation>
    </message>
    <message>
        <source>The rule number %1 is not listed above it.</source>
        <translation>La règle numéro %1 n’est pas définie plus haut.</translation>
    </message>
    <message numerus="yes">
        <source>It should have %n move(s), and has %1.</source>
        <translation>
            <numerusform>Il devrait y avoir %n coup, et il y en a %1.</numerusform>
            <numerusform>Il devrait y avoir %n coups, et il y en a %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the moves are copied, without names, rules or result.</source>
        <translation>Seuls les coups sont copiés, sans les noms, les règles ni le résultat.</translation>
    </message>
    <message>
        <source>The swaps and the offers of the variations are left out, so some of those may not read back.</source>
        <translation>Les échanges et les propositions des variantes sont omis&#xa0;: certaines risquent de ne pas se relire.</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>Is that five? It is five!</source>
        <translation>Ça fait cinq&#xa0;? Ça fait cinq&#xa0;!</translation>
    </message>
    <message>
        <source>Well done! I did not see that coming.</source>
        <translation>Bravo&#xa0;! Je n’avais rien vu venir.</translation>
    </message>
    <message>
        <source>Oh, so that is how a capture works!</source>
        <translation>Ah, c’est donc comme ça qu’on capture&#xa0;!</translation>
    </message>
    <message>
        <source>Hey, where did my stones go?</source>
        <translation>Tiens, où sont passées mes pierres&#xa0;?</translation>
    </message>
    <message>
        <source>Yes! Best of three?</source>
        <translation>Ouais&#xa0;! On fait la belle&#xa0;?</translation>
    </message>
    <message>
        <source>You are too good. Again!</source>
        <translation>Vous êtes redoutable. On recommence&#xa0;!</translation>
    </message>
    <message>
        <source>Got two!</source>
        <translation>Et de deux&#xa0;!</translation>
    </message>
    <message>
        <source>Whoops, I forgot about those.</source>
        <translation>Zut, je les avais oubliées.</translation>
    </message>
    <message>
        <source>I did my homework!</source>
        <translation>J’avais bien révisé&#xa0;!</translation>
    </message>
    <message>
        <source>Full marks. May I copy your moves?</source>
        <translation>Vingt sur vingt. Je peux copier sur vous&#xa0;?</translation>
    </message>
    <message>
        <source>We did that one in class.</source>
        <translation>Celle-là, on l’a vue en classe.</translation>
    </message>
    <message>
        <source>I will write that down.</source>
        <translation>Je le note dans mon cahier.</translation>
    </message>
    <message>
        <source>GAME OVER. THANK YOU FOR PLAYING.</source>
        <translation>FIN DE PARTIE. MERCI D’AVOIR JOUÉ.</translation>
    </message>
    <message>
        <source>YOU WIN. PRESS ANY KEY TO BE ADMIRED.</source>
        <translation>VOUS GAGNEZ. APPUYEZ SUR UNE TOUCHE POUR ÊTRE ADMIRÉ.</translation>
    </message>
    <message>
        <source>BEEP. TWO STONES SAVED TO TAPE.</source>
        <translation>BIP. DEUX PIERRES SAUVÉES SUR CASSETTE.</translation>
    </message>
    <message>
        <source>ERROR IN LINE 35: STONES NOT FOUND.</source>
        <translation>ERREUR LIGNE 35&#xa0;: PIERRES INTROUVABLES.</translation>
    </message>
    <message>
        <source>The practice is paying off!</source>
        <translation>L’entraînement finit par payer&#xa0;!</translation>
    </message>
    <message>
        <source>That is real craft. Thanks for the lesson.</source>
        <translation>Du grand art. Merci pour la leçon.</translation>
    </message>
    <message>
        <source>Just as I was taught.</source>
        <translation>Comme on me l’a appris.</translation>
    </message>
    <message>
        <source>I still have a trade to learn.</source>
        <translation>Le métier n’est pas encore rentré.</translation>
    </message>
    <message>
        <source>What a lovely game. Shall we have a coffee on it?</source>
        <translation>Quelle jolie partie. On arrose ça d’un café&#xa0;?</translation>
    </message>
    <message>
        <source>Magnificent! I almost enjoyed losing.</source>
        <translation>Magnifique&#xa0;! J’ai presque aimé perdre.</translation>
    </message>
    <message>
        <source>I never could resist a pair.</source>
        <translation>Je n’ai jamais su résister à une paire.</translation>
    </message>
    <message>
        <source>Ah, such panache!</source>
        <translation>Ah, quel panache&#xa0;!</translation>
    </message>
    <message>
        <source>Good game. Same time tomorrow?</source>
        <translation>Belle partie. Demain, même heure&#xa0;?</translation>
    </message>
    <message>
        <source>Nicely done. You can have my usual table.</source>
        <translation>Bien joué. Je vous laisse ma table habituelle.</translation>
    </message>
    <message>
        <source>That one works every Thursday.</source>
        <translation>Celle-là marche tous les jeudis.</translation>
    </message>
    <message>
        <source>An old trap, and I walked right in.</source>
        <translation>Un vieux piège, et j’ai sauté dedans.</translation>
    </message>
    <message>
        <source>A good fight. Shall we go over it together?</source>
        <translation>Belle bataille. On l’analyse ensemble&#xa0;?</translation>
    </message>
    <message>
        <source>We could use you on the club&apos;s team.</source>
        <translation>Il nous faudrait quelqu’un comme vous au club.</translation>
    </message>
    <message>
        <source>A textbook capture.</source>
        <translation>Une capture d’école.</translation>
    </message>
    <message>
        <source>That was not in my notes.</source>
        <translation>Ce n’était pas dans mes fiches.</translation>
    </message>
    <message>
        <source>Patience, that is all. Your turn will come.</source>
        <translation>De la patience, voilà tout. Votre tour viendra.</translation>
    </message>
    <message>
        <source>I have not seen the like in years.</source>
        <translation>Je n’avais pas vu ça depuis des années.</translation>
    </message>
    <message>
        <source>All things come to those who wait.</source>
        <translation>Tout vient à point à qui sait attendre.</translation>
    </message>
    <message>
        <source>Well, well. There is always something new.</source>
        <translation>Eh bien&#xa0;! On en apprend à tout âge.</translation>
    </message>
    <message>
        <source>It came down to one move. You were close.</source>
        <translation>Tout s’est joué à un coup. Vous n’étiez pas loin.</translation>
    </message>
    <message>
        <source>I have checked it twice: flawless.</source>
        <translation>J’ai vérifié deux fois&#xa0;: impeccable.</translation>
    </message>
    <message>
        <source>Three moves in the making.</source>
        <translation>Je la préparais depuis trois coups.</translation>
    </message>
    <message>
        <source>Interesting. Let me count again.</source>
        <translation>Intéressant. Je refais mes calculs.</translation>
    </message>
    <message>
        <source>You pushed me hard. Come back for more!</source>
        <translation>Vous m’avez donné du fil à retordre. Revenez vite&#xa0;!</translation>
    </message>
    <message>
        <source>What a match! I want my revenge.</source>
        <translation>Quel match&#xa0;! Je veux ma revanche.</translation>
    </message>
    <message>
        <source>Now we are warmed up!</source>
        <translation>Voilà, l’échauffement est fini&#xa0;!</translation>
    </message>
    <message>
        <source>Good! I like a real fight.</source>
        <translation>Tant mieux&#xa0;! J’aime les vrais combats.</translation>
    </message>
    <message>
        <source>Thank you. That felt like a final.</source>
        <translation>Merci. On se serait cru en finale.</translation>
    </message>
    <message>
        <source>The laurels suit you.</source>
        <translation>Les lauriers vous vont bien.</translation>
    </message>
    <message>
        <source>Titles are won on details.</source>
        <translation>Un titre se gagne sur des détails.</translation>
    </message>
    <message>
        <source>A champion&apos;s move.</source>
        <translation>Un coup de maître.</translation>
    </message>
    <message>
        <source>Each game is a step. That was a long one.</source>
        <translation>Chaque partie est un pas. Celui-ci était grand.</translation>
    </message>
    <message>
        <source>Today, I am the pupil.</source>
        <translation>Aujourd’hui, l’élève, c’est moi.</translation>
    </message>
    <message>
        <source>Two stones together lean on each other.</source>
        <translation>Deux pierres côte à côte sont deux pierres fragiles.</translation>
    </message>
    <message>
        <source>You see far.</source>
        <translation>Vous voyez loin.</translation>
    </message>
    <message>
        <source>A line! I made a line!</source>
        <translation>Une ligne&#xa0;! J’ai fait une ligne&#xa0;!</translation>
    </message>
    <message>
        <source>Oh, I was busy with my own line. Well done!</source>
        <translation>Oh, je ne regardais que ma ligne. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Got you! Your turn to get me.</source>
        <translation>Et voilà&#xa0;! À vous de m’avoir.</translation>
    </message>
    <message>
        <source>Two at once? That is clever!</source>
        <translation>Deux à la fois&#xa0;? C’est malin&#xa0;!</translation>
    </message>
    <message>
        <source>A good try. A draw with me is a triumph.</source>
        <translation>Bel essai. Contre moi, un nul est un triomphe.</translation>
    </message>
    <message>
        <source>A draw. Nobody can do better than you did.</source>
        <translation>Match nul. Personne ne peut faire mieux que vous.</translation>
    </message>
    <message>
        <source>I won? Me? Wait till I tell the cook!</source>
        <translation>J’ai gagné&#xa0;? Moi&#xa0;? Il faut que je le dise au cuistot&#xa0;!</translation>
    </message>
    <message>
        <source>That was fun! Back to my mop.</source>
        <translation>C’était chouette&#xa0;! Je retourne à ma serpillière.</translation>
    </message>
    <message>
        <source>Oops! Was that me?</source>
        <translation>Oups&#xa0;! C’est moi qui ai fait ça&#xa0;?</translation>
    </message>
    <message>
        <source>Wow! Will you show me how?</source>
        <translation>Ouah&#xa0;! Vous m’apprendrez&#xa0;?</translation>
    </message>
    <message>
        <source>What a holiday! One more before lunch?</source>
        <translation>Quelles vacances&#xa0;! Encore une avant le déjeuner&#xa0;?</translation>
    </message>
    <message>
        <source>Bravo! You are going on my postcards.</source>
        <translation>Bravo&#xa0;! Je parlerai de vous dans mes cartes postales.</translation>
    </message>
    <message>
        <source>Oh! And I had my eyes on the view.</source>
        <translation>Oh&#xa0;! Et moi qui regardais le paysage.</translation>
    </message>
    <message>
        <source>What a splash! I must take a photo.</source>
        <translation>Quel plouf&#xa0;! Vite, une photo.</translation>
    </message>
    <message>
        <source>A fair fight, shipmate. Another?</source>
        <translation>Beau combat, camarade. On remet ça&#xa0;?</translation>
    </message>
    <message>
        <source>Well sailed! I would serve on your ship.</source>
        <translation>Bien navigué&#xa0;! J’embarquerais volontiers avec vous.</translation>
    </message>
    <message>
        <source>Heave ho, there goes one!</source>
        <translation>Oh hisse, en voilà un&#xa0;!</translation>
    </message>
    <message>
        <source>All hands to the boats!</source>
        <translation>Tout le monde aux canots&#xa0;!</translation>
    </message>
    <message>
        <source>All shipshape. You made my crew sweat.</source>
        <translation>Tout est en ordre. Vous avez fait suer mon équipage.</translation>
    </message>
    <message>
        <source>Tidy work. I could not fault it.</source>
        <translation>Du travail soigné. Rien à redire.</translation>
    </message>
    <message>
        <source>By the book, as always.</source>
        <translation>Dans les règles, comme toujours.</translation>
    </message>
    <message>
        <source>And I had just had that deck scrubbed!</source>
        <translation>Moi qui venais de faire briquer le pont&#xa0;!</translation>
    </message>
    <message>
        <source>Till the next tide, friend!</source>
        <translation>À la prochaine marée, l’ami&#xa0;!</translation>
    </message>
    <message>
        <source>The treasure is yours. You have earned it!</source>
        <translation>Le trésor est à vous. Vous l’avez mérité&#xa0;!</translation>
    </message>
    <message>
        <source>I know every cove of this sea.</source>
        <translation>Je connais toutes les criques de cette mer.</translation>
    </message>
    <message>
        <source>Ha! I like your nerve.</source>
        <translation>Ha&#xa0;! Votre audace me plaît.</translation>
    </message>
    <message>
        <source>Forty years at sea, and you still had me worried.</source>
        <translation>Quarante ans de mer, et vous m’avez fait trembler.</translation>
    </message>
    <message>
        <source>I will tell of this one in every port.</source>
        <translation>Celle-là, je la raconterai dans tous les ports.</translation>
    </message>
    <message>
        <source>I smelt that one on the wind.</source>
        <translation>Celui-là, je l’avais flairé dans le vent.</translation>
    </message>
    <message>
        <source>Hm. There is salt in your veins.</source>
        <translation>Hum. Vous avez du sel dans les veines.</translation>
    </message>
    <message>
        <source>A close engagement. My compliments to your crew.</source>
        <translation>Un combat serré. Mes compliments à votre équipage.</translation>
    </message>
    <message>
        <source>I strike my colours, and salute you.</source>
        <translation>J’amène mon pavillon, et je vous salue.</translation>
    </message>
    <message>
        <source>Just where the chart said.</source>
        <translation>Exactement où la carte l’indiquait.</translation>
    </message>
    <message>
        <source>Fine gunnery. It goes in the log.</source>
        <translation>Joli tir. Je le note au journal de bord.</translation>
    </message>
    <message>
        <source>An honour. I shall remember your tactics.</source>
        <translation>Ce fut un honneur. Je retiendrai votre tactique.</translation>
    </message>
    <message>
        <source>My hat is yours. The fleet has a new admiral.</source>
        <translation>Mon bicorne vous revient. La flotte a un nouvel amiral.</translation>
    </message>
    <message>
        <source>I would have hidden it there too.</source>
        <translation>Je l’aurais caché là, moi aussi.</translation>
    </message>
    <message>
        <source>Admirable, if I may say so.</source>
        <translation>Admirable, si j’ose dire.</translation>
    </message>
    <message>
        <source>That grid is mine!</source>
        <translation>À moi cette grille&#xa0;!</translation>
    </message>
    <message>
        <source>Thank you for sending me there.</source>
        <translation>Merci pour l’invitation.</translation>
    </message>
    <message>
        <source>One more for the large grid.</source>
        <translation>Une de plus pour la grande grille.</translation>
    </message>
    <message>
        <source>Oh, I sent you right there!</source>
        <translation>Oh, et c’est moi qui vous ai ouvert la porte&#xa0;!</translation>
    </message>
    <message>
        <source>I had my eye on that grid.</source>
        <translation>J’avais des vues sur cette grille.</translation>
    </message>
    <message>
        <source>Nicely taken. Now, where does that send me?</source>
        <translation>Joli. Voyons, où cela m’envoie-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>Did I win? I won!</source>
        <translation>J’ai gagné&#xa0;? J’ai gagné&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Renju</name>
    <message>
        <source>more than five in a row</source>
        <translation>une ligne de plus de cinq</translation>
    </message>
    <message>
        <source>a double four</source>
        <translation>un double quatre</translation>
    </message>
    <message>
        <source>a double three</source>
        <translation>un double trois</translation>
    </message>
    <message>
        <source>It is the best fifth move that is left.</source>
        <translation>C’est le meilleur cinquième coup qui reste.</translation>
    </message>
    <message>
        <source>Even the tenth best fifth move favours Black.</source>
        <translation>Même le moins bon des dix coups avantage les Noirs.</translation>
    </message>
    <message>
        <source>Of the ten, it does the least for Black.</source>
        <translation>Des dix, c’est celui qui sert le moins les Noirs.</translation>
    </message>
    <message>
        <source>So early, either colour will do.</source>
        <translation>À ce stade, les deux couleurs se valent.</translation>
    </message>
    <message>
        <source>It leaves your opponent the task of keeping the position level.</source>
        <translation>Ce sera à votre adversaire de garder la position équilibrée.</translation>
    </message>
    <message>
        <source>Stone %1 goes within the central square of %2 × %2.</source>
        <translation>La pierre %1 se pose dans le carré central de %2 × %2.</translation>
    </message>
    <message>
        <source>There is no fifth move to offer now.</source>
        <translation>Ce n’est pas le moment de proposer un cinquième coup.</translation>
    </message>
    <message>
        <source>%1 has been offered already.</source>
        <translation>%1 a déjà été proposé.</translation>
    </message>
    <message>
        <source>That is the mirror image of %1, which has been offered already.</source>
        <translation>C’est le symétrique de %1, qui a déjà été proposé.</translation>
    </message>
    <message>
        <source>Black has yet to offer ten fifth moves.</source>
        <translation>Les Noirs doivent d’abord proposer dix cinquièmes coups.</translation>
    </message>
    <message>
        <source>%1 is not one of the ten moves on offer.</source>
        <translation>%1 n’est pas l’un des dix coups proposés.</translation>
    </message>
    <message>
        <source>A second pass draws the game.</source>
        <translation>Si vous passez aussi, la partie est nulle.</translation>
    </message>
    <message>
        <source>A second pass would have drawn the game.</source>
        <translation>En passant aussi, vous faisiez nulle.</translation>
    </message>
    <message>
        <source>Of the ten, %1 did less for Black.</source>
        <translation>Parmi les dix, %1 servait moins les Noirs.</translation>
    </message>
</context>
<context>
    <name>Repertoire</name>
    <message>
        <source>Your repertoire has another move here.</source>
        <translation>Votre répertoire prévoit un autre coup ici.</translation>
    </message>
    <message>
        <source>That is the end of the line.</source>
        <translation>C’est la fin de cette ligne.</translation>
    </message>
    <message>
        <source>The opponent replies %1. What do you play?</source>
        <translation>L’adversaire répond %1. Que jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>It is the move of your repertoire.</source>
        <translation>C’est le coup de votre répertoire.</translation>
    </message>
    <message>
        <source>That is in your repertoire too, but this line goes another way.</source>
        <translation>Ce coup est aussi dans votre répertoire, mais cette ligne en demande un autre.</translation>
    </message>
    <message>
        <source>Your repertoire</source>
        <translation>Votre répertoire</translation>
    </message>
    <message>
        <source>What do you play here?</source>
        <translation>Que jouez-vous ici&#xa0;?</translation>
    </message>
    <message>
        <source>Line %1 of %2. The moves that you miss come back on another day.</source>
        <translation>Ligne %1 sur %2. Les coups manqués reviendront un autre jour.</translation>
    </message>
    <message>
        <source>That is the whole repertoire</source>
        <translation>Répertoire terminé</translation>
    </message>
    <message>
        <source>Lines without a slip: %1 of %2.</source>
        <translation>Lignes sans faute&#xa0;: %1 sur %2.</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not on the board.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas sur le plateau.</translation>
    </message>
    <message>
        <source>This game cannot start from a set-up position.</source>
        <translation>Ce jeu ne peut pas commencer depuis une position préparée.</translation>
    </message>
    <message>
        <source>In this position the game is already over.</source>
        <translation>Dans cette position, la partie est déjà finie.</translation>
    </message>
    <message>
        <source>Stones are taken in pairs, so their number must be even.</source>
        <translation>Les pierres se prennent par paires&#xa0;: leur nombre doit être pair.</translation>
    </message>
    <message>
        <source>Nobody may pass during the opening.</source>
        <translation>On ne peut pas passer pendant l’ouverture.</translation>
    </message>
    <message>
        <source>A player passes, which these rules do not allow.</source>
        <translation>Un joueur passe son tour, ce que ces règles interdisent.</translation>
    </message>
    <message>
        <source>Both players have just passed.</source>
        <translation>Les deux joueurs viennent de passer.</translation>
    </message>
</context>
<context>
    <name>Sea</name>
    <message>
        <source>%1: patrol boat sunk!</source>
        <translation>%1&#xa0;: vedette coulée&#xa0;!</translation>
    </message>
    <message>
        <source>%1: submarine sunk!</source>
        <translation>%1&#xa0;: sous-marin coulé&#xa0;!</translation>
    </message>
    <message>
        <source>%1: frigate sunk!</source>
        <translation>%1&#xa0;: frégate coulée&#xa0;!</translation>
    </message>
    <message>
        <source>%1: destroyer sunk!</source>
        <translation>%1&#xa0;: destroyer coulé&#xa0;!</translation>
    </message>
    <message>
        <source>%1: carrier sunk!</source>
        <translation>%1&#xa0;: porte-avions coulé&#xa0;!</translation>
    </message>
    <message>
        <source>%1 miss</source>
        <translation>%1 à l’eau</translation>
    </message>
    <message>
        <source>%1 hit</source>
        <translation>%1 touché</translation>
    </message>
    <message>
        <source>%1 sunk</source>
        <translation>%1 coulé</translation>
    </message>
    <message>
        <source>%1: miss</source>
        <translation>%1&#xa0;: à l’eau&#xa0;!</translation>
    </message>
    <message>
        <source>%1: hit!</source>
        <translation>%1&#xa0;: touché&#xa0;!</translation>
    </message>
    <message>
        <source>patrol boat</source>
        <translation>vedette</translation>
    </message>
    <message>
        <source>submarine</source>
        <translation>sous-marin</translation>
    </message>
    <message>
        <source>frigate</source>
        <translation>frégate</translation>
    </message>
    <message>
        <source>destroyer</source>
        <translation>destroyer</translation>
    </message>
    <message>
        <source>carrier</source>
        <translation>porte-avions</translation>
    </message>
    <message>
        <source>Patrol boat sunk!</source>
        <translation>Vedette coulée&#xa0;!</translation>
    </message>
    <message>
        <source>Submarine sunk!</source>
        <translation>Sous-marin coulé&#xa0;!</translation>
    </message>
    <message>
        <source>Frigate sunk!</source>
        <translation>Frégate coulée&#xa0;!</translation>
    </message>
    <message>
        <source>Destroyer sunk!</source>
        <translation>Destroyer coulé&#xa0;!</translation>
    </message>
    <message>
        <source>Carrier sunk!</source>
        <translation>Porte-avions coulé&#xa0;!</translation>
    </message>
    <message>
        <source>Your patrol boat is sunk</source>
        <translation>Votre vedette a coulé</translation>
    </message>
    <message>
        <source>Your submarine is sunk</source>
        <translation>Votre sous-marin a coulé</translation>
    </message>
    <message>
        <source>Your frigate is sunk</source>
        <translation>Votre frégate a coulé</translation>
    </message>
    <message>
        <source>Your destroyer is sunk</source>
        <translation>Votre destroyer a coulé</translation>
    </message>
    <message>
        <source>Your carrier is sunk</source>
        <translation>Votre porte-avions a coulé</translation>
    </message>
    <message>
        <source>%1/%2 hit</source>
        <translation>%1 au but sur %2</translation>
    </message>
    <message>
        <source>%1/%2, sunk</source>
        <translation>%1 sur %2, coulé</translation>
    </message>
    <message>
        <source>Hit on %1!</source>
        <translation>Touché en %1&#xa0;!</translation>
    </message>
    <message>
        <source>You are hit on %1</source>
        <translation>Un tir vous a touché en %1</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) sunk!</source>
        <translation>
            <numerusform>%n navire coulé&#xa0;!</numerusform>
            <numerusform>%n navires coulés&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lose %n ship(s)</source>
        <translation>
            <numerusform>Vous perdez %n navire</numerusform>
            <numerusform>Vous perdez %n navires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)!</source>
        <translation>
            <numerusform>Touché %n fois&#xa0;!</numerusform>
            <numerusform>Touché %n fois&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are hit %n time(s)</source>
        <translation>
            <numerusform>%n tir vous a touché</numerusform>
            <numerusform>%n tirs vous ont touché</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Your settings could not be read, so the defaults apply. %1</source>
        <translation>Impossible de lire vos réglages&#xa0;: ceux par défaut s’appliquent. %1</translation>
    </message>
    <message>
        <source>Your settings could not be saved to %1. %2</source>
        <translation>Impossible d’enregistrer vos réglages dans %1. %2</translation>
    </message>
    <message>
        <source>Part of your settings is back to its default, and the rest is kept. %1</source>
        <translation>Une partie de vos réglages reprend sa valeur par défaut, et le reste est conservé. %1</translation>
    </message>
    <message>
        <source>There is no engine named &quot;%1&quot;.</source>
        <translation>Aucun moteur ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Solitaire</name>
    <message>
        <source>%1 is a whole ship, so there is water all round it.</source>
        <translation>%1 est un navire entier&#xa0;: il n’y a que de l’eau autour.</translation>
    </message>
    <message>
        <source>Ships never touch, so the corners of %1 are water.</source>
        <translation>Les navires ne se touchent pas&#xa0;: les coins de %1 sont de l’eau.</translation>
    </message>
    <message>
        <source>%1 is the end of a ship. It goes on from the flat side, and has water on the others.</source>
        <translation>%1 est le bout d’un navire. Il continue du côté plat, et le reste est de l’eau.</translation>
    </message>
    <message>
        <source>The total of %1 is 0, so it is all water.</source>
        <translation>Le total de %1 est 0&#xa0;: il n’y a que de l’eau.</translation>
    </message>
    <message>
        <source>The total of %1 is met, so the rest is water.</source>
        <translation>Le total de %1 est atteint&#xa0;: le reste est de l’eau.</translation>
    </message>
    <message>
        <source>To meet the total of %1, every cell left there must be ship.</source>
        <translation>Pour atteindre le total de %1, toutes ses cases libres sont des navires.</translation>
    </message>
    <message>
        <source>Ships never touch, so the cells at their corners are water.</source>
        <translation>Les navires ne se touchent pas&#xa0;: les cases à leurs coins sont de l’eau.</translation>
    </message>
    <message>
        <source>%1 is the middle of a ship, which can only lie one way.</source>
        <translation>%1 est le milieu d’un navire, qui ne tient que dans un sens.</translation>
    </message>
    <message>
        <source>No longer ship is left, so this one is whole, with water round it.</source>
        <translation>Il ne reste aucun navire plus long&#xa0;: celui-ci est complet, et entouré d’eau.</translation>
    </message>
    <message>
        <source>The ships of length %1 that are left fit here, and nowhere else.</source>
        <translation>Ce qui reste des navires de longueur %1 ne tient qu’ici.</translation>
    </message>
    <message>
        <source>None of the ships that are left fits here, so it is water.</source>
        <translation>Aucun des navires qui restent ne tient ici&#xa0;: c’est de l’eau.</translation>
    </message>
    <message>
        <source>Wherever a ship of length %1 still fits, it covers the framed cells.</source>
        <translation>Partout où tient encore un navire de longueur %1, il couvre les cases encadrées.</translation>
    </message>
    <message>
        <source>Wherever a ship of length %1 still fits, it touches the framed cells, so they are water.</source>
        <translation>Partout où tient encore un navire de longueur %1, il touche les cases encadrées&#xa0;: c’est de l’eau.</translation>
    </message>
    <message>
        <source>However you finish the ship on %1, the framed cells are water.</source>
        <translation>Où que continue le navire de %1, les cases encadrées sont de l’eau.</translation>
    </message>
    <message>
        <source>However you finish the ship on %1, it covers %2.</source>
        <translation>De toute façon, le navire de %1 passe par %2.</translation>
    </message>
    <message>
        <source>Suppose a ship on %1, and follow it up. %2 So %1 is water.</source>
        <translation>Supposez un navire en %1, et poursuivez. %2 Donc %1 est de l’eau.</translation>
    </message>
    <message>
        <source>Suppose water on %1, and follow it up. %2 So %1 is ship.</source>
        <translation>Supposez de l’eau en %1, et poursuivez. %2 Donc %1 est un navire.</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>la ligne %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>la colonne %1</translation>
    </message>
    <message>
        <source>There is too much ship in %1.</source>
        <translation>Il y a trop de cases de navire dans %1.</translation>
    </message>
    <message>
        <source>There is not enough room left in %1.</source>
        <translation>Il ne reste pas assez de place dans %1.</translation>
    </message>
    <message>
        <source>Two ships touch at %1.</source>
        <translation>Deux navires se touchent en %1.</translation>
    </message>
    <message>
        <source>That does not go with the piece given on %1.</source>
        <translation>Cela ne va pas avec la pièce donnée en %1.</translation>
    </message>
    <message>
        <source>The ship on %1 is too long.</source>
        <translation>Le navire de %1 est trop long.</translation>
    </message>
    <message>
        <source>There are too many ships of length %1.</source>
        <translation>Il y a trop de navires de longueur %1.</translation>
    </message>
    <message>
        <source>A ship of length %1 has nowhere to go.</source>
        <translation>Il n’y a plus de place pour un navire de longueur %1.</translation>
    </message>
    <message>
        <source>None of the ships that are left fits on %1.</source>
        <translation>Aucun des navires qui restent ne tient en %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n framed mark(s) cannot be right.</source>
        <translation>
            <numerusform>La case encadrée est fausse.</numerusform>
            <numerusform>Les %n cases encadrées sont fausses.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is a ship on %1.</source>
        <translation>Il y a un navire en %1.</translation>
    </message>
    <message>
        <source>The total &quot;%1&quot; is not a number from 0 to %2.</source>
        <translation>Le total «&#xa0;%1&#xa0;» n’est pas un nombre de 0 à %2.</translation>
    </message>
    <message>
        <source>The length &quot;%1&quot; is not a number from 1 to %2.</source>
        <translation>La longueur «&#xa0;%1&#xa0;» n’est pas un nombre de 1 à %2.</translation>
    </message>
    <message>
        <source>Flat calm</source>
        <translation>Calme plat</translation>
    </message>
    <message>
        <source>Fresh breeze</source>
        <translation>Jolie brise</translation>
    </message>
    <message>
        <source>Heavy swell</source>
        <translation>Forte houle</translation>
    </message>
    <message>
        <source>Full storm</source>
        <translation>Tempête</translation>
    </message>
    <message>
        <source>Battleship solitaire</source>
        <translation>Bataille navale solitaire</translation>
    </message>
    <message>
        <source>Find the fleet by logic alone.</source>
        <translation>Retrouvez la flotte par la seule logique.</translation>
    </message>
    <message numerus="yes">
        <source>First find %n more ship cell(s) in %1.</source>
        <translation>
            <numerusform>Il reste d’abord %n case de navire à trouver dans %1.</numerusform>
            <numerusform>Il reste d’abord %n cases de navire à trouver dans %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
    <message>
        <source>You have found the whole fleet.</source>
        <translation>Vous avez trouvé toute la flotte.</translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message>
        <source>Quadrille is already running, and the other window keeps your games in progress. This one starts afresh: use Save As to keep an unfinished game.</source>
        <translation>Quadrille est déjà ouvert, et c’est l’autre fenêtre qui conserve vos parties en cours. Celle-ci repart de zéro&#xa0;: utilisez «&#xa0;Enregistrer sous&#xa0;» pour garder une partie inachevée.</translation>
    </message>
    <message>
        <source>%1: the saved game could not be resumed. %2</source>
        <translation>%1&#xa0;: impossible de reprendre la partie enregistrée. %2</translation>
    </message>
    <message>
        <source>What the computer had learnt of your habits could not be read. %1</source>
        <translation>Impossible de lire ce que l’ordinateur avait appris de vos habitudes. %1</translation>
    </message>
    <message>
        <source>Your progress in puzzles and lessons could not be read. %1</source>
        <translation>Votre progression dans les problèmes et les leçons est illisible. %1</translation>
    </message>
    <message>
        <source>The game could not be saved to %1. %2 What was saved before is intact, and Quadrille keeps trying.</source>
        <translation>La partie n’a pas pu être enregistrée dans %1. %2 Ce qui était déjà enregistré est intact, et Quadrille continue d’essayer.</translation>
    </message>
    <message>
        <source>Your analysis of this game could not be read. %1</source>
        <translation>Impossible de lire votre analyse de cette partie. %1</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>A missed win</source>
        <translation>Un gain manqué</translation>
    </message>
    <message>
        <source>A costly move</source>
        <translation>Un coup qui coûte cher</translation>
    </message>
    <message>
        <source>A small slip</source>
        <translation>Un petit faux pas</translation>
    </message>
    <message>
        <source>You played soundly.</source>
        <translation>Vous avez joué solidement.</translation>
    </message>
    <message>
        <source>You found a forced win, and saw it through.</source>
        <translation>Vous avez trouvé une attaque imparable et l’avez menée à bien.</translation>
    </message>
    <message>
        <source>There was room to do even better.</source>
        <translation>Vous pouviez faire encore mieux.</translation>
    </message>
    <message>
        <source>One moment mattered most.</source>
        <translation>Un moment a compté plus que les autres.</translation>
    </message>
    <message>
        <source>These moments mattered most.</source>
        <translation>Voici les moments qui ont compté.</translation>
    </message>
    <message>
        <source>Where it slipped most</source>
        <translation>Le coup le moins précis</translation>
    </message>
    <message>
        <source>Your last move</source>
        <translation>Dernier coup</translation>
    </message>
    <message>
        <source>The game ended before the board had decided it.</source>
        <translation>La partie s’est arrêtée avant d’être jouée jusqu’au bout.</translation>
    </message>
    <message>
        <source>Luck decided this game more than any one move.</source>
        <translation>La chance a pesé plus que tel ou tel coup.</translation>
    </message>
    <message>
        <source>The game slipped away little by little.</source>
        <translation>La partie s’est perdue peu à peu.</translation>
    </message>
    <message>
        <source>There is no move to judge yet.</source>
        <translation>Il n’y a pas encore de coup à juger.</translation>
    </message>
    <message>
        <source>You gave nothing away.</source>
        <translation>Vous n’avez rien lâché.</translation>
    </message>
    <message>
        <source>No move changed the outcome.</source>
        <translation>Aucun coup n’a fait basculer la partie.</translation>
    </message>
    <message>
        <source>The winning move</source>
        <translation>Le coup gagnant</translation>
    </message>
    <message numerus="yes">
        <source>%n of your %1 moves were sound.</source>
        <translation>
            <numerusform>%n de vos %1 coups était bon.</numerusform>
            <numerusform>%n de vos %1 coups étaient bons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Until the game was lost, %n of your %1 moves were sound.</source>
        <translation>
            <numerusform>Avant que la partie soit perdue, %n de vos %1 coups était bon.</numerusform>
            <numerusform>Avant que la partie soit perdue, %n de vos %1 coups étaient bons.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableWords</name>
    <message>
        <source>Public relays will carry your moves, sealed so that only your friend can read them, and can see your internet address.</source>
        <translation>Des relais publics transporteront vos coups, scellés pour que seul votre ami puisse les lire, et verront votre adresse internet.</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>in sets</source>
        <translation>en deux manches</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>Bonjour&#xa0;!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>Oops!</source>
        <translation>Oups&#xa0;!</translation>
    </message>
    <message>
        <source>Thanks!</source>
        <translation>Merci&#xa0;!</translation>
    </message>
    <message>
        <source>With a friend</source>
        <translation>Avec un ami</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Avec %1</translation>
    </message>
    <message>
        <source>Table closed</source>
        <translation>Table fermée</translation>
    </message>
    <message>
        <source>Waiting for a guest</source>
        <translation>En attente d’un invité</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous</translation>
    </message>
    <message>
        <source>Yours to answer</source>
        <translation>À vous de répondre</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation>%1 doit jouer</translation>
    </message>
    <message>
        <source>%1 has sat down.</source>
        <translation>%1 a pris place.</translation>
    </message>
    <message>
        <source>%1 has written to you.</source>
        <translation>%1 vous a écrit.</translation>
    </message>
    <message>
        <source>%1 asks to take back a move.</source>
        <translation>%1 demande à reprendre un coup.</translation>
    </message>
    <message>
        <source>%1 would like to play again.</source>
        <translation>%1 propose de rejouer.</translation>
    </message>
    <message>
        <source>%1 has played.</source>
        <translation>%1 a joué.</translation>
    </message>
    <message>
        <source>%1 offers another game: %2.</source>
        <translation>%1 propose un autre jeu&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 has been asked to let you take it back.</source>
        <translation>%1 doit d’abord accepter que vous repreniez ce coup.</translation>
    </message>
    <message>
        <source>%1 would like a rematch.</source>
        <translation>%1 propose une revanche.</translation>
    </message>
    <message>
        <source>%1 has been offered another game.</source>
        <translation>%1 doit encore accepter de rejouer.</translation>
    </message>
    <message>
        <source>%1 played fair: every answer was true.</source>
        <translation>%1 a joué franc jeu&#xa0;: toutes ses réponses étaient vraies.</translation>
    </message>
    <message>
        <source>Waiting for a guest at %1.</source>
        <translation>En attente d’un invité, à l’adresse %1.</translation>
    </message>
    <message>
        <source>No relay answers. A friend who is not on your network will send you a reply to paste here.</source>
        <translation>Aucun relais ne répond. Hors de votre réseau, votre ami vous enverra une réponse à coller ici.</translation>
    </message>
    <message>
        <source>The invitation is copied.</source>
        <translation>L’invitation est copiée.</translation>
    </message>
    <message>
        <source>Nobody has sat down yet.</source>
        <translation>Personne n’a encore pris place.</translation>
    </message>
    <message>
        <source>Quadrille cannot listen on %1 yet, and keeps trying.</source>
        <translation>Quadrille ne peut pas encore écouter sur %1, et réessaie.</translation>
    </message>
    <message>
        <source>Waiting: your move is about to leave.</source>
        <translation>En attente&#xa0;: votre coup va partir.</translation>
    </message>
    <message>
        <source>Waiting: your reply is about to leave.</source>
        <translation>En attente&#xa0;: votre réponse va partir.</translation>
    </message>
    <message>
        <source>%1 is at the table.</source>
        <translation>%1 est à la table.</translation>
    </message>
    <message>
        <source>Not connected.</source>
        <translation>Pas de connexion.</translation>
    </message>
    <message>
        <source>Shall we play? %1, in Quadrille. Click this link, or copy it and paste it into Quadrille:</source>
        <translation>On joue&#xa0;? %1, dans Quadrille. Ce lien est à ouvrir, ou à copier puis coller dans Quadrille&#xa0;:</translation>
    </message>
    <message>
        <source>%1: to paste into Quadrille.</source>
        <translation>%1&#xa0;: à coller dans Quadrille.</translation>
    </message>
    <message>
        <source>The invitation will no longer work.</source>
        <translation>L’invitation ne fonctionnera plus.</translation>
    </message>
    <message>
        <source>This ends the game for both of you, with no result.</source>
        <translation>La partie s’arrêtera pour vous deux, sans résultat.</translation>
    </message>
    <message>
        <source>%1 has not yet seen how the game ended.</source>
        <translation>%1 n’a pas encore vu la fin de la partie.</translation>
    </message>
    <message>
        <source>%1: the game is over.</source>
        <translation>%1&#xa0;: la partie est terminée.</translation>
    </message>
    <message>
        <source>Play, and then send your move by message.</source>
        <translation>Jouez, puis envoyez votre coup par message.</translation>
    </message>
    <message>
        <source>Waiting: no connection. Send your move by message.</source>
        <translation>En attente&#xa0;: pas de connexion. Envoyez votre coup par message.</translation>
    </message>
    <message>
        <source>Waiting: no connection. Send your reply by message.</source>
        <translation>En attente&#xa0;: pas de connexion. Répondez par message.</translation>
    </message>
    <message>
        <source>Copied: paste it into a message to your friend.</source>
        <translation>Copié&#xa0;: collez-le dans un message pour votre ami.</translation>
    </message>
    <message>
        <source>Your move is sent. %1 has not received it yet.</source>
        <translation>Votre coup est envoyé. %1 ne l’a pas encore reçu.</translation>
    </message>
    <message>
        <source>Your reply is sent. %1 has not received it yet.</source>
        <translation>Votre réponse est envoyée. %1 ne l’a pas encore reçue.</translation>
    </message>
    <message>
        <source>%1 has received your move.</source>
        <translation>%1 a reçu votre coup.</translation>
    </message>
</context>
<context>
    <name>Teach</name>
    <message>
        <source>Row %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Let it play</source>
        <translation>Faire jouer</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Ajouter une ligne</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>Retirer la ligne</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>The table was not imported. %1</source>
        <translation>La table n’a pas été importée. %1</translation>
    </message>
    <message>
        <source>The table was not exported. %1</source>
        <translation>La table n’a pas été exportée. %1</translation>
    </message>
    <message>
        <source>Original table</source>
        <translation>Table d’origine</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>value %1</source>
        <translation>valeur %1</translation>
    </message>
</context>
<context>
    <name>Ultimate</name>
    <message>
        <source>Ultimate tic-tac-toe</source>
        <translation>Super morpion</translation>
    </message>
    <message>
        <source>Nine grids in one. Your square chooses your opponent&apos;s grid.</source>
        <translation>Neuf grilles en une. Votre case choisit la grille de l’adversaire.</translation>
    </message>
    <message>
        <source>Gold: lose one grid at most.</source>
        <translation>Pour l’or, ne cédez pas plus d’une grille.</translation>
    </message>
    <message>
        <source>An engine for ultimate tic-tac-toe must speak the Gomocup protocol, on a board of 9 × 9.</source>
        <translation>Un moteur de super morpion doit parler le protocole Gomocup, sur un plateau de 9 × 9.</translation>
    </message>
    <message>
        <source>Often forgets where a square sends you.</source>
        <translation>Oublie souvent où sa case vous envoie.</translation>
    </message>
    <message>
        <source>Careful on the whole, but cannot always resist a grid.</source>
        <translation>Fait attention, mais ne résiste pas toujours à une grille.</translation>
    </message>
    <message>
        <source>The right grid</source>
        <translation>La bonne grille</translation>
    </message>
    <message>
        <source>A grid is worth most when it also sends your opponent to the right place.</source>
        <translation>Une grille vaut double quand elle envoie aussi l’adversaire au bon endroit.</translation>
    </message>
    <message>
        <source>No way out</source>
        <translation>Sans issue</translation>
    </message>
    <message>
        <source>You sent your opponent where every square loses.</source>
        <translation>Vous avez envoyé l’adversaire là où toutes les cases perdent.</translation>
    </message>
    <message>
        <source>A gift</source>
        <translation>Un cadeau</translation>
    </message>
    <message>
        <source>You offered a grid, and won the game.</source>
        <translation>Vous avez offert une grille, et gagné la partie.</translation>
    </message>
    <message>
        <source>Every other square would have lost.</source>
        <translation>Toutes les autres cases perdaient.</translation>
    </message>
    <message>
        <source>The opponent answers %1, and you cannot win in time.</source>
        <translation>L’adversaire répond %1, et vous ne gagnez plus à temps.</translation>
    </message>
    <message>
        <source>Every move but one loses. Mind where you send your opponent.</source>
        <translation>Tous les coups perdent, sauf un. Attention où vous envoyez l’adversaire.</translation>
    </message>
    <message>
        <source>the top left grid</source>
        <translation>la grille en haut à gauche</translation>
    </message>
    <message>
        <source>the top grid</source>
        <translation>la grille du haut</translation>
    </message>
    <message>
        <source>the top right grid</source>
        <translation>la grille en haut à droite</translation>
    </message>
    <message>
        <source>the left grid</source>
        <translation>la grille de gauche</translation>
    </message>
    <message>
        <source>the middle grid</source>
        <translation>la grille du centre</translation>
    </message>
    <message>
        <source>the right grid</source>
        <translation>la grille de droite</translation>
    </message>
    <message>
        <source>the bottom left grid</source>
        <translation>la grille en bas à gauche</translation>
    </message>
    <message>
        <source>the bottom grid</source>
        <translation>la grille du bas</translation>
    </message>
    <message>
        <source>the bottom right grid</source>
        <translation>la grille en bas à droite</translation>
    </message>
    <message>
        <source>The last move sends you to %1.</source>
        <translation>Le dernier coup vous envoie dans %1.</translation>
    </message>
    <message>
        <source>That grid is closed.</source>
        <translation>Cette grille est fermée.</translation>
    </message>
    <message>
        <source>Thinks of the large grid, but not at every move.</source>
        <translation>Pense à la grande grille, mais pas à chaque coup.</translation>
    </message>
    <message>
        <source>Likes to take a grid, and never looks where it sends you.</source>
        <translation>Prend volontiers une grille, sans regarder où cela vous envoie.</translation>
    </message>
</context>
<context>
    <name>UltimateCoach</name>
    <message>
        <source>It wins %1.</source>
        <translation>Ce coup gagne %1.</translation>
    </message>
    <message>
        <source>It blocks a line in %1.</source>
        <translation>Ce coup bloque une ligne dans %1.</translation>
    </message>
    <message>
        <source>It threatens to win %1.</source>
        <translation>Ce coup menace de gagner %1.</translation>
    </message>
    <message>
        <source>Your opponent may then play anywhere, and win a grid.</source>
        <translation>L’adversaire pourra jouer où il veut, et gagner une grille.</translation>
    </message>
    <message>
        <source>Your opponent may then play anywhere, but has nothing to win.</source>
        <translation>L’adversaire pourra jouer où il veut, mais n’a rien à gagner.</translation>
    </message>
    <message>
        <source>It lets your opponent win %1.</source>
        <translation>L’adversaire pourra gagner %1.</translation>
    </message>
    <message>
        <source>It sends your opponent to a grid with nothing to win.</source>
        <translation>L’adversaire est envoyé dans une grille où il n’a rien à gagner.</translation>
    </message>
    <message>
        <source>It wins the game.</source>
        <translation>Ce coup gagne la partie.</translation>
    </message>
    <message>
        <source>It closes the last grid.</source>
        <translation>Ce coup ferme la dernière grille.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>It is the only move.</source>
        <translation>C’est le seul coup possible.</translation>
    </message>
    <message>
        <source>%1 The other moves would cost more.</source>
        <translation>%1 Les autres coups coûteraient plus cher.</translation>
    </message>
    <message>
        <source>%1% chance of winning</source>
        <translation>%1 % de chances de gagner</translation>
    </message>
    <message>
        <source>The game is lost against best play.</source>
        <translation>La partie est perdue contre le meilleur jeu.</translation>
    </message>
</context>
<context>
    <name>UltimateHelp</name>
    <message>
        <source>You must play in the lit grid.</source>
        <translation>Il faut jouer dans la grille éclairée.</translation>
    </message>
    <message>
        <source>Three in a row win a grid.</source>
        <translation>Trois cases alignées gagnent une grille.</translation>
    </message>
    <message>
        <source>Three grids in a row win the game.</source>
        <translation>Trois grilles alignées gagnent la partie.</translation>
    </message>
    <message>
        <source>Nine grids of 3 × 3 make one large grid. The first move is free. After that, the square that a player takes sends the other to the grid in the same place: a top left square to the top left grid, and so on.</source>
        <translation>Neuf grilles de 3 × 3 en forment une grande. Le premier coup est libre. Ensuite, la case que prend un joueur envoie l’autre dans la grille qui occupe la même place&#xa0;: une case en haut à gauche l’envoie dans la grille en haut à gauche, et ainsi de suite.</translation>
    </message>
    <message>
        <source>Three in a row win a grid. A grid that is won or full is closed, and a player who is sent there may play in any open one.</source>
        <translation>Trois cases alignées gagnent une grille. Une grille gagnée ou pleine est fermée&#xa0;: qui y est envoyé joue dans n’importe quelle grille ouverte.</translation>
    </message>
    <message>
        <source>Three grids in a row win the game. If every grid is closed without that, whoever has won more of them wins, and equal counts draw.</source>
        <translation>Trois grilles alignées gagnent la partie. Si toutes les grilles se ferment sans cela, celui qui en a gagné le plus l’emporte&#xa0;; à égalité, la partie est nulle.</translation>
    </message>
    <message>
        <source>Point at a square to see where it would send your opponent, and click to play it. Or move there with the arrow keys, or type its name, such as E5, and press Return.</source>
        <translation>Pointez une case pour voir où elle enverrait l’adversaire, et cliquez pour la jouer. Ou allez-y avec les flèches, ou tapez son nom, par exemple E5, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>The count of grids that ends ultimate tic-tac-toe is CodinGame&apos;s rule.</source>
        <translation>Au super morpion, le décompte final des grilles suit la règle de CodinGame.</translation>
    </message>
    <message>
        <source>Show the chance after each s&amp;quare</source>
        <translation>Montrer les chances après cha&amp;que case</translation>
    </message>
    <message>
        <source>Each number is your chance of winning after that square, in percent.</source>
        <translation>Chaque nombre donne vos chances de gagner après cette case, en pour cent.</translation>
    </message>
    <message>
        <source>A lesson, then puzzles.</source>
        <translation>Une leçon, puis des problèmes.</translation>
    </message>
</context>
<context>
    <name>Widgets</name>
    <message>
        <source>More…</source>
        <translation>Plus…</translation>
    </message>
</context>
<context>
    <name>quadrille::desktop::AnalysisNavigator</name>
    <message>
        <source>This deletes your variations, comments and marks. The game itself stays.</source>
        <translation>Vos variantes, commentaires et marques seront supprimés. La partie elle-même reste.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Your game is here</source>
        <translation>Votre partie en est là</translation>
    </message>
    <message>
        <source>There is no help in a network game.</source>
        <translation>Il n’y a pas d’aide dans une partie en réseau.</translation>
    </message>
    <message>
        <source>To study this position makes it an assisted game.</source>
        <translation>Étudier cette position compte comme une aide.</translation>
    </message>
    <message>
        <source>Get help</source>
        <translation>Me faire aider</translation>
    </message>
    <message>
        <source>This deletes the whole analysis, with all its moves.</source>
        <translation>Toute l’analyse sera supprimée, avec tous ses coups.</translation>
    </message>
</context>
<context>
    <name>quadrille::desktop::GameOpener</name>
    <message>
        <source>Reading the games…</source>
        <translation>Lecture des parties…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message numerus="yes">
        <source>The game can be opened up to that point, with %n move(s).</source>
        <translation>
            <numerusform>La partie peut être ouverte jusque-là, avec %n coup.</numerusform>
            <numerusform>La partie peut être ouverte jusque-là, avec %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open up to there</source>
        <translation>Ouvrir jusque-là</translation>
    </message>
</context>
<context>
    <name>quadrille::desktop::HelpGate</name>
    <message>
        <source>This is help. Your game will count as assisted, and will not be rated.</source>
        <translation>C’est une aide&#xa0;: votre partie comptera comme jouée avec aide, et ne sera pas classée.</translation>
    </message>
    <message>
        <source>This is help. Your game will count as assisted.</source>
        <translation>C’est une aide&#xa0;: votre partie comptera comme jouée avec aide.</translation>
    </message>
    <message>
        <source>Do not ask again</source>
        <translation>Ne plus me le demander</translation>
    </message>
    <message>
        <source>Get help</source>
        <translation>Me faire aider</translation>
    </message>
</context>
<context>
    <name>quadrille::desktop::ImportExport</name>
    <message>
        <source>Open a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>Quadrille games (*.qgame)</source>
        <translation>Parties de Quadrille (*.qgame)</translation>
    </message>
    <message>
        <source>Export the game</source>
        <translation>Exporter la partie</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Enregistrer une image</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>Importer des parties</translation>
    </message>
    <message>
        <source>Games (*.qgame *.pgn *.sgf *.psq *.lib *.pos *.sav *.rif *.gz *.txt *.zip)</source>
        <translation>Parties (*.qgame *.pgn *.sgf *.psq *.lib *.pos *.sav *.rif *.gz *.txt *.zip)</translation>
    </message>
</context>
<context>
    <name>quadrille::desktop::MainWindow</name>
    <message>
        <source>The latest moves could not be saved. Free some disk space, or use Save As to keep a game elsewhere.</source>
        <translation>Les derniers coups n’ont pas pu être enregistrés. Libérez de la place sur le disque, ou utilisez «&#xa0;Enregistrer sous&#xa0;» pour garder une partie ailleurs.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
</context>
<context>
    <name>quadrille::desktop::NetworkPresenter</name>
    <message>
        <source>This ends the game with no result, and the chat and the score are lost.</source>
        <translation>La partie s’arrêtera sans résultat, et la discussion et le score seront perdus.</translation>
    </message>
    <message>
        <source>Send away</source>
        <translation>Exclure l’invité</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Partir</translation>
    </message>
</context>
<context>
    <name>quadrille::desktop::PeoplePresenter</name>
    <message>
        <source>New player…</source>
        <translation>Nouveau joueur…</translation>
    </message>
    <message>
        <source>Each name has its own results, rating and puzzles.</source>
        <translation>Chaque nom a ses résultats, son classement et ses problèmes.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Rename, merge or delete…</source>
        <translation>Renommer, fusionner ou supprimer…</translation>
    </message>
</context>
<context>
    <name>quadrille::desktop::QuickSettings</name>
    <message>
        <source>More settings…</source>
        <translation>Autres réglages…</translation>
    </message>
    <message>
        <source>Two players at this screen.</source>
        <translation>Chacun son tour, devant cet écran.</translation>
    </message>
    <message>
        <source>Play yourself</source>
        <translation>Jouer vous-même</translation>
    </message>
    <message>
        <source>More variants…</source>
        <translation>Plus de variantes…</translation>
    </message>
    <message>
        <source>With another opponent now, this game counts as assisted.</source>
        <translation>Changer d’adversaire maintenant compte comme une aide.</translation>
    </message>
    <message>
        <source>Play a friend…</source>
        <translation>Jouer avec un ami…</translation>
    </message>
    <message>
        <source>Anywhere, live or over days. You send one invitation.</source>
        <translation>À distance, en direct ou sur plusieurs jours, avec une invitation.</translation>
    </message>
    <message>
        <source>A friend here</source>
        <translation>Un ami ici</translation>
    </message>
    <message>
        <source>on</source>
        <translation>activé</translation>
    </message>
    <message>
        <source>off</source>
        <translation>désactivé</translation>
    </message>
    <message>
        <source>With any of these:</source>
        <translation>En option&#xa0;:</translation>
    </message>
    <message>
        <source>Handicap…</source>
        <translation>Handicap…</translation>
    </message>
    <message>
        <source>Give one of you a helping hand.</source>
        <translation>Un coup de pouce pour l’un de vous deux.</translation>
    </message>
    <message>
        <source>No handicap</source>
        <translation>Pas de handicap</translation>
    </message>
</context>
<context>
    <name>quadrille::desktop::TableSwitcher</name>
    <message>
        <source>Someone asks to sit down.</source>
        <translation>Quelqu’un demande à prendre place.</translation>
    </message>
</context>
<context>
    <name>quadrille::desktop::Workspace</name>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Étudier</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Try moves, with the engine and the library.</source>
        <translation>Essayez des coups, avec le moteur et la bibliothèque.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Défis</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::AnalysesPage</name>
    <message>
        <source>A file that cannot be read</source>
        <translation>Un fichier illisible</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Sans nom</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Any game that you annotate comes here. On the analysis board, ⋯ gives it a name, or makes it a repertoire to practise.</source>
        <translation>Toute partie que vous annotez arrive ici. Sur le plateau d’analyse, ⋯ lui donne un nom, ou en fait un répertoire à réviser.</translation>
    </message>
    <message>
        <source>Analyses</source>
        <translation>Analyses</translation>
    </message>
    <message>
        <source>Repertoire</source>
        <translation>Répertoire</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modifiée le</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Premier joueur</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Second joueur</translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved</source>
        <translation>
            <numerusform>%Ln enregistrée</numerusform>
            <numerusform>%Ln enregistrées</numerusform>
        </translation>
    </message>
    <message>
        <source>New analysis</source>
        <translation>Nouvelle analyse</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::AnalysisPage</name>
    <message>
        <source>More commands</source>
        <translation>Autres commandes</translation>
    </message>
    <message>
        <source>Play on…</source>
        <translation>Jouer la suite…</translation>
    </message>
    <message>
        <source>Start a game from this position</source>
        <translation>Commencer une partie depuis cette position</translation>
    </message>
    <message>
        <source>Make this the &amp;main line</source>
        <translation>En faire la ligne &amp;principale</translation>
    </message>
    <message>
        <source>&amp;Delete from this move on</source>
        <translation>&amp;Supprimer à partir de ce coup</translation>
    </message>
    <message>
        <source>&amp;Undo the last edit</source>
        <translation>&amp;Annuler la dernière modification</translation>
    </message>
    <message>
        <source>&amp;Edit the position…</source>
        <translation>&amp;Modifier la position…</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>&amp;Bibliothèque</translation>
    </message>
    <message>
        <source>As played</source>
        <translation>Voir le coup joué</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>&amp;Restore the game as played</source>
        <translation>&amp;Rétablir la partie jouée</translation>
    </message>
    <message>
        <source>Delete this &amp;analysis…</source>
        <translation>Supprimer cette a&amp;nalyse…</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Name of this analysis:</source>
        <translation>Nom de cette analyse&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Name this analysis…</source>
        <translation>N&amp;ommer cette analyse…</translation>
    </message>
    <message>
        <source>A repertoire for %1</source>
        <translation>Un répertoire pour les %1</translation>
    </message>
    <message>
        <source>Anal&amp;yses</source>
        <translation>Anal&amp;yses</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::AnalysisPanel</name>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorateur</translation>
    </message>
    <message>
        <source>Repertoire</source>
        <translation>Répertoire</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::BoardPage</name>
    <message>
        <source>Stones captured, out of %1
by White: %2, by Black: %3</source>
        <translation>Pierres capturées (%1 pour gagner)
Blancs&#xa0;: %2, Noirs&#xa0;: %3</translation>
    </message>
    <message>
        <source>Pairs captured, out of %1
by White: %2, by Black: %3</source>
        <translation>Paires capturées (%1 pour gagner)
Blancs&#xa0;: %2, Noirs&#xa0;: %3</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::ChallengesPage</name>
    <message>
        <source>done</source>
        <translation>terminé</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>All done!</source>
        <translation>Tout est réussi&#xa0;!</translation>
    </message>
    <message>
        <source>There is a new challenge every day.</source>
        <translation>Un nouveau défi vous attend chaque jour.</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>Let&apos;s go</source>
        <translation>C’est parti</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::CharsetDialog</name>
    <message>
        <source>Text encoding</source>
        <translation>Encodage du texte</translation>
    </message>
    <message numerus="yes">
        <source>The encoding of %n file(s) is not known. Choose the one in which the names and the comments below read correctly.</source>
        <translation>
            <numerusform>L’encodage de ce fichier est inconnu. Choisissez celui qui affiche correctement les noms et les commentaires ci-dessous.</numerusform>
            <numerusform>L’encodage de %n fichiers est inconnu. Choisissez celui qui affiche correctement les noms et les commentaires ci-dessous.</numerusform>
        </translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europe de l’Ouest</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Pays baltes</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamien</translation>
    </message>
    <message>
        <source>Chinese, simplified</source>
        <translation>Chinois simplifié</translation>
    </message>
    <message>
        <source>Chinese, traditional</source>
        <translation>Chinois traditionnel</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonais</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coréen</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::ChatPanel</name>
    <message>
        <source>%1 would rather play on.</source>
        <translation>%1 préfère continuer ainsi.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Discussion</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Écrire un mot</translation>
    </message>
    <message>
        <source>Copy my move</source>
        <translation>Copier mon coup</translation>
    </message>
    <message>
        <source>Copy my reply</source>
        <translation>Copier ma réponse</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Paste the message that your friend has sent you</source>
        <translation>Coller le message que votre ami vous a envoyé</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::ChoiceBox</name>
    <message>
        <source>More…</source>
        <translation>Plus…</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::ChoicePopup</name>
    <message>
        <source>level %1 of %2</source>
        <translation>niveau %1 sur %2</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::CoursePage</name>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>That is it</source>
        <translation>C’est bien ça</translation>
    </message>
    <message>
        <source>Only a first attempt without a hint counts.</source>
        <translation>Seul un premier essai sans conseil compte.</translation>
    </message>
    <message>
        <source>Copy for a friend</source>
        <translation>Copier pour un ami</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>done</source>
        <translation>terminé</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>A hint costs a star.</source>
        <translation>Un conseil coûte une étoile.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message numerus="yes">
        <source>Hints and slips cost you %n star(s).</source>
        <translation>
            <numerusform>Les conseils et les erreurs vous ont coûté %n étoile.</numerusform>
            <numerusform>Les conseils et les erreurs vous ont coûté %n étoiles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadrille::ui::DailyPanel</name>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Today&apos;s challenge</source>
        <translation>Défi du jour</translation>
    </message>
    <message>
        <source>The challenge of %1</source>
        <translation>Défi du %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Copy for a friend</source>
        <translation>Copier pour un ami</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::EnginePanel</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Win in %1</source>
        <translation>Gagne en %1</translation>
    </message>
    <message>
        <source>Loss in %1</source>
        <translation>Perd en %1</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Moteur</translation>
    </message>
    <message>
        <source>The engine&apos;s lines</source>
        <translation>Les suites du moteur</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>prof. %1</translation>
    </message>
    <message>
        <source>Nothing is left to play</source>
        <translation>Il n’y a plus rien à jouer</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>Prouver</translation>
    </message>
    <message>
        <source>Look for a forced win, and walk through every defence</source>
        <translation>Chercher un gain forcé, et parcourir toutes les défenses</translation>
    </message>
    <message>
        <source>Chances for %1</source>
        <translation>Chances des %1</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::EnginesDialog</name>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Other engines</source>
        <translation>Autres moteurs</translation>
    </message>
    <message>
        <source>It runs as a program on your computer, so add only one that you trust.</source>
        <translation>C’est un programme qui s’exécute sur votre ordinateur&#xa0;: n’ajoutez que ceux auxquels vous faites confiance.</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>Moteurs</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Usually none</source>
        <translation>Aucun, en général</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Arguments</translation>
    </message>
    <message>
        <source>Choose the engine&apos;s program</source>
        <translation>Choisir le programme du moteur</translation>
    </message>
    <message>
        <source>Each engine needs a name.</source>
        <translation>Chaque moteur doit avoir un nom.</translation>
    </message>
    <message>
        <source>Two engines are named %1.</source>
        <translation>Deux moteurs s’appellent %1.</translation>
    </message>
    <message>
        <source>%1: there is no file at that full path.</source>
        <translation>%1&#xa0;: aucun fichier ne se trouve à ce chemin complet.</translation>
    </message>
    <message>
        <source>%1: that file cannot be run as a program.</source>
        <translation>%1&#xa0;: ce fichier ne peut pas être exécuté comme un programme.</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::ExercisePage</name>
    <message>
        <source>The coach has lost track of the win. Start again.</source>
        <translation>L’entraîneur ne voit plus comment gagner. Recommencez.</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Ce n’est pas ça</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Conseil&#xa0;: %1</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::ExplorerFilter</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Their games with either side</source>
        <translation>Ses parties dans les deux camps</translation>
    </message>
    <message>
        <source>Their games as %1</source>
        <translation>Ses parties avec les %1</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::ExplorerPanel</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorateur</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Wins: %1 – %2</source>
        <translation>Gains&#xa0;: %1 – %2</translation>
    </message>
    <message>
        <source>No game in the library reaches this position.</source>
        <translation>Aucune partie de la bibliothèque n’atteint cette position.</translation>
    </message>
    <message>
        <source>Import games…</source>
        <translation>Importer des parties…</translation>
    </message>
    <message numerus="yes">
        <source>List the %Ln game(s)</source>
        <translation>
            <numerusform>Voir la partie (%Ln)</numerusform>
            <numerusform>Voir les&#xa0;%Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %L2. %3: %L4. Drawn or without a result: %L5.</source>
        <translation>%1&#xa0;:&#xa0;%L2. %3&#xa0;:&#xa0;%L4. Nulles ou sans résultat&#xa0;:&#xa0;%L5.</translation>
    </message>
    <message>
        <source>No game that matches these filters reaches this position.</source>
        <translation>Avec ces filtres, aucune partie n’atteint cette position.</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::FilterForm</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Depuis</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Jusqu’à</translation>
    </message>
    <message>
        <source>Either</source>
        <translation>L’un ou l’autre</translation>
    </message>
    <message>
        <source>Player moves first</source>
        <translation>Le joueur commence</translation>
    </message>
    <message>
        <source>Player moves second</source>
        <translation>Le joueur répond</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>The first wins</source>
        <translation>Le premier gagne</translation>
    </message>
    <message>
        <source>The second wins</source>
        <translation>Le second gagne</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>Player wins</source>
        <translation>Le joueur gagne</translation>
    </message>
    <message>
        <source>Player loses</source>
        <translation>Le joueur perd</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Only those that reach the position</source>
        <translation>Seulement avec cette position</translation>
    </message>
    <message>
        <source>Only those just opened</source>
        <translation>Seulement celles du fichier ouvert</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>par ex. %1</translation>
    </message>
    <message>
        <source>Only my games</source>
        <translation>Seulement mes parties</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::FleetList</name>
    <message>
        <source>Length %1: %2 found of %3</source>
        <translation>Longueur %1&#xa0;: %2 sur %3</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::GameScene</name>
    <message>
        <source>Resigns</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Forfeits</source>
        <translation>Forfait</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Nulle</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::GameSettingsForm</name>
    <message>
        <source>Player 1</source>
        <translation>Joueur 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Joueur 2</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <translation>Chacun son tour</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Qui commence</translation>
    </message>
    <message>
        <source>Thinking time</source>
        <translation>Temps de réflexion</translation>
    </message>
    <message>
        <source>%1 learns from each player&apos;s earlier games</source>
        <translation>Le niveau %1 apprend des parties de chaque joueur</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Oublier</translation>
    </message>
    <message>
        <source>It forgets when you press OK.</source>
        <translation>Il oubliera quand vous appuierez sur OK.</translation>
    </message>
    <message>
        <source>Habits</source>
        <translation>Habitudes</translation>
    </message>
    <message>
        <source>Other engines…</source>
        <translation>Autres moteurs…</translation>
    </message>
    <message>
        <source> s a move</source>
        <translation> s par coup</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Rencontre</translation>
    </message>
    <message>
        <source>A new level applies at once, and makes a game under way an assisted one. The rest applies from the next game.</source>
        <translation>Un nouveau niveau s’applique tout de suite, et compte comme une aide dans une partie en cours. Les autres réglages attendront la prochaine partie.</translation>
    </message>
    <message>
        <source>Your games that it remembers: %1</source>
        <translation>Vos parties en mémoire&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::GamesModel</name>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Your finished games come here by themselves. For more, download games from pente.org or a gomoku site, then import the files or drop them on this window.</source>
        <translation>Vos parties terminées arrivent ici toutes seules. Pour en avoir plus, téléchargez-en sur pente.org ou un site de gomoku, puis importez les fichiers ou déposez-les sur cette fenêtre.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Premier joueur</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Second joueur</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::GeneralForm</name>
    <message>
        <source>The system&apos;s language</source>
        <translation>Langue du système</translation>
    </message>
    <message>
        <source>The system&apos;s theme</source>
        <translation>Celui du système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Animate moves</source>
        <translation>Animer les coups</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Couper le son</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Ask before the overlay or Study makes a game assisted</source>
        <translation>Me prévenir avant que l’étude ou les repères comptent comme une aide</translation>
    </message>
    <message>
        <source>Opponents make remarks</source>
        <translation>Les adversaires font des remarques</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::HelpDialog</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Règles&#xa0;: %1</translation>
    </message>
    <message>
        <source>Naval battle, morpion and Pente: the games of squared paper.</source>
        <translation>Bataille navale, morpion et Pente&#xa0;: les jeux du papier quadrillé.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Remerciements</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licence</translation>
    </message>
    <message>
        <source>Quadrille is free software under the MIT licence. It is built with Qt %1, under the GNU LGPL version 3.</source>
        <translation>Quadrille est un logiciel libre, sous licence MIT. Il utilise Qt %1, sous licence GNU LGPL version 3.</translation>
    </message>
    <message>
        <source>About Quadrille</source>
        <translation>À propos de Quadrille</translation>
    </message>
    <message>
        <source>Rules to choose from</source>
        <translation>Les règles au choix</translation>
    </message>
    <message>
        <source>Levels and their ratings</source>
        <translation>Les niveaux et leur classement</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::HistoryModel</name>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 a gagné</translation>
    </message>
    <message>
        <source>%1, assisted</source>
        <translation>%1, avec aide</translation>
    </message>
    <message>
        <source>%1, not counted</source>
        <translation>%1, non comptée</translation>
    </message>
    <message>
        <source>%1, practice</source>
        <translation>%1, entraînement</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::InvitationDialog</name>
    <message>
        <source>An invitation</source>
        <translation>Une invitation</translation>
    </message>
    <message>
        <source>A friend invites you to play</source>
        <translation>Un ami vous invite à jouer</translation>
    </message>
    <message>
        <source>%1 invites you to play</source>
        <translation>%1 vous invite à jouer</translation>
    </message>
    <message>
        <source>Moves will travel on your own network, or by message.</source>
        <translation>Les coups passeront par votre réseau, ou par message.</translation>
    </message>
    <message>
        <source>Relays: %1</source>
        <translation>Relais&#xa0;: %1</translation>
    </message>
    <message>
        <source>Sit down</source>
        <translation>Prendre place</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::JoinDialog</name>
    <message>
        <source>Join a game</source>
        <translation>Rejoindre une partie</translation>
    </message>
    <message>
        <source>Games nearby</source>
        <translation>Parties à proximité</translation>
    </message>
    <message>
        <source>Hosted by</source>
        <translation>Hôte</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Games on your network appear here by themselves.</source>
        <translation>Les parties de votre réseau apparaissent ici d’elles-mêmes.</translation>
    </message>
    <message>
        <source>Quadrille cannot look for games here: type the address.</source>
        <translation>Quadrille ne peut pas chercher de partie ici&#xa0;: tapez l’adresse.</translation>
    </message>
    <message>
        <source>Choose a game, or type an address such as 192.168.1.20:%1.</source>
        <translation>Choisissez une partie, ou tapez une adresse comme 192.168.1.20:%1.</translation>
    </message>
    <message>
        <source>Or type the host&apos;s address, or paste an invitation</source>
        <translation>Ou tapez l’adresse de l’hôte, ou collez une invitation</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::LibraryPage</name>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Remove the imported games…</source>
        <translation>Retirer les parties importées…</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothèque</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening the library…</source>
        <translation>Ouverture de la bibliothèque…</translation>
    </message>
    <message>
        <source>Open the game</source>
        <translation>Ouvrir la partie</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Importing games…</source>
        <translation>Import des parties…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>This takes every imported game out of the library, in all three tabs. Your own games and the files that you imported stay as they are.</source>
        <translation>Toutes les parties importées quitteront la bibliothèque, dans les trois onglets. Vos propres parties et les fichiers d’origine ne changent pas.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Removing the imported games…</source>
        <translation>Retrait des parties importées…</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::LinesScene</name>
    <message>
        <source>Place stone %1 of %2, a white one. Keep it fair: your opponent chooses the colours.</source>
        <translation>Posez la pierre %1 sur %2, une blanche. Gardez l’équilibre&#xa0;: l’adversaire choisira sa couleur.</translation>
    </message>
    <message>
        <source>Place stone %1 of %2, a black one. Keep it fair: your opponent chooses the colours.</source>
        <translation>Posez la pierre %1 sur %2, une noire. Gardez l’équilibre&#xa0;: l’adversaire choisira sa couleur.</translation>
    </message>
    <message>
        <source>Choose your colour. White plays next.</source>
        <translation>Choisissez votre couleur. Les Blancs jouent ensuite.</translation>
    </message>
    <message>
        <source>Choose your colour. Black plays next.</source>
        <translation>Choisissez votre couleur. Les Noirs jouent ensuite.</translation>
    </message>
    <message>
        <source>Choose your colour, or place two more stones and let your opponent choose.</source>
        <translation>Choisissez votre couleur, ou posez deux pierres et laissez le choix.</translation>
    </message>
    <message>
        <source>The colours are chosen: you play White.</source>
        <translation>Les couleurs sont choisies&#xa0;: vous avez les Blancs.</translation>
    </message>
    <message>
        <source>The colours are chosen: you play Black.</source>
        <translation>Les couleurs sont choisies&#xa0;: vous avez les Noirs.</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancs</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noirs</translation>
    </message>
    <message>
        <source>takes %1.</source>
        <translation>prend les %1.</translation>
    </message>
    <message>
        <source>stone on %1.</source>
        <translation>pierre en %1.</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>Chooses</source>
        <translation>Choix de la couleur</translation>
    </message>
    <message>
        <source>passes.</source>
        <translation>passe son tour.</translation>
    </message>
    <message>
        <source>Place the first stone on the centre.</source>
        <translation>Posez la première pierre au centre.</translation>
    </message>
    <message>
        <source>Place stone %1 within the square of %2 × %2. Your opponent may then swap.</source>
        <translation>Posez la pierre %1 dans le carré de %2 × %2. Votre adversaire pourra ensuite échanger les couleurs.</translation>
    </message>
    <message>
        <source>Choose your colour, or keep Black and offer ten fifth moves.</source>
        <translation>Choisissez votre couleur, ou gardez les Noirs et proposez dix cinquièmes coups.</translation>
    </message>
    <message>
        <source>Offer fifth move %1 of 10, anywhere. White will keep one.</source>
        <translation>Proposez un cinquième coup, où vous voulez (%1 sur 10). Les Blancs en garderont un.</translation>
    </message>
    <message>
        <source>Click the fifth move that Black must play. You then place stone 6.</source>
        <translation>Cliquez sur le cinquième coup que les Noirs devront jouer. Vous poserez ensuite la pierre 6.</translation>
    </message>
    <message>
        <source>Choice of colours</source>
        <translation>Choix des couleurs</translation>
    </message>
    <message>
        <source>Opening: stone %1</source>
        <translation>Ouverture&#xa0;: pierre %1</translation>
    </message>
    <message>
        <source>Ten fifth moves</source>
        <translation>Dix cinquièmes coups</translation>
    </message>
    <message>
        <source>Offer ten</source>
        <translation>Proposer dix</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>offers %1.</source>
        <translation>propose %1.</translation>
    </message>
    <message>
        <source>offers ten fifth moves.</source>
        <translation>propose dix cinquièmes coups.</translation>
    </message>
    <message>
        <source>Colours are swapped: you play %1.</source>
        <translation>Couleurs échangées&#xa0;: vous avez les %1.</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>passe</translation>
    </message>
    <message>
        <source>no swap</source>
        <translation>garde</translation>
    </message>
    <message>
        <source>swap</source>
        <translation>échange</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::LocalPlayPage</name>
    <message>
        <source>Hint: %1</source>
        <translation>Conseil&#xa0;: %1</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>L’entraîneur réfléchit…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>The clocks are stopped.</source>
        <translation>Les pendules sont arrêtées.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 réfléchit…</translation>
    </message>
    <message>
        <source>Press Play to go on, or Step for one move.</source>
        <translation>«&#xa0;Lecture&#xa0;» relance la partie, «&#xa0;Un coup&#xa0;» l’avance d’un coup.</translation>
    </message>
    <message>
        <source>Undo (%1) brings your last game back, until you move.</source>
        <translation>Annuler (%1) ramène votre partie précédente, tant que vous ne jouez pas.</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Revenir à ma partie</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Règles&#xa0;: %1</translation>
    </message>
    <message>
        <source>Choose other rules</source>
        <translation>Choisir d’autres règles</translation>
    </message>
    <message>
        <source>The game will then count as assisted, and not be rated.</source>
        <translation>La partie comptera alors comme jouée avec aide, et ne sera pas classée.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>The result stands, and what follows is practice.</source>
        <translation>Le résultat reste acquis, et la suite est de l’entraînement.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>My own game</source>
        <translation>Ma partie locale</translation>
    </message>
    <message>
        <source>A gold medal!</source>
        <translation>Médaille d’or&#xa0;!</translation>
    </message>
    <message>
        <source>A silver medal! %1</source>
        <translation>Médaille d’argent&#xa0;! %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>handicap</source>
        <translation>handicap</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::MatchTermsField</name>
    <message>
        <source>Play against the clock</source>
        <translation>Jouer à la pendule</translation>
    </message>
    <message>
        <source>Play sets of two games, each starting once</source>
        <translation>Jouer en deux manches, chacun commençant une fois</translation>
    </message>
    <message>
        <source>Time for the game</source>
        <translation>Temps pour la partie</translation>
    </message>
    <message>
        <source> min each</source>
        <translation> min chacun</translation>
    </message>
    <message>
        <source>Time added at each move</source>
        <translation>Temps ajouté à chaque coup</translation>
    </message>
    <message>
        <source> s a move</source>
        <translation> s par coup</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::MorpionBoard</name>
    <message>
        <source>cross</source>
        <translation>croix</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>rond</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::MorpionScene</name>
    <message>
        <source>Morpion board</source>
        <translation>Grille de morpion</translation>
    </message>
    <message>
        <source>Click an empty square to draw a cross.</source>
        <translation>Cliquez sur une case vide pour tracer une croix.</translation>
    </message>
    <message>
        <source>Click an empty square to draw a circle.</source>
        <translation>Cliquez sur une case vide pour tracer un rond.</translation>
    </message>
    <message>
        <source>The grid is full.</source>
        <translation>La grille est pleine.</translation>
    </message>
    <message>
        <source>Three in a row.</source>
        <translation>Trois marques alignées.</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>Croix</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Ronds</translation>
    </message>
    <message>
        <source>cross on %1.</source>
        <translation>croix en %1.</translation>
    </message>
    <message>
        <source>circle on %1.</source>
        <translation>rond en %1.</translation>
    </message>
    <message>
        <source>It takes %1 in a row to win.</source>
        <translation>Il faut en aligner %1 pour gagner.</translation>
    </message>
    <message>
        <source>Four in a row.</source>
        <translation>Quatre marques alignées.</translation>
    </message>
    <message>
        <source>Five in a row.</source>
        <translation>Alignement de cinq.</translation>
    </message>
    <message>
        <source>Black may not play on %1: it would make %2.</source>
        <translation>Les Noirs ne peuvent pas jouer en %1&#xa0;: cela formerait %2.</translation>
    </message>
    <message>
        <source>The marked points are forbidden to Black.</source>
        <translation>Les points marqués sont interdits aux Noirs.</translation>
    </message>
    <message>
        <source>It takes exactly five in a row to win.</source>
        <translation>Il faut en aligner exactement cinq pour gagner.</translation>
    </message>
    <message>
        <source>The crosses are Black.</source>
        <translation>Les croix sont les Noirs.</translation>
    </message>
    <message>
        <source>Click an empty point to place a stone.</source>
        <translation>Cliquez sur une intersection libre pour poser une pierre.</translation>
    </message>
    <message>
        <source>Black made %1, which is forbidden.</source>
        <translation>Les Noirs ont formé %1, ce qui est interdit.</translation>
    </message>
    <message>
        <source>Your opponent has passed. If you pass too, the game is drawn.</source>
        <translation>Votre adversaire a passé. Si vous passez aussi, la partie est nulle.</translation>
    </message>
    <message>
        <source>Both players passed.</source>
        <translation>Les deux joueurs ont passé.</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>No moves yet</source>
        <translation>Aucun coup joué</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::NavalScene</name>
    <message>
        <source>Your fleet</source>
        <translation>Votre flotte</translation>
    </message>
    <message>
        <source>Enemy fleet</source>
        <translation>Flotte ennemie</translation>
    </message>
    <message>
        <source>Hand over to %1, and look away.</source>
        <translation>Laissez la place à %1 et détournez les yeux.</translation>
    </message>
    <message>
        <source>Show my fleet</source>
        <translation>Voir ma flotte</translation>
    </message>
    <message>
        <source>Hide my fleet</source>
        <translation>Cacher ma flotte</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Press Ready first, when your fleet is where you want it.</source>
        <translation>Appuyez d’abord sur «&#xa0;Prêt&#xa0;», une fois votre flotte en place.</translation>
    </message>
    <message>
        <source>That is your own fleet. Fire at the other chart.</source>
        <translation>C’est votre propre flotte. Tirez sur l’autre carte.</translation>
    </message>
    <message>
        <source>You have already fired at %1.</source>
        <translation>Vous avez déjà tiré en %1.</translation>
    </message>
    <message>
        <source>When your opponent is not looking, press Show my fleet.</source>
        <translation>À l’abri des regards, appuyez sur «&#xa0;Voir ma flotte&#xa0;».</translation>
    </message>
    <message>
        <source>Move the ship, turn it with R, and put it down.</source>
        <translation>Déplacez le navire, tournez-le avec R, puis posez-le.</translation>
    </message>
    <message>
        <source>Drag your ships, double-click to turn one, then press Ready.</source>
        <translation>Faites glisser vos navires (double clic pour pivoter), puis «&#xa0;Prêt&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>The whole fleet sunk in %n shot(s).</source>
        <translation>
            <numerusform>Toute la flotte coulée en %n tir.</numerusform>
            <numerusform>Toute la flotte coulée en %n tirs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fleet ready</source>
        <translation>Flotte prête</translation>
    </message>
    <message>
        <source>Fires first</source>
        <translation>Premier à tirer</translation>
    </message>
    <message>
        <source>Fires second</source>
        <translation>Second à tirer</translation>
    </message>
    <message>
        <source>A hit earns another shot: fire again.</source>
        <translation>Qui touche rejoue&#xa0;: tirez encore.</translation>
    </message>
    <message>
        <source>In hand: %1, from %2 to %3.</source>
        <translation>En main&#xa0;: %1, de %2 à %3.</translation>
    </message>
    <message>
        <source>In place: %1, from %2 to %3.</source>
        <translation>En place&#xa0;: %1, de %2 à %3.</translation>
    </message>
    <message>
        <source>fleet ready.</source>
        <translation>flotte prête.</translation>
    </message>
    <message>
        <source>▼ %1, fire here ▼</source>
        <translation>▼ %1, tirez ici ▼</translation>
    </message>
    <message>
        <source>Click %1 cells for your salvo.</source>
        <translation>Cliquez sur %1 cases pour votre salve.</translation>
    </message>
    <message numerus="yes">
        <source>%n more cell(s), and the salvo is fired.</source>
        <translation>
            <numerusform>Encore %n case, et la salve part.</numerusform>
            <numerusform>Encore %n cases, et la salve part.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1&apos;s fleet</source>
        <comment>The name starts with a vowel.</comment>
        <translation>Flotte d’%1</translation>
    </message>
    <message>
        <source>%1&apos;s fleet</source>
        <translation>Flotte de %1</translation>
    </message>
    <message>
        <source>Click a cell of the enemy&apos;s chart, or type one such as B3 and press Return.</source>
        <translation>Cliquez sur la carte ennemie, ou tapez une case (B3) puis Entrée.</translation>
    </message>
    <message>
        <source>%1 wasted shot</source>
        <translation>%1 tir gaspillé</translation>
    </message>
    <message>
        <source>%1, poor aim</source>
        <translation>%1, mal visé</translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) left</source>
        <translation>
            <numerusform>%n tir restant</numerusform>
            <numerusform>%n tirs restants</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadrille::ui::NotesPanel</name>
    <message>
        <source>Your comment on this position</source>
        <translation>Votre commentaire sur cette position</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>Try moves</source>
        <translation>Essayer des coups</translation>
    </message>
    <message>
        <source>Mark with a circle</source>
        <translation>Marquer d’un cercle</translation>
    </message>
    <message>
        <source>Mark with a square</source>
        <translation>Marquer d’un carré</translation>
    </message>
    <message>
        <source>Mark with a triangle</source>
        <translation>Marquer d’un triangle</translation>
    </message>
    <message>
        <source>Mark with a cross</source>
        <translation>Marquer d’une croix</translation>
    </message>
    <message>
        <source>Mark with a letter</source>
        <translation>Marquer d’une lettre</translation>
    </message>
    <message>
        <source>Number the stones</source>
        <translation>Numéroter les pierres</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::NoticeBar</name>
    <message>
        <source>Next message</source>
        <translation>Message suivant</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::OfferDialog</name>
    <message>
        <source>Play a friend</source>
        <translation>Jouer avec un ami</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Proposer une partie</translation>
    </message>
    <message>
        <source>Another game</source>
        <translation>Un autre jeu</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Copier l’invitation</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Proposer</translation>
    </message>
    <message>
        <source>Offer it</source>
        <translation>Proposer</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>I have an invitation</source>
        <translation>J’ai une invitation</translation>
    </message>
    <message>
        <source>Paste the invitation into any chat or mail. Your friend needs Quadrille, and no account.</source>
        <translation>Collez l’invitation dans n’importe quelle messagerie. Votre ami a besoin de Quadrille, mais d’aucun compte.</translation>
    </message>
    <message>
        <source>Relays…</source>
        <translation>Relais…</translation>
    </message>
    <message>
        <source>Your name and the game are announced on the local network until you let a guest in.</source>
        <translation>Votre nom et le jeu sont annoncés sur le réseau local jusqu’à ce que vous laissiez entrer un invité.</translation>
    </message>
    <message>
        <source>Live, with clocks: %1</source>
        <translation>En direct, à la pendule&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::OptionField</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n case</numerusform>
            <numerusform>%n cases</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadrille::ui::Page</name>
    <message>
        <source>Back to the game</source>
        <translation>Revenir à la partie</translation>
    </message>
    <message>
        <source>Show the side panel</source>
        <translation>Afficher le panneau latéral</translation>
    </message>
    <message>
        <source>Hide the side panel</source>
        <translation>Masquer le panneau latéral</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::PenteScene</name>
    <message>
        <source>Pente board</source>
        <translation>Plateau de Pente</translation>
    </message>
    <message>
        <source>Click the centre to place the first stone.</source>
        <translation>Cliquez au centre pour poser la première pierre.</translation>
    </message>
    <message>
        <source>Make five in a row, or capture five pairs.</source>
        <translation>Alignez cinq pierres ou capturez cinq paires.</translation>
    </message>
    <message>
        <source>Five in a row.</source>
        <translation>Cinq pierres alignées.</translation>
    </message>
    <message>
        <source>The board is full.</source>
        <translation>Le plateau est plein.</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) captured</source>
        <translation>
            <numerusform>%n paire capturée</numerusform>
            <numerusform>%n paires capturées</numerusform>
        </translation>
    </message>
    <message>
        <source>stone on %1, capturing %2.</source>
        <translation>pierre en %1, qui capture %2.</translation>
    </message>
    <message>
        <source>Break that five by a capture, or it wins.</source>
        <translation>Brisez cette ligne de cinq par une capture, sinon elle gagne.</translation>
    </message>
    <message>
        <source>Make five in a row, or capture %1 stones.</source>
        <translation>Alignez cinq pierres ou capturez-en %1.</translation>
    </message>
    <message>
        <source>Lost in a bracket: %1.</source>
        <translation>Perdues dans une tenaille&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) captured</source>
        <translation>
            <numerusform>%n pierre capturée</numerusform>
            <numerusform>%n pierres capturées</numerusform>
        </translation>
    </message>
    <message>
        <source>Starting is a big advantage, so this stone must go outside the marked area.</source>
        <translation>Commencer est un gros avantage&#xa0;: cette pierre se pose donc hors de la zone marquée.</translation>
    </message>
    <message>
        <source>Make five in a row, or capture five pairs by closing each in between two of your stones.</source>
        <translation>Alignez cinq pierres, ou capturez cinq paires en les encadrant avec les vôtres.</translation>
    </message>
    <message>
        <source>A pair closed in at both ends is taken. Five pairs win.</source>
        <translation>Une paire encadrée est prise. À cinq paires, on gagne.</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) captured!</source>
        <translation>
            <numerusform>%n paire capturée&#xa0;!</numerusform>
            <numerusform>%n paires capturées&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lose %n pair(s)</source>
        <translation>
            <numerusform>Vous perdez %n paire</numerusform>
            <numerusform>Vous perdez %n paires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) captured!</source>
        <translation>
            <numerusform>%n pierre capturée&#xa0;!</numerusform>
            <numerusform>%n pierres capturées&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lose %n stone(s)</source>
        <translation>
            <numerusform>Vous perdez %n pierre</numerusform>
            <numerusform>Vous perdez %n pierres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadrille::ui::PeopleDialog</name>
    <message>
        <source>Show those who were merged or deleted</source>
        <translation>Montrer les joueurs fusionnés ou supprimés</translation>
    </message>
    <message>
        <source>Name and portrait…</source>
        <translation>Nom et portrait…</translation>
    </message>
    <message>
        <source>Merge into…</source>
        <translation>Fusionner avec…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Merged into %1</source>
        <translation>Fusionné avec %1</translation>
    </message>
    <message>
        <source>All that %1 has done will count for:</source>
        <translation>Tout ce qu’a fait %1 comptera pour&#xa0;:</translation>
    </message>
    <message>
        <source>Deleted, but nothing is lost</source>
        <translation>Supprimé, mais rien n’est perdu</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::PersonDialog</name>
    <message>
        <source>Name and portrait</source>
        <translation>Nom et portrait</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nouveau joueur</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Portrait %1</source>
        <translation>Portrait %1</translation>
    </message>
    <message numerus="yes">
        <source>The %n game(s) played without a name are mine</source>
        <translation>
            <numerusform>La partie jouée sans nom est à moi</numerusform>
            <numerusform>Les %n parties jouées sans nom sont à moi</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzles and lessons done without a name are mine</source>
        <translation>Les problèmes et leçons faits sans nom sont à moi</translation>
    </message>
    <message>
        <source>%1 has played here before. Welcome back!</source>
        <translation>%1 a déjà joué ici. Bon retour&#xa0;!</translation>
    </message>
    <message>
        <source>Each name has its own results, rating and puzzles.</source>
        <translation>Chaque nom a ses résultats, son classement et ses problèmes.</translation>
    </message>
    <message>
        <source>This starts afresh. The deleted player of this name can be brought back under &quot;Rename, merge or delete&quot;.</source>
        <translation>Ce joueur repartira de zéro. Celui qui a été supprimé peut être rétabli dans «&#xa0;Renommer, fusionner ou supprimer&#xa0;».</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::PlayPage</name>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler le coup</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Revenir à la partie</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Go to another table</source>
        <translation>Changer de table</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>Table&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::PlayerCard</name>
    <message>
        <source>%1 · on the network</source>
        <translation>%1 · en réseau</translation>
    </message>
    <message>
        <source>%1 · assisted</source>
        <translation>%1 · avec aide</translation>
    </message>
    <message>
        <source>Matched to you</source>
        <translation>À votre niveau</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Score&#xa0;: %1</translation>
    </message>
    <message>
        <source>Time left: %1</source>
        <translation>Temps restant&#xa0;: %1</translation>
    </message>
    <message>
        <source>Choose who is playing</source>
        <translation>Choisir qui joue</translation>
    </message>
    <message>
        <source>Choose the difficulty, or play a friend</source>
        <translation>Choisir la difficulté, ou jouer à deux</translation>
    </message>
    <message>
        <source>%1 · rated</source>
        <translation>%1 · classée</translation>
    </message>
    <message>
        <source>%1 · friendly</source>
        <translation>%1 · amicale</translation>
    </message>
    <message>
        <source>%1 · practice</source>
        <translation>%1 · entraînement</translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n nulle</numerusform>
            <numerusform>%n nulles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · free hints</source>
        <translation>%1 · conseils offerts</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::PositionEditor</name>
    <message>
        <source>White</source>
        <translation>Blancs</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noirs</translation>
    </message>
    <message>
        <source>To play</source>
        <translation>À jouer</translation>
    </message>
    <message>
        <source>Stones taken by White</source>
        <translation>Pierres prises par les Blancs</translation>
    </message>
    <message>
        <source>Stones taken by Black</source>
        <translation>Pierres prises par les Noirs</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>Vider le plateau</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Edit the position</source>
        <translation>Modifier la position</translation>
    </message>
    <message>
        <source>Click to place a stone, and again to take it away.</source>
        <translation>Cliquez pour poser une pierre, et de nouveau pour l’ôter.</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyser</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::ProofPanel</name>
    <message>
        <source>Looking for a proof…</source>
        <translation>Recherche d’une preuve…</translation>
    </message>
    <message>
        <source>No forced win was found for either side. There may still be one.</source>
        <translation>Aucun gain forcé n’a été trouvé, pour aucun des deux camps. Il peut tout de même en exister un.</translation>
    </message>
    <message>
        <source>Proved: a win for %1 within %2.</source>
        <translation>Prouvé&#xa0;: les %1 gagnent en %2 au plus.</translation>
    </message>
    <message>
        <source>Proved: a win for %1 within %2, whatever the defence.</source>
        <translation>Prouvé&#xa0;: les %1 gagnent en %2 au plus, quelle que soit la défense.</translation>
    </message>
    <message>
        <source>Winning move</source>
        <translation>Coup gagnant</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Moves to win</source>
        <translation>Gain en</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n autre</numerusform>
            <numerusform>%n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>none needed</source>
        <translation>aucune</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::RatingBand</name>
    <message>
        <source>min.</source>
        <translation>min.</translation>
    </message>
    <message>
        <source>Lowest rating</source>
        <translation>Classement minimal</translation>
    </message>
    <message>
        <source>max.</source>
        <translation>max.</translation>
    </message>
    <message>
        <source>Highest rating</source>
        <translation>Classement maximal</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::RelaysDialog</name>
    <message>
        <source>Relays</source>
        <translation>Relais</translation>
    </message>
    <message>
        <source>One Nostr relay a line, for your next invitations. With none, you play on your own network or by message.</source>
        <translation>Un relais Nostr par ligne, pour vos prochaines invitations. Sans relais, vous jouez sur votre réseau ou par message.</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::RemotePlayPage</name>
    <message>
        <source>On the network, a resignation cannot be taken back.</source>
        <translation>En réseau, un abandon est définitif.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Back to my game</source>
        <translation>Revenir à ma partie</translation>
    </message>
    <message>
        <source>Table closed</source>
        <translation>Table fermée</translation>
    </message>
    <message>
        <source>This network game cannot go on. It is kept as it stands.</source>
        <translation>Cette partie en réseau ne peut plus continuer. Elle est conservée en l’état.</translation>
    </message>
    <message>
        <source>Take it back?</source>
        <translation>Annuler le coup&#xa0;?</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>En attente…</translation>
    </message>
    <message>
        <source>%1 is getting ready.</source>
        <translation>%1 se prépare.</translation>
    </message>
    <message>
        <source>%1 is to play.</source>
        <translation>%1 doit jouer.</translation>
    </message>
    <message>
        <source>Check word: %1</source>
        <translation>Mot de contrôle&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 asks to sit down. Does their window show the same word?</source>
        <translation>%1 demande à prendre place. Sa fenêtre affiche-t-elle le même mot&#xa0;?</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Let in</source>
        <translation>Laisser entrer</translation>
    </message>
    <message>
        <source>Invite your friend</source>
        <translation>Invitez votre ami</translation>
    </message>
    <message>
        <source>Paste the invitation into any chat. You can start meanwhile.</source>
        <translation>Collez l’invitation dans une messagerie. Vous pouvez déjà commencer.</translation>
    </message>
    <message>
        <source>Paste the invitation into any chat.</source>
        <translation>Collez l’invitation dans une messagerie.</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Copier l’invitation</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>You have played %1. The answer has yet to come.</source>
        <translation>Vous avez joué %1. La réponse n’est pas encore arrivée.</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>%1 has stayed away. You can also go on waiting.</source>
        <translation>%1 ne répond plus. Vous pouvez aussi attendre encore.</translation>
    </message>
    <message>
        <source>Claim the win</source>
        <translation>Réclamer la victoire</translation>
    </message>
    <message>
        <source>Another game…</source>
        <translation>Un autre jeu…</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Partir</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::RepertoirePanel</name>
    <message>
        <source>Practise</source>
        <translation>Réviser</translation>
    </message>
    <message>
        <source>A repertoire can hold up to %L1 moves.</source>
        <translation>Un répertoire peut contenir jusqu’à %L1 coups.</translation>
    </message>
    <message numerus="yes">
        <source>Practise: %n move(s) to try again</source>
        <translation>
            <numerusform>Réviser&#xa0;: %n coup à revoir</numerusform>
            <numerusform>Réviser&#xa0;: %n coups à revoir</numerusform>
        </translation>
    </message>
    <message>
        <source>Where games leave the repertoire</source>
        <translation>Sorties du répertoire</translation>
    </message>
    <message>
        <source>They leave it after</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Coup joué</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>le début</translation>
    </message>
    <message>
        <source>None of these games leaves your repertoire.</source>
        <translation>Aucune de ces parties ne sort de votre répertoire.</translation>
    </message>
    <message>
        <source>No game in the library matches.</source>
        <translation>Aucune partie de la bibliothèque ne correspond.</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::ResultsView</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Results by level</source>
        <translation>Résultats par niveau</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nulles</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>%1, %2 with help</source>
        <translation>%1, dont %2 avec aide</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Rating: %1</source>
        <translation>Classement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Classement</translation>
    </message>
    <message numerus="yes">
        <source>Win(s)</source>
        <translation>
            <numerusform>Victoire</numerusform>
            <numerusform>Victoires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loss(es)</source>
        <translation>
            <numerusform>Défaite</numerusform>
            <numerusform>Défaites</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw(s)</source>
        <translation>
            <numerusform>Nulle</numerusform>
            <numerusform>Nulles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>won %n of %1</source>
        <translation>
            <numerusform>%n victoire sur %1</numerusform>
            <numerusform>%n victoires sur %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the computer without help to get a rating.</source>
        <translation>Jouez sans aide contre l’ordinateur pour obtenir un classement.</translation>
    </message>
    <message>
        <source>Other friends</source>
        <translation>Autres amis</translation>
    </message>
    <message>
        <source>won none of %1</source>
        <translation>Aucune victoire sur %1</translation>
    </message>
    <message>
        <source>%1 (provisional)</source>
        <translation>%1 (provisoire)</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::ReviewPanel</name>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Learn from my mistakes</source>
        <translation>Revoir mes erreurs</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The coach is reading the game…</source>
        <translation>L’entraîneur étudie la partie…</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::ScoreScale</name>
    <message>
        <source>A good start</source>
        <translation>Un bon début</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Bien joué</translation>
    </message>
    <message>
        <source>Remarkable</source>
        <translation>Remarquable</translation>
    </message>
    <message>
        <source>The best by hand</source>
        <translation>Record à la main</translation>
    </message>
    <message>
        <source>The world record</source>
        <translation>Record du monde</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Score&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::SeaBoard</name>
    <message>
        <source>No shot yet</source>
        <translation>Aucun tir</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) afloat</source>
        <translation>
            <numerusform>%n navire à flot</numerusform>
            <numerusform>%n navires à flot</numerusform>
        </translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>masquée</translation>
    </message>
    <message>
        <source>wreck, %1</source>
        <translation>épave, %1</translation>
    </message>
    <message>
        <source>hit, %1</source>
        <translation>touché, %1</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>touché</translation>
    </message>
    <message>
        <source>miss</source>
        <translation>à l’eau</translation>
    </message>
    <message>
        <source>water</source>
        <translation>eau</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inconnue</translation>
    </message>
    <message>
        <source>target of this salvo</source>
        <translation>visée par cette salve</translation>
    </message>
    <message>
        <source>Last salvo: %1</source>
        <translation>Dernière salve&#xa0;: %1</translation>
    </message>
    <message>
        <source>island</source>
        <translation>île</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::SeatFields</name>
    <message>
        <source>A person</source>
        <translation>Une personne</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>L’ordinateur</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::SheetBoard</name>
    <message>
        <source>from %1 to %2</source>
        <translation>de %1 à %2</translation>
    </message>
    <message numerus="yes">
        <source>empty, allows %n line(s)</source>
        <translation>
            <numerusform>vide, permet %n ligne</numerusform>
            <numerusform>vide, permet %n lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>point of the cross</source>
        <translation>point de la croix</translation>
    </message>
    <message>
        <source>point %1</source>
        <translation>point %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>%1 is marked already. Add a new point.</source>
        <translation>%1 est déjà marqué. Ajoutez un nouveau point.</translation>
    </message>
    <message>
        <source>No new line of five points passes through %1.</source>
        <translation>Aucune nouvelle ligne de cinq points ne passe par %1.</translation>
    </message>
    <message>
        <source>Line %1 of %2, %3.</source>
        <translation>Ligne %1 sur %2, %3.</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::SheetPage</name>
    <message>
        <source>The computer is searching…</source>
        <translation>L’ordinateur cherche…</translation>
    </message>
    <message>
        <source>Which line?</source>
        <translation>Quelle ligne&#xa0;?</translation>
    </message>
    <message>
        <source>Point at the one that you want, and click. Or use the arrows and Return.</source>
        <translation>Pointez celle que vous voulez, puis cliquez. Ou utilisez les flèches et Entrée.</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Conseil&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Draw the line %1. The computer has found a way from there to %n move(s).</source>
        <translation>
            <numerusform>Tracez la ligne %1. De là, l’ordinateur a trouvé une suite qui mène à %n coup.</numerusform>
            <numerusform>Tracez la ligne %1. De là, l’ordinateur a trouvé une suite qui mène à %n coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>No move is left. It is your best sheet so far!</source>
        <translation>Plus aucun coup. C’est votre record&#xa0;!</translation>
    </message>
    <message>
        <source>No move is left. This sheet had the computer&apos;s help.</source>
        <translation>Plus aucun coup. L’ordinateur a aidé sur cette feuille.</translation>
    </message>
    <message>
        <source>No move is left. Go back to any move, and try another way.</source>
        <translation>Plus aucun coup. Revenez en arrière pour essayer autrement.</translation>
    </message>
    <message>
        <source>Save a picture…</source>
        <translation>Enregistrer l’image…</translation>
    </message>
    <message>
        <source>New sheet</source>
        <translation>Feuille neuve</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Coup %1 sur %2</translation>
    </message>
    <message>
        <source>You can play on from here.</source>
        <translation>Vous pouvez reprendre à partir d’ici.</translation>
    </message>
    <message>
        <source>Lines may cross and touch, but not overlap.</source>
        <translation>Les lignes peuvent se croiser et se toucher, pas se chevaucher.</translation>
    </message>
    <message>
        <source>Lines may cross, but two in one direction may not touch.</source>
        <translation>Deux lignes peuvent se croiser, mais pas se toucher dans la même direction.</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>Ajoutez un point</translation>
    </message>
    <message>
        <source>It must complete five in a row.</source>
        <translation>Il doit compléter une ligne de cinq.</translation>
    </message>
    <message>
        <source>%1, helped</source>
        <translation>%1, avec aide</translation>
    </message>
    <message>
        <source>In progress: %1</source>
        <translation>En cours&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your sheets</source>
        <translation>Vos feuilles</translation>
    </message>
    <message>
        <source>Morpion solitaire</source>
        <translation>Morpion solitaire</translation>
    </message>
    <message>
        <source>Moves on show</source>
        <translation>Coups affichés</translation>
    </message>
    <message>
        <source>Show possible moves</source>
        <translation>Montrer les coups possibles</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler le coup</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>The sheet will then count as helped.</source>
        <translation>La feuille comptera alors comme aidée.</translation>
    </message>
    <message>
        <source>The computer shows what was still possible.</source>
        <translation>L’ordinateur montre ce qui était encore possible.</translation>
    </message>
    <message>
        <source>Finish for me</source>
        <translation>Finir pour moi</translation>
    </message>
    <message>
        <source>Set aside: %1</source>
        <translation>Mise de côté&#xa0;: %1</translation>
    </message>
    <message>
        <source>Latest: %1</source>
        <translation>La dernière&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::SolitaireBoard</name>
    <message>
        <source>Total of row %1</source>
        <translation>Total de la ligne %1</translation>
    </message>
    <message>
        <source>Total of column %1</source>
        <translation>Total de la colonne %1</translation>
    </message>
    <message>
        <source>%1, with %2 marked, in conflict</source>
        <translation>%1, dont %2 en place, en conflit</translation>
    </message>
    <message>
        <source>%1, with %2 marked</source>
        <translation>%1, dont %2 en place</translation>
    </message>
    <message>
        <source>given water</source>
        <translation>eau, donnée</translation>
    </message>
    <message>
        <source>given ship of one cell</source>
        <translation>navire d’une case, donné</translation>
    </message>
    <message>
        <source>given middle of a ship</source>
        <translation>milieu de navire, donné</translation>
    </message>
    <message>
        <source>given top end</source>
        <translation>bout supérieur, donné</translation>
    </message>
    <message>
        <source>given bottom end</source>
        <translation>bout inférieur, donné</translation>
    </message>
    <message>
        <source>given left end</source>
        <translation>bout gauche, donné</translation>
    </message>
    <message>
        <source>given right end</source>
        <translation>bout droit, donné</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>navire</translation>
    </message>
    <message>
        <source>water</source>
        <translation>eau</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inconnue</translation>
    </message>
    <message>
        <source>in conflict</source>
        <translation>en conflit</translation>
    </message>
    <message>
        <source>framed</source>
        <translation>encadrée</translation>
    </message>
    <message>
        <source>framed as ship</source>
        <translation>encadrée comme navire</translation>
    </message>
    <message>
        <source>framed as water</source>
        <translation>encadrée comme eau</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::SolitairePage</name>
    <message>
        <source>%1 is given, and stays as it is.</source>
        <translation>La case %1 est donnée&#xa0;: elle ne change pas.</translation>
    </message>
    <message>
        <source>Drawing the chart…</source>
        <translation>La carte se dessine…</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Find the fleet</source>
        <translation>Trouvez la flotte</translation>
    </message>
    <message>
        <source>Each number counts the ship cells in its row or column. Ships never touch, not even at a corner.</source>
        <translation>Chaque nombre compte les cases de navire de sa ligne ou de sa colonne. Les navires ne se touchent pas, même par un coin.</translation>
    </message>
    <message>
        <source>Click a pale number to fill its line with water.</source>
        <translation>Cliquez sur un nombre pâle pour remplir d’eau sa ligne ou sa colonne.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler le coup</translation>
    </message>
    <message>
        <source>Battleship solitaire</source>
        <translation>Bataille navale solitaire</translation>
    </message>
    <message>
        <source>Click for water, and again for ship. A right click is ship at once. Drag to mark several.</source>
        <translation>Un clic&#xa0;: de l’eau. Un second clic, ou un clic droit&#xa0;: un navire. Glissez pour en marquer plusieurs.</translation>
    </message>
    <message>
        <source>Cells with a folded corner are given. A square is the middle of a ship, and a point its end.</source>
        <translation>Les cases au coin corné sont données. Un carré est le milieu d’un navire, une pointe son bout.</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::StatisticsDialog</name>
    <message>
        <source>Statistics and history</source>
        <translation>Statistiques et historique</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Past games</source>
        <translation>Parties passées</translation>
    </message>
    <message>
        <source>Reading the archive…</source>
        <translation>Lecture des archives…</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of the archive could not be read: %1</source>
        <translation>
            <numerusform>%n fichier des archives est illisible&#xa0;: %1</numerusform>
            <numerusform>%n fichiers des archives sont illisibles&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Your finished games will be listed here.</source>
        <translation>Vos parties terminées apparaîtront ici.</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n partie terminée</numerusform>
            <numerusform>%n parties terminées</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::StepControls</name>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Lecture</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::StoneBoard</name>
    <message>
        <source>white stone</source>
        <translation>pierre blanche</translation>
    </message>
    <message>
        <source>black stone</source>
        <translation>pierre noire</translation>
    </message>
    <message>
        <source>%1, last move</source>
        <translation>%1, dernier coup</translation>
    </message>
    <message>
        <source>empty, just captured</source>
        <translation>vide, capture au dernier coup</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>empty, closed for this move</source>
        <translation>vide, interdite pour ce coup</translation>
    </message>
    <message>
        <source>forbidden to Black: %1</source>
        <translation>interdit aux Noirs&#xa0;: %1</translation>
    </message>
    <message>
        <source>offered as the fifth move</source>
        <translation>proposé comme cinquième coup</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::TeachPage</name>
    <message>
        <source>Stop the match</source>
        <translation>Arrêter le match</translation>
    </message>
    <message>
        <source>Play a match against the original</source>
        <translation>Jouer un match contre l’original</translation>
    </message>
    <message>
        <source>Pattern table</source>
        <translation>Table des motifs</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>X is the program&apos;s stone, O its opponent&apos;s, and a dot an empty point. Each number is added to its point.</source>
        <translation>X est une pierre du programme, O une pierre adverse, et le point une intersection vide. Chaque nombre s’ajoute à son intersection.</translation>
    </message>
    <message>
        <source>White to play</source>
        <translation>Aux Blancs de jouer</translation>
    </message>
    <message>
        <source>Black to play</source>
        <translation>Aux Noirs de jouer</translation>
    </message>
    <message>
        <source>The program plays the highest value; a bare point is worth 500. Place stones, or edit its table.</source>
        <translation>Le programme joue la plus forte valeur (500 au départ). Posez des pierres, ou modifiez sa table.</translation>
    </message>
    <message>
        <source>Too close to call.</source>
        <translation>Trop serré pour conclure.</translation>
    </message>
    <message>
        <source>Your table is the stronger.</source>
        <translation>Votre table est la plus forte.</translation>
    </message>
    <message>
        <source>The original is the stronger.</source>
        <translation>L’original est le plus fort.</translation>
    </message>
    <message>
        <source>Your table: %1%</source>
        <translation>Votre table&#xa0;: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Won %1, drawn %2, lost %3.</source>
        <translation>Gagnées&#xa0;: %1, nulles&#xa0;: %2, perdues&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The table has been replaced.</source>
        <translation>La table a été remplacée.</translation>
    </message>
    <message>
        <source>Get mine back</source>
        <translation>Reprendre la mienne</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>Take a stone back, or clear the board.</source>
        <translation>Reprenez un coup, ou videz le plateau.</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::UltimateBoard</name>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>croix</translation>
    </message>
    <message>
        <source>circle</source>
        <translation>rond</translation>
    </message>
    <message>
        <source>%1, in %2, which the crosses have won</source>
        <translation>%1, dans %2, gagnée par les croix</translation>
    </message>
    <message>
        <source>%1, in %2, which the circles have won</source>
        <translation>%1, dans %2, gagnée par les ronds</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, dans %2</translation>
    </message>
    <message>
        <source>playable, sends to %1</source>
        <translation>jouable, envoie dans %1</translation>
    </message>
    <message>
        <source>playable, lets the opponent play anywhere</source>
        <translation>jouable, laisse l’adversaire jouer où il veut</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::UltimateScene</name>
    <message>
        <source>Ultimate tic-tac-toe board</source>
        <translation>Plateau de super morpion</translation>
    </message>
    <message>
        <source>Play in %1.</source>
        <translation>Jouez dans %1.</translation>
    </message>
    <message>
        <source>Play in any open grid.</source>
        <translation>Jouez dans n’importe quelle grille ouverte.</translation>
    </message>
    <message>
        <source>Play anywhere. Your square sends your opponent to the grid in the same place.</source>
        <translation>Jouez où vous voulez. Votre case envoie l’adversaire dans la grille qui occupe la même place.</translation>
    </message>
    <message>
        <source>You are sent to a closed grid, so play in any open one.</source>
        <translation>On vous envoie dans une grille fermée&#xa0;: jouez dans n’importe quelle grille ouverte.</translation>
    </message>
    <message>
        <source>Three in a row win a grid, and three grids in a row the game.</source>
        <translation>Trois cases alignées gagnent une grille, et trois grilles la partie.</translation>
    </message>
    <message>
        <source>Grid won!</source>
        <translation>Grille gagnée&#xa0;!</translation>
    </message>
    <message>
        <source>Grid lost</source>
        <translation>Grille perdue</translation>
    </message>
    <message>
        <source>Three grids in a row.</source>
        <translation>Trois grilles alignées.</translation>
    </message>
    <message>
        <source>Every grid is closed, so their count decides: %1 to %2.</source>
        <translation>Toutes les grilles sont fermées&#xa0;: on les compte, %1 à %2.</translation>
    </message>
    <message>
        <source>cross on %1.</source>
        <translation>croix en %1.</translation>
    </message>
    <message>
        <source>circle on %1.</source>
        <translation>rond en %1.</translation>
    </message>
    <message>
        <source>It wins %1.</source>
        <translation>Ce coup gagne %1.</translation>
    </message>
    <message>
        <source>Crosses</source>
        <translation>Croix</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Ronds</translation>
    </message>
    <message>
        <source>Grids won: %1</source>
        <translation>Grilles gagnées&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::VariationView</name>
    <message>
        <source>Moves and variations</source>
        <translation>Coups et variantes</translation>
    </message>
    <message>
        <source>No moves yet</source>
        <translation>Aucun coup joué</translation>
    </message>
</context>
<context>
    <name>quadrille::ui::WatchControls</name>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Un coup</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
</context>
</TS>
