/* The reference's second entry point. The first is retcon_plugin(), in retcon.h. */
#ifndef PLUGIN_H
#define PLUGIN_H

#include "retcon.h"

/* `ref:kafka`: the same table, for logs that have the bugs of kafka_bugs.h. */
RETCON_PUBLIC const retcon_api *retcon_plugin_kafka(void);

#endif
