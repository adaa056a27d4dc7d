/* How props are drawn. */
#include "sports/caveman/view/scene.h"
#include "support/test.h"

static int count_indices(PropKind kind, int ticks_left)
{
    static const Frame FRAME = {.game = GAME_CAVEMAN};
    static Actors actors;
    Mesh *const meshes[] = {&actors.marks.mesh, &actors.sprites.mesh, &actors.solids.mesh, &actors.low_poly.mesh};
    const Scene scene = {.frame = &FRAME, .camera = &(Camera){.eye = {0, 9, 9}}};
    caveman_add_prop(&actors, &scene, &(Prop){kind, WEAPON_BOULDER, NO_SEAT, .ticks_left = ticks_left});
    int count = 0;
    for (int i = 0; i < COUNT_OF(meshes); i++) {
        count += meshes[i]->index_count;
        mesh_free(meshes[i]);
    }
    return count;
}

/* A replay may give a prop any life. */
TEST(no_prop_is_larger_to_draw_than_a_new_one)
{
    for (PropKind kind = PROP_PICK_UP; kind < PROP_KINDS; kind++) {
        const int when_new = count_indices(kind, TICKS(EGG_SECONDS));
        assert_in_range(count_indices(kind, CHANNEL_MAX_COUNT), 1, when_new);
        assert_in_range(count_indices(kind, -CHANNEL_MAX_COUNT), 1, when_new);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_prop_is_larger_to_draw_than_a_new_one)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
