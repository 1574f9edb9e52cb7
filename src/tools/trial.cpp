#include "tools/trial.h"

std::vector<Trial> tryRound(Game &game, const Setup &setup, Skill skill, Duration limit)
{
    std::vector<Trial> trials;
    const Stage *stage = game.stageOf(setup);
    game.start(setup);
    for (const InputSource &player : game.players(skill, setup.seed)) {
        game.start(setup);
        Duration played{};
        for (; played + game.stepLength() <= limit && game.outcome() == Outcome::Undecided;
             played += game.stepLength())
            game.step(player());
        trials.push_back({game.won(), game.score(), stage ? int(game.starsIn(*stage).count()) : 0,
                          std::round(double(played.count()) / 1e4) / 100, game.hash(),
                          game.stats()});
    }
    return trials;
}

Setup equipped(const Game &game, Setup setup, Skill skill)
{
    if (skill > Skill::Blind) {
        if (const Stage *stage = game.stageOf(setup)) {
            for (const auto &[name, most] : game.mostUpgrades())
                setup.upgrades[name] = most * stage->number / int(game.journey().stages.size() + 1);
        }
        return setup;
    }
    if (!setup.isDaily())
        setup.upgrades = game.mostUpgrades();
    for (const Mode &mode : game.modes()) {
        for (const Choice &choice : mode.choices) {
            if (mode.id == setup.mode && choice.kind == Choice::Kind::Assist)
                setup.options[choice.id] = choice.options.at(choice.easiest).id;
        }
    }
    return setup;
}

QString firstEndlessMode(const Game &game)
{
    const std::vector<Mode> modes = game.modes();
    return (modes.front().id == game.journey().mode ? modes.at(1) : modes.front()).id;
}
