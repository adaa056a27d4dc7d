/* The handshake Noise_XXpsk3_25519_ChaChaPoly_SHA256 and its cipher, as revision 34 of the Noise specification gives
 * them, on libsodium:
 *
 *     -> e
 *     <- e, ee, s, es
 *     -> s, se, psk */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { NOISE_KEY_SIZE = 32, NOISE_TAG_SIZE = 16 };

/* What each of the three messages adds to its payload. */
enum { NOISE_FIRST_OVERHEAD = 48, NOISE_SECOND_OVERHEAD = 96, NOISE_THIRD_OVERHEAD = 64 };

typedef struct {
    uint8_t bytes[NOISE_KEY_SIZE];
} NoiseKey;

typedef struct {
    NoiseKey secret, public_key;
} KeyPair;

typedef struct {
    /* The caller sets each of these before the message that first uses it. */
    KeyPair identity, ephemeral;
    NoiseKey shared_secret;

    NoiseKey remote_identity, remote_ephemeral;
    NoiseKey chaining_key, hash, key;
    uint64_t nonce;
    int messages; /* done so far */
    bool is_initiator;
} Handshake;

NoiseKey noise_random_key(void);
KeyPair noise_key_pair(NoiseKey secret);

Handshake noise_start(bool is_initiator, const uint8_t *prologue, size_t size);

/* Each takes the next message, which is as long as the payload and that message's overhead. One that fails, because it
 * was altered or has a weak key, leaves the handshake as it was. */
bool noise_write(Handshake *handshake, const uint8_t *payload, size_t payload_size, uint8_t *message);
bool noise_read(Handshake *handshake, const uint8_t *message, size_t payload_size, uint8_t *payload);

/* After the third message. */
void noise_split(const Handshake *handshake, NoiseKey *sending, NoiseKey *receiving);

/* What is sealed is NOISE_TAG_SIZE longer than `size`. The header is authenticated, but is not part of it. */
typedef struct {
    const NoiseKey *key;
    uint64_t nonce;
    const uint8_t *header;
    size_t header_size;
} Sealing;

void noise_seal(Sealing sealing, const uint8_t *plain, size_t size, uint8_t *sealed);
bool noise_open(Sealing sealing, const uint8_t *sealed, size_t size, uint8_t *plain);
