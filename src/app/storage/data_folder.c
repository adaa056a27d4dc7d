#include "app/storage/data_folder.h"

#include "engine/platform/system.h"

const char *const DATA_FILES[DATA_FILE_COUNT] = {
    [DATA_SETTINGS] = "settings.json",
    [DATA_RECORDS] = "records.json",
    [DATA_REPLAY_LEDGER] = "replays.json",
    [DATA_ONLINE] = "online.json",
    [DATA_PAD_MAPPINGS] = "gamecontrollerdb.txt",
    [DATA_PROGRESS] = "progress.json",
    [DATA_CUPS] = "cups.json",
};

void data_folder_clear_drafts(const char *folder)
{
    if (!file_exists(folder)) return;
    const FolderLock lock = folder_lock(folder);
    for (DataFile file = 0; file < DATA_FILE_COUNT; file++)
        if (file != DATA_PAD_MAPPINGS) file_clear_drafts(path_format("%s/%s", folder, DATA_FILES[file]).text);
    folder_unlock(lock);
}
