#include "app/cli/command.h"

int main()
{
    return int(rackweave::allCommands().size());
}
