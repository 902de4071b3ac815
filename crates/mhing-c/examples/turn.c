/* One player's turn in a game with wild red dragons. */

#include <stdio.h>
#include <stdlib.h>

#include "mhing.h"

static int32_t checked(int32_t result) {
    if (result < 0) {
        fprintf(stderr, "mhing: %s\n", mhing_last_error());
        exit(EXIT_FAILURE);
    }
    return result;
}

static void print_card(int card) {
    printf(" %d%c", card % 9 + 1, "mpsz"[card / 9]);
}

int main(void) {
    const char *cards[] = {"c2", "c3", "c5", "c5", "c5", "ww", "dw", "mh", "mh", "b4", "b5", "d7", "d9"};
    printf("TopCoder's first example: %d\n", checked(mhing_how_many(cards, 13)));

    MhingRules *rules;
    checked(mhing_rules_new("mahjong", "{\"wild\": \"7z\"}", &rules));

    /* 139m 456p 1122z and a red dragon, with 789s laid down and two 2m among the discards. */
    uint8_t hand[34] = {[0] = 1, [2] = 1, [8] = 1, [12] = 1, [13] = 1, [14] = 1, [27] = 2, [28] = 2, [33] = 1};
    const uint8_t seen[34] = {[1] = 2};
    const MhingMeld melds[] = {{3, {24, 25, 26}}};

    MhingDiscards discards;
    checked(mhing_discards(rules, hand, 34, melds, 1, seen, &discards));
    MhingDiscard best = discards.entries[0];
    printf("Discard");
    print_card(best.card);

    hand[best.card]--;
    printf(", for distance %d. Useful:", checked(mhing_distance(rules, hand, 34, melds, 1, seen)));
    for (int card = 0; card < 34; card++) {
        if (best.useful >> card & 1) print_card(card);
    }
    printf(" (%u left)\n", (unsigned)best.useful_left);
    mhing_rules_free(rules);

    char *answer;
    checked(mhing_ask("{\"question\": \"distance\", \"rules\": {\"preset\": \"riichi\"},"
                      " \"hand\": \"123m123p1249s9p [789p]\", \"worth\": 1}",
                      &answer));
    printf("To a hand with a yaku: %s\n", answer);
    mhing_answer_free(answer);
    return EXIT_SUCCESS;
}
