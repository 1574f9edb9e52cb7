#include "games/spells/scriptfile.h"

namespace spells {
namespace {

void readMembers(const StageReader &fields, Wave &wave)
{
    for (int index = 0; index < int(Kind::Count); ++index) {
        const auto kind = Kind(index);
        if (kind == Kind::Boss || kind == Kind::Acorn)
            continue;
        for (const StageReader &length : fields[allTraits[kind].name].list(0, 9)) {
            wave.members.push_back({kind, length.whole(1, allTraits[kind].mostSymbols)});
            if (kind == Kind::Duet && wave.members.back().symbols % 2 != 0)
                length.complain("must be even");
        }
    }
    constexpr int MostInWave = 10;
    if (std::ssize(wave.members) + std::ranges::count(wave.members, Kind::Lover, &Member::kind)
        > MostInWave)
        fields.complain(QString("must have at most %1 ghosts").arg(MostInWave));
}

Wave readWave(const StageReader &fields)
{
    if (fields["boss"].flag())
        return {{{Kind::Boss}}};

    Wave wave{.lesson = Symbol(fields["lesson"].oneOf({SymbolNames.begin(), SymbolNames.end()}, 0)),
              .offer = std::array{Symbol::None, Symbol::Z, Symbol::Circle}.at(
                  fields["offer"].oneOf({"none", "lightning", "heart"}, 0)),
              .harmless = fields["harmless"].flag()};
    readMembers(fields, wave);
    if (wave.members.empty() && wave.lesson == Symbol::None)
        fields.complain("must have a ghost, a lesson or the boss");
    return wave;
}

} // namespace

State readStage(const StageReader &stage)
{
    const Script usual;
    State state{.chapter = stage["chapter"].whole(1, tuning.chapters),
                .script = {.paceMs = stage["paceMs"].whole(200, 5000),
                           .symbols = stage["symbols"].whole(2, usual.symbols, usual.symbols),
                           .weave = float(stage["weave"].number(0, 1, usual.weave))}};
    for (const StageReader &wave : stage["waves"].list(1, 40))
        state.script.waves.push_back(readWave(wave));
    return state;
}

} // namespace spells
