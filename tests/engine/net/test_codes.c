/* Invitations' codes and addresses, as people type and paste them; and the relay's stream. */
#include "engine/net/invitation.h"
#include "engine/net/nats.h"
#include "support/test.h"

#include <ctype.h>
#include <string.h>

static const Invitation SAMPLE = {{{0, 1, 2, 3, 4, 5, 6, 7, 8, 255}},
                                  {{NET_IPV4, {192, 168, 1, 10}, .port = DEFAULT_PORT},
                                   {NET_IPV6, {0xfd, [15] = 9}, .port = 1},
                                   {NET_IPV4, {198, 51, 100, 7}, .port = 65535}},
                                  3,
                                  {"relay.example", 4222}};

static void assert_reads_as(const char *text, const Invitation *wanted)
{
    Destination read;
    Error error;
    if (!destination_parse(text, 1, &read, &error) || !read.has_code) fail_msg("%s", text);
    assert_memory_equal(&read.invitation.secret, &wanted->secret, sizeof wanted->secret);
    assert_int_equal(read.invitation.way_count, wanted->way_count);
    for (int i = 0; i < wanted->way_count; i++)
        assert_true(net_address_equal(&read.invitation.ways[i], &wanted->ways[i]));
    assert_string_equal(address_text(&read.invitation.relay, 0).text, address_text(&wanted->relay, 0).text);
}

static Phrase with_dashes_as(const char *code, const char *other)
{
    Phrase text = {""};
    for (; *code; code++)
        text = *code == '-' ? phrase_format("%s%s", text.text, other) : phrase_format("%s%c", text.text, *code);
    return text;
}

TEST(a_code_reads_the_same_however_it_is_spaced_cased_quoted_or_linked)
{
    Phrase code = invitation_code(&SAMPLE);
    static const char *const DASHES[] = {"-", "", " ", " - ", "\r\n", "\xc2\xa0", "\xe2\x80\x93", "%20"};
    static const char *const FRAMES[] = {"%s",
                                         "Join me, with hw1: %s",
                                         " `%s`.\n",
                                         "\xef\xbb\xbf\"%s\"",
                                         "%s see you at 8",
                                         "Hi. Here it is...%s",
                                         "https://a.example:8223/b/#join=%s",
                                         "Come: https://a.example/#join=%s, and bring a pad",
                                         "https://mail.example/?url=a.example%%2F%%23join%%3D%s&data=05",
                                         "<http://[::1]/?x=1&JOIN=%s&utm_source=a1>"};
    for (int pass = 0; pass < 2; pass++) {
        for (int dash = 0; dash < COUNT_OF(DASHES); dash++)
            for (int frame = 0; frame < COUNT_OF(FRAMES); frame++)
                assert_reads_as(phrase_fill(FRAMES[frame], with_dashes_as(code.text, DASHES[dash]).text).text, &SAMPLE);
        for (char *symbol = code.text; *symbol; symbol++)
            *symbol = (char)(*symbol == '0' ? 'O' : *symbol == '1' ? 'l' : tolower(*symbol));
    }
}

TEST(the_largest_and_the_smallest_invitations_fit)
{
    Invitation largest = {.way_count = MAX_INVITED_WAYS, .relay.port = 65535};
    for (int i = 0; i < MAX_INVITED_WAYS; i++)
        largest.ways[i] = SAMPLE.ways[1];
    memset(largest.relay.host, 'w', LONGEST_RELAY_NAME);
    assert_reads_as(invitation_code(&largest).text, &largest);
    assert_reads_as(invitation_code(&(Invitation){.way_count = 0}).text, &(Invitation){.way_count = 0});
}

static void assert_caught(const char *text)
{
    Error error;
    if (destination_parse(text, 1, &(Destination){.has_code = false}, &error)) fail_msg("%s", text);
    assert_string_equal(error.text, "that code is mistyped or cut short; copy the whole of it again");
}

TEST(every_wrong_missing_doubled_or_swapped_symbol_is_caught_and_never_taken_for_a_name)
{
    const Phrase code = invitation_code(&SAMPLE);
    for (int at = 0; code.text[at]; at++) {
        const char *rest = code.text + at;
        if (at > 3) assert_caught(phrase_format("%.*s", at, code.text).text);
        if (*rest == '-') continue;
        for (const char *wrong = "0123456789ABCDEFGHJKMNPQRSTUVWXYZ"; *wrong; wrong++)
            if (*wrong != *rest) assert_caught(phrase_format("%.*s%c%s", at, code.text, *wrong, rest + 1).text);
        assert_caught(phrase_format("%.*s%s", at, code.text, rest + 1).text);
        if (at > 0) assert_caught(phrase_format("%.*s%s", at + 1, code.text, rest).text);
        if (isalnum(rest[1]) && rest[1] != *rest)
            assert_caught(phrase_format("%.*s%c%c%s", at, code.text, rest[1], *rest, rest + 2).text);
    }
}

