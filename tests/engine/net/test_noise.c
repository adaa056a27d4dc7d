/* The handshake and its cipher. Given the path of a test vector for Noise_XXpsk3_25519_ChaChaPoly_SHA256, as one object
 * in the JSON form that the Noise project uses, it checks against that too. */
#include "engine/net/noise.h"
#include "engine/platform/files.h"
#include "support/test.h"

#include <cJSON.h>
#include <sodium.h>
#include <string.h>

static const size_t OVERHEADS[] = {NOISE_FIRST_OVERHEAD, NOISE_SECOND_OVERHEAD, NOISE_THIRD_OVERHEAD};

static const char *vector_path;

typedef struct {
    size_t size;
    uint8_t bytes[256];
} Bytes;

static Bytes bytes_of(const cJSON *item)
{
    Bytes result;
    const char *hex = cJSON_GetStringValue(cJSON_IsArray(item) ? item->child : item);
    assert_non_null(hex);
    assert_int_equal(sodium_hex2bin(result.bytes, sizeof result.bytes, hex, strlen(hex), NULL, &result.size, NULL), 0);
    return result;
}

static Bytes field_of(const cJSON *object, const char *side, const char *name)
{
    return bytes_of(cJSON_GetObjectItem(object, phrase_format("%s%s", side, name).text));
}

static NoiseKey key_of(Bytes bytes)
{
    NoiseKey key;
    memcpy(key.bytes, bytes.bytes, sizeof key);
    return key;
}

static Handshake side_of(const cJSON *vector, bool is_initiator)
{
    const char *side = is_initiator ? "init_" : "resp_";
    const Bytes prologue = field_of(vector, side, "prologue");
    Handshake handshake = noise_start(is_initiator, prologue.bytes, prologue.size);
    handshake.identity = noise_key_pair(key_of(field_of(vector, side, "static")));
    handshake.ephemeral = noise_key_pair(key_of(field_of(vector, side, "ephemeral")));
    handshake.shared_secret = key_of(field_of(vector, side, "psks"));
    return handshake;
}

TEST(every_message_is_as_the_vector_has_it)
{
    char *text = file_read_text(vector_path, 1 << 20, &(Error){0});
    cJSON *vector = cJSON_Parse(text);
    assert_non_null(vector);
    Handshake sides[] = {side_of(vector, true), side_of(vector, false)};
    const cJSON *messages = cJSON_GetObjectItem(vector, "messages");
    assert_true(cJSON_GetArraySize(messages) > 3);
    for (int i = 0; i < cJSON_GetArraySize(messages); i++) {
        const Bytes payload = field_of(cJSON_GetArrayItem(messages, i), "", "payload");
        const Bytes wanted = field_of(cJSON_GetArrayItem(messages, i), "", "ciphertext");
        Bytes written, read;
        assert_int_equal(wanted.size, payload.size + (i < 3 ? OVERHEADS[i] : NOISE_TAG_SIZE));
        if (i < 3) {
            assert_true(noise_write(&sides[i % 2], payload.bytes, payload.size, written.bytes));
            assert_true(noise_read(&sides[1 - i % 2], wanted.bytes, payload.size, read.bytes));
        } else {
            NoiseKey sending, receiving, unused;
            const uint64_t nonce = (uint64_t)(i - 3) / 2;
            noise_split(&sides[i % 2], &sending, &unused);
            noise_split(&sides[1 - i % 2], &unused, &receiving);
            noise_seal((Sealing){.key = &sending, .nonce = nonce}, payload.bytes, payload.size, written.bytes);
            assert_true(
                noise_open((Sealing){.key = &receiving, .nonce = nonce}, wanted.bytes, payload.size, read.bytes));
        }
        assert_memory_equal(written.bytes, wanted.bytes, wanted.size);
        assert_memory_equal(read.bytes, payload.bytes, payload.size);
    }
    assert_memory_equal(sides[0].hash.bytes, field_of(vector, "", "handshake_hash").bytes, NOISE_KEY_SIZE);
    cJSON_Delete(vector);
    free(text);
}

/* The hash was noted from this code when it agreed with the published vector, so it shows any change since. */
TEST(a_handshake_refuses_any_altered_byte_and_comes_to_the_hash_that_it_always_has)
{
    Handshake sides[2];
    for (uint8_t side = 0; side < 2; side++) {
        sides[side] = noise_start(side == 0, (const uint8_t *)"court", 5);
        sides[side].identity = noise_key_pair((NoiseKey){{0, 1, side}});
        sides[side].ephemeral = noise_key_pair((NoiseKey){{0, 2, side}});
        sides[side].shared_secret = (NoiseKey){{3}};
    }
    for (uint8_t i = 0; i < 3; i++) {
        uint8_t message[NOISE_SECOND_OVERHEAD + 1], payload;
        assert_true(noise_write(&sides[i % 2], &i, 1, message));
        for (size_t at = 0; at <= OVERHEADS[i]; at++) {
            message[at] ^= 0x80;
            assert_false(noise_read(&sides[1 - i % 2], message, 1, &payload));
            message[at] ^= 0x80;
        }
        assert_true(noise_read(&sides[1 - i % 2], message, 1, &payload) && payload == i);
    }
    NoiseKey keys[2];
    char hex[2 * NOISE_KEY_SIZE + 1];
    noise_split(&sides[1], &keys[0], &keys[1]);
    assert_string_equal(sodium_bin2hex(hex, sizeof hex, sides[0].hash.bytes, 8), "0a2f55593bacd0b5");
    assert_string_equal(sodium_bin2hex(hex, sizeof hex, keys[0].bytes, 8), "1f2e22b6221dd5c8");
}

int main(int count, char *arguments[])
{
    const struct CMUnitTest own[] = {
        cmocka_unit_test(a_handshake_refuses_any_altered_byte_and_comes_to_the_hash_that_it_always_has)};
    const struct CMUnitTest published[] = {cmocka_unit_test(every_message_is_as_the_vector_has_it)};
    vector_path = count > 1 ? arguments[1] : NULL;
    return cmocka_run_group_tests(own, NULL, NULL) + (vector_path ? cmocka_run_group_tests(published, NULL, NULL) : 0);
}
