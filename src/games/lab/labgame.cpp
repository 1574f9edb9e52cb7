#include "games/lab/labgame.h"

std::vector<Mode> LabGame::modes() const
{
    return {{.id = "free",
             .name = tr("Free play"),
             .detail = tr("What you set here applies in every game."),
             .recordsScores = false,
             .suspends = false,
             .countsDown = false}};
}
