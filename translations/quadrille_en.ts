<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Challenges</name>
    <message numerus="yes">
        <source>%n star(s) out of %1</source>
        <translation>
            <numerusform>%n star out of %1</numerusform>
            <numerusform>%n stars out of %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Mistakes</name>
    <message numerus="yes">
        <source>%n position(s) to try again</source>
        <translation>
            <numerusform>%n position to try again</numerusform>
            <numerusform>%n positions to try again</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Naval</name>
    <message numerus="yes">
        <source>This salvo has %n shot(s), joined as in B7+D2.</source>
        <translation>
            <numerusform>This salvo has %n shot, joined as in B7+D2.</numerusform>
            <numerusform>This salvo has %n shots, joined as in B7+D2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>People</name>
    <message numerus="yes">
        <source>%1, and %n draw(s)</source>
        <translation>
            <numerusform>%1, and %n draw</numerusform>
            <numerusform>%1, and %n draws</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message numerus="yes">
        <source>It should have %n move(s), and has %1.</source>
        <translation>
            <numerusform>It should have %n move, and has %1.</numerusform>
            <numerusform>It should have %n moves, and has %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sea</name>
    <message numerus="yes">
        <source>%n ship(s) sunk!</source>
        <translation>
            <numerusform>%n ship sunk!</numerusform>
            <numerusform>%n ships sunk!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lose %n ship(s)</source>
        <translation>
            <numerusform>You lose %n ship</numerusform>
            <numerusform>You lose %n ships</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)!</source>
        <translation>
            <numerusform>%n hit!</numerusform>
            <numerusform>%n hits!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are hit %n time(s)</source>
        <translation>
            <numerusform>You are hit %n time</numerusform>
            <numerusform>You are hit %n times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Solitaire</name>
    <message numerus="yes">
        <source>%n framed mark(s) cannot be right.</source>
        <translation>
            <numerusform>%n framed mark cannot be right.</numerusform>
            <numerusform>%n framed marks cannot be right.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>First find %n more ship cell(s) in %1.</source>
        <translation>
            <numerusform>First find %n more ship cell in %1.</numerusform>
            <numerusform>First find %n more ship cells in %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message numerus="yes">
        <source>%n of your %1 moves were sound.</source>
        <translation>
            <numerusform>%n of your %1 moves was sound.</numerusform>
            <numerusform>%n of your %1 moves were sound.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Until the game was lost, %n of your %1 moves were sound.</source>
        <translation>
            <numerusform>Until the game was lost, %n of your %1 moves was sound.</numerusform>
            <numerusform>Until the game was lost, %n of your %1 moves were sound.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadrille::desktop::GameOpener</name>
    <message numerus="yes">
        <source>The game can be opened up to that point, with %n move(s).</source>
        <translation>
            <numerusform>The game can be opened up to that point, with %n move.</numerusform>
            <numerusform>The game can be opened up to that point, with %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadrille::ui::AnalysesPage</name>
    <message numerus="yes">
        <source>%Ln saved</source>
        <translation>
            <numerusform>%Ln saved</numerusform>
            <numerusform>%Ln saved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadrille::ui::CharsetDialog</name>
    <message numerus="yes">
        <source>The encoding of %n file(s) is not known. Choose the one in which the names and the comments below read correctly.</source>
        <translation>
            <numerusform>The encoding of this file is not known. Choose the one in which the names and the comments below read correctly.</numerusform>
            <numerusform>The encoding of %n files is not known. Choose the one in which the names and the comments below read correctly.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadrille::ui::CoursePage</name>
    <message numerus="yes">
        <source>Hints and slips cost you %n star(s).</source>
        <translation>
            <numerusform>Hints and slips cost you %n star.</numerusform>
            <numerusform>Hints and slips cost you %n stars.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadrille::ui::ExplorerPanel</name>
    <message numerus="yes">
        <source>List the %Ln game(s)</source>
        <translation>
            <numerusform>List the game (%Ln)</numerusform>
            <numerusform>List the %Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadrille::ui::LibraryPage</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadrille::ui::NavalScene</name>
    <message numerus="yes">
        <source>The whole fleet sunk in %n shot(s).</source>
        <translation>
            <numerusform>The whole fleet sunk in %n shot.</numerusform>
            <numerusform>The whole fleet sunk in %n shots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more cell(s), and the salvo is fired.</source>
        <translation>
            <numerusform>%n more cell, and the salvo is fired.</numerusform>
            <numerusform>%n more cells, and the salvo is fired.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shot(s) left</source>
        <translation>
            <numerusform>%n shot left</numerusform>
            <numerusform>%n shots left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadrille::ui::OptionField</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadrille::ui::PenteScene</name>
    <message numerus="yes">
        <source>%n pair(s) captured</source>
        <translation>
            <numerusform>%n pair captured</numerusform>
            <numerusform>%n pairs captured</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) captured</source>
        <translation>
            <numerusform>%n stone captured</numerusform>
            <numerusform>%n stones captured</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) captured!</source>
        <translation>
            <numerusform>%n pair captured!</numerusform>
            <numerusform>%n pairs captured!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lose %n pair(s)</source>
        <translation>
            <numerusform>You lose %n pair</numerusform>
            <numerusform>You lose %n pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) captured!</source>
        <translation>
            <numerusform>%n stone captured!</numerusform>
            <numerusform>%n stones captured!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lose %n stone(s)</source>
        <translation>
            <numerusform>You lose %n stone</numerusform>
            <numerusform>You lose %n stones</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadrille::ui::PersonDialog</name>
    <message numerus="yes">
        <source>The %n game(s) played without a name are mine</source>
        <translation>
            <numerusform>The game played without a name is mine</numerusform>
            <numerusform>The %n games played without a name are mine</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadrille::ui::PlayerCard</name>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n draw</numerusform>
            <numerusform>%n draws</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadrille::ui::ProofPanel</name>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n other</numerusform>
            <numerusform>%n others</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadrille::ui::RepertoirePanel</name>
    <message numerus="yes">
        <source>Practise: %n move(s) to try again</source>
        <translation>
            <numerusform>Practise: %n move to try again</numerusform>
            <numerusform>Practise: %n moves to try again</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadrille::ui::ResultsView</name>
    <message numerus="yes">
        <source>Win(s)</source>
        <translation>
            <numerusform>Win</numerusform>
            <numerusform>Wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loss(es)</source>
        <translation>
            <numerusform>Loss</numerusform>
            <numerusform>Losses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw(s)</source>
        <translation>
            <numerusform>Draw</numerusform>
            <numerusform>Draws</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>won %n of %1</source>
        <translation>
            <numerusform>won %n of %1</numerusform>
            <numerusform>won %n of %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadrille::ui::SeaBoard</name>
    <message numerus="yes">
        <source>%n ship(s) afloat</source>
        <translation>
            <numerusform>%n ship afloat</numerusform>
            <numerusform>%n ships afloat</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadrille::ui::SheetBoard</name>
    <message numerus="yes">
        <source>empty, allows %n line(s)</source>
        <translation>
            <numerusform>empty, allows %n line</numerusform>
            <numerusform>empty, allows %n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadrille::ui::SheetPage</name>
    <message numerus="yes">
        <source>Draw the line %1. The computer has found a way from there to %n move(s).</source>
        <translation>
            <numerusform>Draw the line %1. The computer has found a way from there to %n move.</numerusform>
            <numerusform>Draw the line %1. The computer has found a way from there to %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadrille::ui::StatisticsDialog</name>
    <message numerus="yes">
        <source>%n file(s) of the archive could not be read: %1</source>
        <translation>
            <numerusform>%n file of the archive could not be read: %1</numerusform>
            <numerusform>%n files of the archive could not be read: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n finished game</numerusform>
            <numerusform>%n finished games</numerusform>
        </translation>
    </message>
</context>
</TS>
