// A server that checks many deals on several threads, which share one set of rules.

#include <algorithm>
#include <array>
#include <future>
#include <iostream>
#include <memory>
#include <random>
#include <stdexcept>
#include <vector>

#include "mhing.h"

constexpr size_t width = 35, deals = 10000, threads = 4;
using Rules = std::unique_ptr<MhingRules, decltype(&mhing_rules_free)>;

static void check(int32_t result) {
    if (result < 0) throw std::runtime_error(mhing_last_error());
}

static Rules make_rules(const char *preset, const char *switches) {
    MhingRules *rules;
    check(mhing_rules_new(preset, switches, &rules));
    return {rules, mhing_rules_free};
}

// How many deals of 14 cards, from four of each kind and eight jokers, are within two draws of a win.
static size_t count_near(const MhingRules *rules, unsigned seed) {
    std::vector<uint8_t> wall(8, MHING_JOKER), hands(deals * width);
    for (uint8_t card = 0; card < MHING_JOKER; card++) wall.insert(wall.end(), 4, card);
    std::mt19937 random(seed);
    for (size_t row = 0; row < deals; row++) {
        for (size_t place = 0; place < 14; place++) {
            std::swap(wall[place], wall[place + random() % (wall.size() - place)]);
            hands[row * width + wall[place]]++;
        }
    }
    std::vector<int8_t> distances(deals);
    check(mhing_distances(rules, hands.data(), width, nullptr, 0, nullptr, deals, distances.data()));
    return std::count_if(distances.begin(), distances.end(), [](int8_t distance) { return distance <= 2; });
}

int main() {
    Rules rules = make_rules("mahjong", R"({"jokers": 8})");
    std::array<std::future<size_t>, threads> counts;
    for (unsigned seed = 0; seed < threads; seed++) {
        counts[seed] = std::async(std::launch::async, count_near, rules.get(), seed);
    }
    size_t near = 0;
    for (auto &count : counts) near += count.get();
    std::cout << near << " of " << threads * deals << " deals are within two draws of a win\n";
}