TEST(addresses_are_not_taken_for_codes)
{
    static const char *const CASES[][2] = {
        {"attic", "attic:1"},
        {"hw1", "hw1:1"},
        {"hw1-server.example", "hw1-server.example:1"},
        {"hw1-a-long-name-for-a-server.example.net", "hw1-a-long-name-for-a-server.example.net:1"},
        {" 192.168.1.20:9\r\n", "192.168.1.20:9"},
        {"::1", "[::1]:1"},
        {"[fe80::1%eth0]:9", "[fe80::1%eth0]:9"},
        {"2001:db8:1111:2222:3333:4444:5555:6666", "[2001:db8:1111:2222:3333:4444:5555:6666]:1"},
        {"a-very-long-name-indeed.of-a-host.example", "a-very-long-name-indeed.of-a-host.example:1"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Destination read;
        if (!destination_parse(CASES[i][0], 1, &read, &(Error){0}) || read.has_code) fail_msg("%s", CASES[i][0]);
        assert_string_equal(address_text(&read.address, 0).text, CASES[i][1]);
    }
}

static NatsReader reader;

/* The last event of a piece of the stream, which must be its only one. */
static NatsEvent feed(const char *text)
{
    NatsEvent event = NATS_NOTHING;
    for (; *text; text++) {
        assert_int_equal(event, NATS_NOTHING);
        event = nats_read(&reader, (uint8_t)*text);
    }
    return event;
}

TEST(the_relays_stream_gives_datagrams_and_passes_over_what_strangers_send)
{
    assert_int_equal(feed(phrase_format("INFO {%0400d}\r\n", 0).text), NATS_INFO);
    assert_int_equal(feed("MSG hw.room 1 6\r\nPING\r\n\r\n"), NATS_NOTHING);
    assert_int_equal(feed("MSG hw.room 1 hw.zz 0\r\n\r\n"), NATS_NOTHING);
    for (int length = 1; length < 400; length++)
        assert_int_equal(feed(phrase_format("MSG hw.room 1 %0*d 6\r\nPING\r\n\r\n", length, 0).text), NATS_NOTHING);
    assert_int_equal(feed("MSG hw.room 1 hw.0102030405060708 5000\r\n"), NATS_NOTHING);
    for (int i = 0; i < 5002; i++)
        assert_int_equal(feed("\n"), NATS_NOTHING);
    assert_int_equal(feed("PING\r\n"), NATS_PING);

    assert_int_equal(feed("MSG hw.room 1 hw.0102030405060708 4\r\na\r\nb\r\n"), NATS_MESSAGE);
    assert_true(reader.datagram.size == 4 && memcmp(reader.datagram.bytes, "a\r\nb", 4) == 0);
    assert_true(reader.sender.family == NET_RELAY && reader.sender.bytes[7] == 8);
    assert_int_equal(feed("HTTP/1.1 400 Bad Request\r\n"), NATS_FAULT);
    assert_int_equal(feed("MSG hw.room 1 -1\r\n"), NATS_FAULT);
}

TEST(a_code_in_the_full_width_letters_of_an_input_method_reads_the_same)
{
    Phrase wide = {""};
    const Phrase code = invitation_code(&(Invitation){.way_count = 0});
    for (const char *symbol = code.text; *symbol; symbol++)
        wide = phrase_format("%s\xef\xbc%c", wide.text, *symbol - ' ' + 0x80);
    assert_memory_equal(wide.text, "ＨＷ１－", strlen("ＨＷ１－"));
    assert_reads_as(wide.text, &(Invitation){.way_count = 0});
}

TEST(a_bad_address_is_quoted_in_whole_characters)
{
    Error error;
    assert_false(
        address_parse("球球球球球球球球球球球球球球球球球球球球球球球球球球球球球球", &(Address){.port = 1}, &error));
    assert_true(text_is_printable(error.text) && strstr(error.text, "球'"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_code_reads_the_same_however_it_is_spaced_cased_quoted_or_linked),
        cmocka_unit_test(the_largest_and_the_smallest_invitations_fit),
        cmocka_unit_test(every_wrong_missing_doubled_or_swapped_symbol_is_caught_and_never_taken_for_a_name),
        cmocka_unit_test(addresses_are_not_taken_for_codes),
        cmocka_unit_test(the_relays_stream_gives_datagrams_and_passes_over_what_strangers_send),
        cmocka_unit_test(a_code_in_the_full_width_letters_of_an_input_method_reads_the_same),
        cmocka_unit_test(a_bad_address_is_quoted_in_whole_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
