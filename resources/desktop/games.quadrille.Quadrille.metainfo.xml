<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.quadrille.Quadrille</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Quadrille</name>
  <summary>Naval battle, morpion and Pente</summary>
  <summary xml:lang="fr">Bataille navale, morpion et Pente</summary>
  <description>
    <p>
      Three games of squared paper in one window. Play a friend, or a computer whose levels run from
      a gentle beginner to a master. A coach gives hints and reviews your games.
    </p>
    <p xml:lang="fr">
      Trois jeux de papier quadrillé dans une seule fenêtre. Affrontez un ami, ou un ordinateur dont
      les niveaux vont du débutant au maître. Un entraîneur vous conseille et analyse vos parties.
    </p>
  </description>
  <developer id="games.quadrille">
    <name>The Quadrille developers</name>
  </developer>
  <launchable type="desktop-id">games.quadrille.Quadrille.desktop</launchable>
  <provides>
    <binary>quadrille</binary>
    <binary>quadrille-cli</binary>
    <mediatype>application/x-quadrille-game</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.3.0" date="2026-12-31"/>
    <release version="0.2.0" date="2026-12-26"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
