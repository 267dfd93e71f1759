<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-quadrille-game">
    <comment>Quadrille game</comment>
    <comment xml:lang="fr">Partie de Quadrille</comment>
    <sub-class-of type="text/plain"/>
    <icon name="games.quadrille.Quadrille"/>
    <glob pattern="*.qgame"/>
    <magic>
      <match type="string" offset="0:3" value="Quadrille record"/>
    </magic>
  </mime-type>
</mime-info>
