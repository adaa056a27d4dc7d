#include "encode.h"

#include <stdio.h>

bool encode_ogg(const char *folder, const char *name, const Clip channels[], int count, double quality, Error *error)
{
    /* -R fixes the stream's serial number, so that the same sound gives the same file. */
    char command[256];
    snprintf(command, sizeof command, "sox -R -t f64 -r %d -c %d - -C %g --comment '' %s/%s", SAMPLE_RATE, count,
             quality, folder, name);
    FILE *sox = popen(command, "w");
    if (!sox) return error_set(error, "cannot start sox");
    for (int i = 0; i < channels[0].length; i++)
        for (int channel = 0; channel < count; channel++)
            fwrite(&channels[channel].samples[i], sizeof(double), 1, sox);
    return pclose(sox) == 0 || error_set(error, "sox could not write %s/%s", folder, name);
}
