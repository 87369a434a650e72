#include "device/work_list.h"

#include <random>

#include <gtest/gtest.h>

namespace shadekiln::device {
namespace {

constexpr size_t kPlaces = 4;

/// Mixes a number with what some places hold, and puts that into one or two.
struct Mixing {
    uint64_t number = 0;
    std::vector<size_t> inputs;
    std::vector<size_t> outputs;

    void apply(std::array<uint64_t, kPlaces>& values) const {
        uint64_t mixed = number;
        for (const size_t input : inputs) mixed = std::mt19937_64(mixed ^ values[input])();
        for (const size_t output : outputs) values[output] = ++mixed;
    }
};

Mixing randomMixing(std::mt19937_64& random) {
    Mixing mixing{random(), {}, {random() % kPlaces}};
    for (size_t i = random() % 3; i > 0; --i) mixing.inputs.push_back(random() % kPlaces);
    if (random() % 4 == 0) mixing.outputs.push_back((mixing.outputs[0] + 1) % kPlaces);
    return mixing;
}

TEST(WorkList, LeavesWhatRunningEveryStepWould) {
    std::mt19937_64 random(1);
    std::array<Place, kPlaces> places{};
    std::array<uint64_t, kPlaces> expected{};
    std::array<uint64_t, kPlaces> actual{};
    std::array<Mixing, 8> frame;
    for (Mixing& mixing : frame) mixing = randomMixing(random);
    constexpr int kFrames = 1000;
    size_t runs = 0;
    WorkList work;
    for (int round = 0; round < kFrames; ++round) {
        if (random() % 2 == 0) frame[random() % frame.size()] = randomMixing(random);
        for (const Mixing& mixing : frame) {
            mixing.apply(expected);
            WorkList::Step step{.run = [&] {
                mixing.apply(actual);
                ++runs;
            }};
            for (const size_t input : mixing.inputs) step.inputs.push_back(&places[input]);
            for (const size_t output : mixing.outputs)
                step.outputs.push_back({&places[output], {expected[output], 0}});
            work.add(std::move(step));
        }
        work.run();
        ASSERT_EQ(actual, expected) << round;
    }
    EXPECT_LT(runs, kFrames * frame.size() / 2);
}

}  // namespace
}  // namespace shadekiln::device
