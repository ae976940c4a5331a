#pragma once

namespace rackweave {

/// Makes "%n switch(es)" read "1 switch" or "2 switches". Translators installed later win over it.
void installEnglishPlurals();

} // namespace rackweave
