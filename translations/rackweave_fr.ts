<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>No installed font has %1, so the code is printed in its place. Install a font that has it before you print. Noto Sans CJK (fonts-noto-cjk on Debian) has Chinese, Japanese and Korean.</source>
        <translation>Aucune police installée ne contient %1&#xa0;: son code est imprimé à la place. Installez une police qui le contient avant d’imprimer. Noto Sans CJK (fonts-noto-cjk sous Debian) couvre le chinois, le japonais et le coréen.</translation>
    </message>
</context>
<context>
    <name>rackweave::Tr</name>
    <message>
        <source>This command needs the option %1.</source>
        <translation>Cette commande exige l’option %1.</translation>
    </message>
    <message>
        <source>Where to write the result.</source>
        <translation>Où écrire le résultat.</translation>
    </message>
    <message>
        <source>Print JSON, for scripts.</source>
        <translation>Afficher du JSON, pour les scripts.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Utilisation&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rack layout and cabling for HPC and AI clusters.</source>
        <translation>Implantation des baies et câblage des clusters HPC et IA.</translation>
    </message>
    <message>
        <source>&quot;rackweave-cli help COMMAND&quot; lists a command&apos;s options, and --version prints the version.</source>
        <translation>«&#xa0;rackweave-cli help COMMAND&#xa0;» liste les options d’une commande, et --version affiche la version.</translation>
    </message>
    <message>
        <source>Exit status: 0 done; 1 check found an error or verify a difference; 2 it could not be done.</source>
        <translation>Code de sortie&#xa0;: 0 terminé&#xa0;; 1 check a trouvé une erreur ou verify un écart&#xa0;; 2 opération impossible.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>«&#xa0;%1&#xa0;» est un argument de trop.</translation>
    </message>
    <message>
        <source>The argument %1 is missing.</source>
        <translation>Il manque l’argument %1.</translation>
    </message>
    <message>
        <source>--%1 is given more than once. Give it one value.</source>
        <translation>--%1 figure plusieurs fois. Donnez-lui une seule valeur.</translation>
    </message>
    <message>
        <source>Name a command.</source>
        <translation>Indiquez une commande.</translation>
    </message>
    <message>
        <source>The fabric to analyze; by default the first data fabric.</source>
        <translation>La fabric à analyser&#xa0;; par défaut, la première fabric de données.</translation>
    </message>
    <message>
        <source>The sending leaf of leaf-to-leaf traffic.</source>
        <translation>Le leaf émetteur du trafic leaf-to-leaf.</translation>
    </message>
    <message>
        <source>The receiving leaf of leaf-to-leaf traffic.</source>
        <translation>Le leaf récepteur du trafic leaf-to-leaf.</translation>
    </message>
    <message>
        <source>Also write each link&apos;s load, as CSV or XLSX.</source>
        <translation>Écrire aussi la charge de chaque lien, en CSV ou XLSX.</translation>
    </message>
    <message>
        <source>Work out a fabric&apos;s hops, latency, bisection, throughput, failures and cost.</source>
        <translation>Calculer les sauts, la latence, la bissection, le débit, les pannes et le coût d’une fabric.</translation>
    </message>
    <message>
        <source>--%1 takes yes or no, not &quot;%2&quot;.</source>
        <translation>--%1 attend yes ou no, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Some prices are only illustrations; replace them with a quotation before you order.</source>
        <translation>Certains prix ne sont qu’indicatifs&#xa0;; remplacez-les par ceux d’un devis avant de commander.</translation>
    </message>
    <message>
        <source>Nothing was saved. To keep these changes, add -o NEW.</source>
        <translation>Rien n’a été enregistré. Pour garder ces modifications, ajoutez -o NEW.</translation>
    </message>
    <message>
        <source>Use at most this many cable lengths, and say what that costs; 0 lifts the limit.</source>
        <translation>Utiliser au plus ce nombre de longueurs de câble, et en donner le coût&#xa0;; 0 lève la limite.</translation>
    </message>
    <message>
        <source>Whether rail kits are ordered apart from the gear.</source>
        <translation>Indique si les kits de rails sont commandés à part du matériel.</translation>
    </message>
    <message>
        <source>Whether power cords are ordered apart from the gear.</source>
        <translation>Indique si les cordons secteur sont commandés à part du matériel.</translation>
    </message>
    <message>
        <source>Its unit price.</source>
        <translation>Son prix unitaire.</translation>
    </message>
    <message>
        <source>Its number of spares.</source>
        <translation>Son nombre de rechanges.</translation>
    </message>
    <message>
        <source>Make it a line of your own with this quantity; 0 removes the line.</source>
        <translation>En faire une ligne personnelle de cette quantité&#xa0;; 0 supprime la ligne.</translation>
    </message>
    <message>
        <source>The description of that line.</source>
        <translation>La description de cette ligne.</translation>
    </message>
    <message>
        <source>Show the bill&apos;s subtotals, and change its prices, spares and lines.</source>
        <translation>Afficher les sous-totaux de la nomenclature, et modifier ses prix, rechanges et lignes.</translation>
    </message>
    <message>
        <source>No type in the catalog matches &quot;%1&quot;.</source>
        <translation>Aucun type du catalogue ne correspond à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>List the types in the catalog, or those that match a text.</source>
        <translation>Lister les types du catalogue, ou ceux qui correspondent à un texte.</translation>
    </message>
    <message>
        <source>Print their whole entries, as a catalog file has them.</source>
        <translation>Afficher leurs entrées complètes, comme dans un fichier de catalogue.</translation>
    </message>
    <message>
        <source>Errors: %1, warnings: %2, notes: %3</source>
        <translation>Erreurs&#xa0;: %1, avertissements&#xa0;: %2, remarques&#xa0;: %3</translation>
    </message>
    <message>
        <source>List what is wrong or unwise in a plan; exit with 1 on an error.</source>
        <translation>Lister ce qui est faux ou déconseillé dans un plan&#xa0;; code de sortie 1 en cas d’erreur.</translation>
    </message>
    <message>
        <source>--pick takes a number from 1 to %1.</source>
        <translation>--pick attend un nombre de 1 à %1.</translation>
    </message>
    <message>
        <source>The fabric to vary; by default the first data fabric.</source>
        <translation>La fabric à faire varier&#xa0;; par défaut, la première fabric de données.</translation>
    </message>
    <message>
        <source>What comes first: value (the default), cost, latency, throughput or resilience.</source>
        <translation>Le critère prioritaire&#xa0;: value (par défaut), cost, latency, throughput ou resilience.</translation>
    </message>
    <message>
        <source>Leave out designs whose worst latency is higher.</source>
        <translation>Écarter les conceptions dont la pire latence est supérieure.</translation>
    </message>
    <message>
        <source>Leave out designs whose fabric costs more.</source>
        <translation>Écarter les conceptions dont la fabric coûte plus cher.</translation>
    </message>
    <message>
        <source>Leave out designs that carry less for each host.</source>
        <translation>Écarter les conceptions dont le débit par hôte est inférieur.</translation>
    </message>
    <message>
        <source>Write the brief of the best design.</source>
        <translation>Écrire le descriptif de la meilleure conception.</translation>
    </message>
    <message>
        <source>Write the brief of design N instead.</source>
        <translation>Écrire plutôt le descriptif de la conception N.</translation>
    </message>
    <message>
        <source>List and rank the designs that can be built for a brief&apos;s hosts.</source>
        <translation>Lister et classer les conceptions réalisables pour les hôtes d’un descriptif.</translation>
    </message>
    <message>
        <source>To go ahead, add --move-installed.</source>
        <translation>Pour continuer, ajoutez --move-installed.</translation>
    </message>
    <message>
        <source>Place, wire and route the cluster that a brief describes.</source>
        <translation>Placer, relier et câbler le cluster défini par un descriptif.</translation>
    </message>
    <message>
        <source>Grow this plan to the brief, disturbing as little as possible.</source>
        <translation>Agrandir ce plan selon le descriptif, en y touchant le moins possible.</translation>
    </message>
    <message>
        <source>Allow cables that are installed or existing to be moved.</source>
        <translation>Autoriser le déplacement des câbles installés ou existants.</translation>
    </message>
    <message>
        <source>The two have the same racks, gear and cables.</source>
        <translation>Les deux ont les mêmes baies, le même matériel et les mêmes câbles.</translation>
    </message>
    <message>
        <source>Cables with outdated labels: %1</source>
        <translation>Câbles aux étiquettes périmées&#xa0;: %1</translation>
    </message>
    <message>
        <source>List what was added, moved and removed between two plans; PLAN@NAME is a revision.</source>
        <translation>Lister les ajouts, déplacements et retraits entre deux plans&#xa0;; PLAN@NAME désigne une révision.</translation>
    </message>
    <message>
        <source>Name one of the examples: %1.</source>
        <translation>Indiquez l’un des exemples&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no example &quot;%1&quot;. The examples are: %2.</source>
        <translation>L’exemple «&#xa0;%1&#xa0;» n’existe pas. Les exemples sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>List the example briefs, or write one out.</source>
        <translation>Lister les exemples de descriptif, ou en écrire un.</translation>
    </message>
    <message>
        <source>unplaced</source>
        <translation>non placé</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Show the arithmetic behind a cable&apos;s length.</source>
        <translation>Afficher le calcul de la longueur d’un câble.</translation>
    </message>
    <message>
        <source>There is no export &quot;%1&quot;. The kinds are: %2.</source>
        <translation>L’export «&#xa0;%1&#xa0;» n’existe pas. Les exports sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The ending of %1 picks the format, and %2 can be written as: %3.</source>
        <translation>L’extension de %1 détermine le format, et «&#xa0;%2&#xa0;» peut s’écrire en&#xa0;: %3.</translation>
    </message>
    <message>
        <source>--%1 does not apply to %2. &quot;rackweave-cli help export&quot; lists what does.</source>
        <translation>--%1 ne s’applique pas à %2. «&#xa0;rackweave-cli help export&#xa0;» liste les options valables.</translation>
    </message>
    <message>
        <source>Write lists, labels, the bill, drawings or files for other tools.</source>
        <translation>Écrire des listes, des étiquettes, la nomenclature, des dessins ou des fichiers pour d’autres outils.</translation>
    </message>
    <message>
        <source>The kinds, with the endings that pick their formats and the options of each:</source>
        <translation>Les exports, avec les extensions qui déterminent leurs formats et les options de chacun&#xa0;:</translation>
    </message>
    <message>
        <source>a folder</source>
        <translation>un dossier</translation>
    </message>
    <message>
        <source>There is no sheet &quot;%1&quot;. The sheets are: %2.</source>
        <translation>La feuille «&#xa0;%1&#xa0;» n’existe pas. Les feuilles sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 est vide.</translation>
    </message>
    <message>
        <source>%1 is neither a discovered fabric nor a list with known headers. Its headers seem to be: %2. Say which is which, like --map a_device=From,a_port=B,b_device=To,b_port=D.</source>
        <translation>%1 n’est ni une fabric découverte ni une liste aux en-têtes connus. Ses en-têtes semblent être&#xa0;: %2. Précisez leur rôle, par exemple --map a_device=From,a_port=B,b_device=To,b_port=D.</translation>
    </message>
    <message>
        <source>Device types go into your catalog, not into a plan. Give the file alone.</source>
        <translation>Les types d’équipement vont dans votre catalogue, pas dans un plan. Indiquez le fichier seul.</translation>
    </message>
    <message>
        <source>Added %1 to %2.</source>
        <translation>%1 ajouté à %2.</translation>
    </message>
    <message>
        <source>Nothing was imported. Correct these, or leave them out with --skip-conflicts.</source>
        <translation>Rien n’a été importé. Corrigez ces conflits, ou écartez-les avec --skip-conflicts.</translation>
    </message>
    <message>
        <source>With --update, the file wins over the plan.</source>
        <translation>Avec --update, le fichier l’emporte sur le plan.</translation>
    </message>
    <message>
        <source>%1 has conflicts:</source>
        <translation>%1 présente des conflits&#xa0;:</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Écarté&#xa0;: %1</translation>
    </message>
    <message>
        <source>Make a plan of a list or a discovered fabric, or add one to a plan.</source>
        <translation>Créer un plan à partir d’une liste ou d’une fabric découverte, ou l’ajouter à un plan.</translation>
    </message>
    <message>
        <source>The plan to add it to.</source>
        <translation>Le plan auquel l’ajouter.</translation>
    </message>
    <message>
        <source>Leave out what is in conflict, and import the rest.</source>
        <translation>Écarter ce qui est en conflit, et importer le reste.</translation>
    </message>
    <message>
        <source>Say what would be imported, and write nothing.</source>
        <translation>Indiquer ce qui serait importé, sans rien écrire.</translation>
    </message>
    <message>
        <source>Columns by header or letter, such as a_device=Source,a_port=Tray+Port.</source>
        <translation>Colonnes par en-tête ou par lettre, comme a_device=Source,a_port=Tray+Port.</translation>
    </message>
    <message>
        <source>What the list&apos;s rows are.</source>
        <translation>Ce que décrivent les lignes de la liste.</translation>
    </message>
    <message>
        <source>Only these sheets of a workbook.</source>
        <translation>Seulement ces feuilles d’un classeur.</translation>
    </message>
    <message>
        <source>The row of the headers; 0 for none.</source>
        <translation>La ligne des en-têtes&#xa0;; 0 s’il n’y en a pas.</translation>
    </message>
    <message>
        <source>The list counts rack units from the top.</source>
        <translation>La liste compte les unités de baie depuis le haut.</translation>
    </message>
    <message>
        <source>The fabric of links that have none.</source>
        <translation>La fabric des liens qui n’en ont pas.</translation>
    </message>
    <message>
        <source>The protocol of links that do not tell theirs.</source>
        <translation>Le protocole des liens qui n’indiquent pas le leur.</translation>
    </message>
    <message>
        <source>The device whose LLDP neighbors the file holds.</source>
        <translation>L’équipement dont le fichier contient les voisins LLDP.</translation>
    </message>
    <message numerus="yes">
        <source>%n of these had been installed. To leave those alone, add --from planned.</source>
        <translation>
            <numerusform>%n de ces éléments était installé. Pour ne pas y toucher, ajoutez --from planned.</numerusform>
            <numerusform>%n de ces éléments étaient installés. Pour ne pas y toucher, ajoutez --from planned.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set the status of everything that is not existing, or of a part of it.</source>
        <translation>Définir le statut de tout ce qui n’est pas existant, ou d’une partie.</translation>
    </message>
    <message>
        <source>The new status: existing, planned, ordered or installed.</source>
        <translation>Le nouveau statut&#xa0;: existing, planned, ordered ou installed.</translation>
    </message>
    <message>
        <source>Only what has one of these statuses now, such as planned,ordered.</source>
        <translation>Seulement ce qui a actuellement l’un de ces statuts, comme planned,ordered.</translation>
    </message>
    <message>
        <source>Only these kinds: racks, devices, cables.</source>
        <translation>Seulement ces genres&#xa0;: racks, devices, cables.</translation>
    </message>
    <message>
        <source>Only this fabric&apos;s switches, adapters and cables.</source>
        <translation>Seulement les commutateurs, adaptateurs et câbles de cette fabric.</translation>
    </message>
    <message>
        <source>These racks, with their gear and its cables.</source>
        <translation>Ces baies, avec leur matériel et ses câbles.</translation>
    </message>
    <message>
        <source>These devices, with their cables.</source>
        <translation>Ces équipements, avec leurs câbles.</translation>
    </message>
    <message>
        <source>These cables.</source>
        <translation>Ces câbles.</translation>
    </message>
    <message>
        <source>Stopped early; this is the best found so far.</source>
        <translation>Arrêt anticipé&#xa0;; voici le meilleur résultat obtenu.</translation>
    </message>
    <message>
        <source>Nothing better was found. Only what is planned and not pinned may move.</source>
        <translation>Rien de mieux n’a été trouvé. Seul ce qui est prévu et non épinglé peut bouger.</translation>
    </message>
    <message>
        <source>Move racks, gear and plugs to shorten or cheapen the cabling; Ctrl+C keeps the best so far.</source>
        <translation>Déplacer baies, matériel et connecteurs pour un câblage plus court ou moins cher&#xa0;; Ctrl+C garde le meilleur résultat.</translation>
    </message>
    <message>
        <source>What to cut: the total run, or the price of cables and transceivers.</source>
        <translation>Ce qu’il faut réduire&#xa0;: le parcours total, ou le prix des câbles et modules optiques.</translation>
    </message>
    <message>
        <source>The same seed gives the same plan. The default is 1.</source>
        <translation>La même graine donne le même plan. Par défaut, 1.</translation>
    </message>
    <message>
        <source>How long to search. The default is 100.</source>
        <translation>La durée de la recherche. Par défaut, 100.</translation>
    </message>
    <message>
        <source>Leave the gear in its racks and units.</source>
        <translation>Laisser le matériel dans ses baies et ses unités.</translation>
    </message>
    <message>
        <source>Leave the cables in their ports.</source>
        <translation>Laisser les câbles sur leurs ports.</translation>
    </message>
    <message>
        <source>--units-from is either top or bottom, not &quot;%1&quot;.</source>
        <translation>--units-from vaut top ou bottom, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Give at least one template, such as --leaves &quot;{rack}-l{n}&quot;.</source>
        <translation>Indiquez au moins un modèle, comme --leaves &quot;{rack}-l{n}&quot;.</translation>
    </message>
    <message>
        <source>Racks, devices and cables with outdated labels: %1</source>
        <translation>Baies, équipements et câbles aux étiquettes périmées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Name racks, switches or cables by templates, and list the labels that this outdates.</source>
        <translation>Nommer baies, commutateurs ou câbles d’après des modèles, et lister les étiquettes ainsi périmées.</translation>
    </message>
    <message>
        <source>With the fields {n}, {fabric} and {rack}.</source>
        <translation>Avec les champs {n}, {fabric} et {rack}.</translation>
    </message>
    <message>
        <source>For switches outside trees, with the same fields.</source>
        <translation>Pour les commutateurs hors des arbres, avec les mêmes champs.</translation>
    </message>
    <message>
        <source>Number the racks&apos; units from the top or from the bottom.</source>
        <translation>Numéroter les unités des baies depuis le haut ou depuis le bas.</translation>
    </message>
    <message>
        <source>Swap a switch, host or adapter type, keeping names, links and cable ids.</source>
        <translation>Remplacer un type de commutateur, d’hôte ou d’adaptateur, en gardant noms, liens et ID de câble.</translation>
    </message>
    <message>
        <source>The type to take out.</source>
        <translation>Le type à retirer.</translation>
    </message>
    <message>
        <source>The type to put in.</source>
        <translation>Le type à mettre à sa place.</translation>
    </message>
    <message>
        <source>Only these devices, or the adapters in them.</source>
        <translation>Seulement ces équipements, ou leurs adaptateurs.</translation>
    </message>
    <message>
        <source>Replace what is installed or existing too.</source>
        <translation>Remplacer aussi ce qui est installé ou existant.</translation>
    </message>
    <message>
        <source>The plan has no fabric.</source>
        <translation>Le plan n’a pas de fabric.</translation>
    </message>
    <message>
        <source>Fabric %1</source>
        <translation>Fabric %1</translation>
    </message>
    <message>
        <source>Printed pages say: %1</source>
        <translation>Les pages imprimées indiquent&#xa0;: %1</translation>
    </message>
    <message>
        <source>To write a plan, give one of --freeze, --extract and --remove.</source>
        <translation>Pour écrire un plan, indiquez --freeze, --extract ou --remove.</translation>
    </message>
    <message>
        <source>List the revisions inside a plan, or freeze, extract or remove one.</source>
        <translation>Lister les révisions d’un plan, ou en figer, extraire ou supprimer une.</translation>
    </message>
    <message>
        <source>Write the plan as it was at this revision.</source>
        <translation>Écrire le plan tel qu’il était à cette révision.</translation>
    </message>
    <message>
        <source>Drop this revision.</source>
        <translation>Supprimer cette révision.</translation>
    </message>
    <message>
        <source>To have the missing switches added, use --add-missing.</source>
        <translation>Pour ajouter les commutateurs manquants, utilisez --add-missing.</translation>
    </message>
    <message>
        <source>Link the gear in a plan as a leaf-spine fabric.</source>
        <translation>Relier le matériel d’un plan en une fabric leaf-spine.</translation>
    </message>
    <message>
        <source>The worst ratio that a leaf may have, such as 2:1 or non-blocking.</source>
        <translation>Le pire taux de blocage admis pour un leaf, comme 2:1 ou non-blocking.</translation>
    </message>
    <message>
        <source>The fabric to route. A new name takes the switches that have none.</source>
        <translation>La fabric à câbler. Un nouveau nom prend les commutateurs qui n’en ont pas.</translation>
    </message>
    <message>
        <source>Only these hosts, such as n[001-050].</source>
        <translation>Seulement ces hôtes, comme n[001-050].</translation>
    </message>
    <message>
        <source>Give these hosts leaves of their own; the other leaves keep their ratio.</source>
        <translation>Donner à ces hôtes des leafs dédiés&#xa0;; les autres leafs gardent leur taux.</translation>
    </message>
    <message>
        <source>The adapter for generic servers that need one.</source>
        <translation>L’adaptateur des serveurs génériques qui en ont besoin.</translation>
    </message>
    <message>
        <source>The speed of a host link; below the port&apos;s speed it means splitters.</source>
        <translation>La vitesse d’un lien d’hôte&#xa0;; inférieure à celle du port, elle implique des câbles épanouis.</translation>
    </message>
    <message>
        <source>How many links each host gets.</source>
        <translation>Le nombre de liens de chaque hôte.</translation>
    </message>
    <message>
        <source>Send link k of every host to a leaf of rail k.</source>
        <translation>Mener le lien k de chaque hôte à un leaf du rail k.</translation>
    </message>
    <message>
        <source>Use leaf ports without a host as more uplinks.</source>
        <translation>Utiliser les ports de leaf sans hôte comme liens montants en plus.</translation>
    </message>
    <message>
        <source>Add the switches that the ratio needs.</source>
        <translation>Ajouter les commutateurs qu’exige le taux de blocage.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Only this fabric.</source>
        <translation>Seulement cette fabric.</translation>
    </message>
    <message>
        <source>Only the links of this pod&apos;s switches.</source>
        <translation>Seulement les liens des commutateurs de ce pod.</translation>
    </message>
    <message>
        <source>Only the links of these racks or devices.</source>
        <translation>Seulement les liens de ces baies ou équipements.</translation>
    </message>
    <message>
        <source>Write the fix list as pdf, csv or xlsx.</source>
        <translation>Écrire la liste des corrections en pdf, csv ou xlsx.</translation>
    </message>
    <message>
        <source>In the plan that -o writes, mark the matched cables installed.</source>
        <translation>Dans le plan écrit par -o, marquer les câbles conformes comme installés.</translation>
    </message>
    <message>
        <source>The standard output could not be written.</source>
        <translation>Impossible d’écrire sur la sortie standard.</translation>
    </message>
    <message>
        <source>There is not enough memory for this. Try it on a larger machine.</source>
        <translation>La mémoire est insuffisante. Essayez sur une machine mieux dotée.</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>Fabric</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Leafs</translation>
    </message>
    <message>
        <source>Spines</source>
        <translation>Spines</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>Other switches</source>
        <translation>Autres commutateurs</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Liens</translation>
    </message>
    <message>
        <source>Wrote %1. Racks: %2, devices: %3, cables: %4.</source>
        <translation>%1 écrit. Baies&#xa0;: %2, équipements&#xa0;: %3, câbles&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Planned cables without a part: %1. &quot;rackweave-cli check&quot; says why.</source>
        <translation>Câbles prévus sans référence&#xa0;: %1. «&#xa0;rackweave-cli check&#xa0;» en donne la raison.</translation>
    </message>
    <message>
        <source>The traffic: all-to-all (the default), nearest-neighbor, ring-all-reduce, leaf-to-leaf or matrix.</source>
        <translation>Le trafic&#xa0;: all-to-all (par défaut), nearest-neighbor, ring-all-reduce, leaf-to-leaf ou matrix.</translation>
    </message>
    <message>
        <source>The grid of nearest-neighbor traffic, such as 8x8x4.</source>
        <translation>La grille du trafic nearest-neighbor, comme 8x8x4.</translation>
    </message>
    <message>
        <source>The application&apos;s own traffic, as CSV or XLSX.</source>
        <translation>Le trafic propre à l’application, en CSV ou XLSX.</translation>
    </message>
    <message>
        <source>--%1 goes only with the pattern %2.</source>
        <translation>--%1 ne s’emploie qu’avec le motif %2.</translation>
    </message>
    <message>
        <source>&amp;Report and Analysis…</source>
        <translation>&amp;Rapport et analyse…</translation>
    </message>
    <message>
        <source>Compare &amp;Topologies…</source>
        <translation>Comparer les &amp;topologies…</translation>
    </message>
    <message>
        <source>&amp;Optimize Cabling…</source>
        <translation>&amp;Optimiser le câblage…</translation>
    </message>
    <message>
        <source>Lay a &amp;Trunk…</source>
        <translation>Poser une &amp;rocade…</translation>
    </message>
    <message>
        <source>&amp;Freeze Revision…</source>
        <translation>&amp;Figer une révision…</translation>
    </message>
    <message>
        <source>&amp;Compare Revisions…</source>
        <translation>&amp;Comparer les révisions…</translation>
    </message>
    <message>
        <source>Set &amp;Status…</source>
        <translation>Définir le &amp;statut…</translation>
    </message>
    <message>
        <source>Re&amp;place a Type…</source>
        <translation>Rem&amp;placer un type…</translation>
    </message>
    <message>
        <source>Re&amp;name by Templates…</source>
        <translation>Re&amp;nommer par modèles…</translation>
    </message>
    <message>
        <source>Every device is in a rack already.</source>
        <translation>Tous les équipements sont déjà en baie.</translation>
    </message>
    <message>
        <source>Place Unplaced Devices</source>
        <translation>Placer les équipements hors baie</translation>
    </message>
    <message numerus="yes">
        <source>Placed %n device(s).</source>
        <translation>
            <numerusform>%n équipement placé.</numerusform>
            <numerusform>%n équipements placés.</numerusform>
        </translation>
    </message>
    <message>
        <source>The plan&apos;s types are the same as the catalog&apos;s.</source>
        <translation>Les types du plan sont identiques à ceux du catalogue.</translation>
    </message>
    <message>
        <source>&amp;Design a Cluster…</source>
        <translation>&amp;Concevoir un cluster…</translation>
    </message>
    <message>
        <source>Auto-&amp;Route…</source>
        <translation>Câblage &amp;auto…</translation>
    </message>
    <message>
        <source>&amp;Place Unplaced Devices</source>
        <translation>&amp;Placer les équipements hors baie</translation>
    </message>
    <message>
        <source>&amp;Fabrics…</source>
        <translation>&amp;Fabrics…</translation>
    </message>
    <message>
        <source>Roo&amp;m and Cabling Rules…</source>
        <translation>&amp;Salle et règles de câblage…</translation>
    </message>
    <message>
        <source>Edit &amp;Catalog…</source>
        <translation>&amp;Modifier le catalogue…</translation>
    </message>
    <message>
        <source>&amp;Update Types from the Catalog…</source>
        <translation>Mettre à &amp;jour les types depuis le catalogue…</translation>
    </message>
    <message>
        <source>&amp;List of Racks, Devices or Cables…</source>
        <translation>&amp;Liste de baies, d’équipements ou de câbles…</translation>
    </message>
    <message>
        <source>&amp;Discovered Fabric…</source>
        <translation>Fabric &amp;découverte…</translation>
    </message>
    <message>
        <source>&amp;NetBox Device Types…</source>
        <translation>Types d’équipement &amp;NetBox…</translation>
    </message>
    <message>
        <source>&amp;Verify against the Real Fabric…</source>
        <translation>&amp;Vérifier d’après la fabric réelle…</translation>
    </message>
    <message>
        <source>Print &amp;Labels…</source>
        <translation>É&amp;tiquettes…</translation>
    </message>
    <message>
        <source>&amp;Bill of Materials…</source>
        <translation>&amp;Nomenclature…</translation>
    </message>
    <message>
        <source>Install &amp;Pack…</source>
        <translation>&amp;Dossier d’installation…</translation>
    </message>
    <message>
        <source>&amp;Mark Cables Installed…</source>
        <translation>&amp;Marquer les câbles installés…</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Ouverture de %1</translation>
    </message>
    <message>
        <source>Autosave failed, so save your work yourself. %1</source>
        <translation>L’enregistrement automatique a échoué&#xa0;; enregistrez vous-même votre travail. %1</translation>
    </message>
    <message>
        <source>Open a Plan or Brief</source>
        <translation>Ouvrir un plan ou un descriptif</translation>
    </message>
    <message>
        <source>%1 was changed on disk after you opened it. Saving over it loses those changes.</source>
        <translation>%1 a été modifié sur le disque depuis son ouverture. L’écraser fera perdre ces modifications.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>É&amp;craser</translation>
    </message>
    <message>
        <source>Save the Plan</source>
        <translation>Enregistrer le plan</translation>
    </message>
    <message>
        <source>This plan was never saved, so there is no file to reload.</source>
        <translation>Ce plan n’a jamais été enregistré&#xa0;: il n’y a aucun fichier à recharger.</translation>
    </message>
    <message>
        <source>Reloading %1 discards your unsaved changes.</source>
        <translation>Recharger %1 fait perdre vos modifications non enregistrées.</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recharger</translation>
    </message>
    <message>
        <source>Rackweave ended without saving &quot;%1&quot;. It has a copy from %2.</source>
        <translation>Rackweave s’est arrêté sans enregistrer «&#xa0;%1&#xa0;». Il en a une copie du %2.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Récupérer</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>A&amp;bandonner</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Plus tard</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has changes that are not saved.</source>
        <translation>«&#xa0;%1&#xa0;» a des modifications non enregistrées.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>This plan is also open in another window, on %1. Save your changes under another name.</source>
        <translation>Ce plan est aussi ouvert dans une autre fenêtre, sur %1. Enregistrez vos modifications sous un autre nom.</translation>
    </message>
    <message>
        <source>Designing %1</source>
        <translation>Conception de %1</translation>
    </message>
    <message>
        <source>%1 is also open in another window, on %2. Whoever saves last replaces the other&apos;s work.</source>
        <translation>%1 est aussi ouvert dans une autre fenêtre, sur %2. Le dernier à enregistrer écrase le travail de l’autre.</translation>
    </message>
    <message>
        <source>Save &amp;Anyway</source>
        <translation>&amp;Enregistrer quand même</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>Enregistrement de %1</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 enregistré.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>%1 was moved or deleted. Save the plan to keep it.</source>
        <translation>%1 a été déplacé ou supprimé. Enregistrez le plan pour le conserver.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>%1 was changed on disk by another program.</source>
        <translation>%1 a été modifié sur le disque par un autre programme.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Rechercher dans le manuel</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Rack layout and cabling for HPC and AI clusters</source>
        <translation>Implantation des baies et câblage des clusters HPC et IA</translation>
    </message>
    <message>
        <source>A plan to open, or a brief (.yaml) to design.</source>
        <translation>Un plan à ouvrir, ou un descriptif (.yaml) dont concevoir le plan.</translation>
    </message>
    <message>
        <source>Your own catalog is left out. %1</source>
        <translation>Votre catalogue personnel est ignoré. %1</translation>
    </message>
    <message>
        <source>Drag racks and gear in, then auto-route the links.</source>
        <translation>Glissez-y baies et matériel, puis lancez le câblage auto.</translation>
    </message>
    <message>
        <source>Name the hosts, the switch and the ratio, and get a whole plan.</source>
        <translation>Indiquez les hôtes, le commutateur et le taux de blocage, et obtenez un plan complet.</translation>
    </message>
    <message>
        <source>A saved plan, or a brief in YAML.</source>
        <translation>Un plan enregistré, ou un descriptif en YAML.</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>Rec&amp;hercher</translation>
    </message>
    <message>
        <source>Start Page and E&amp;xamples</source>
        <translation>Accueil et e&amp;xemples</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>&amp;Conception</translation>
    </message>
    <message>
        <source>&amp;Analyze</source>
        <translation>Anal&amp;yse</translation>
    </message>
    <message>
        <source>&amp;Paperwork</source>
        <translation>D&amp;ocuments</translation>
    </message>
    <message>
        <source>&amp;Site</source>
        <translation>&amp;Site</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importer</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>Ex&amp;porter</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Effacer la liste</translation>
    </message>
    <message>
        <source>&amp;New Plan</source>
        <translation>&amp;Nouveau plan</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>Re&amp;load from Disk</source>
        <translation>Re&amp;charger depuis le disque</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Annuler %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rétablir %1</translation>
    </message>
    <message>
        <source>Go to the Canvas</source>
        <translation>Aller au canevas</translation>
    </message>
    <message>
        <source>Go to the Catalog</source>
        <translation>Aller au catalogue</translation>
    </message>
    <message>
        <source>Go to the Properties</source>
        <translation>Aller aux propriétés</translation>
    </message>
    <message>
        <source>Cable Table</source>
        <translation>Tableau des câbles</translation>
    </message>
    <message>
        <source>Device Table</source>
        <translation>Tableau des équipements</translation>
    </message>
    <message>
        <source>Rack Table</source>
        <translation>Tableau des baies</translation>
    </message>
    <message>
        <source>Bill Table</source>
        <translation>Tableau de la nomenclature</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Constats</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Volets</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>&amp;Rétablir la disposition</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Comme le &amp;système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>&amp;Units</source>
        <translation>&amp;Unités</translation>
    </message>
    <message>
        <source>&amp;Meters</source>
        <translation>&amp;Mètres</translation>
    </message>
    <message>
        <source>&amp;Feet</source>
        <translation>&amp;Pieds</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>The language changes when you next start Rackweave.</source>
        <translation>La langue changera au prochain démarrage de Rackweave.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;Keys and Gestures</source>
        <translation>&amp;Touches et gestes</translation>
    </message>
    <message>
        <source>&amp;About Rackweave</source>
        <translation>À &amp;propos de Rackweave</translation>
    </message>
    <message>
        <source>Free software under the MIT license. It uses Qt %1.</source>
        <translation>Logiciel libre sous licence MIT. Il utilise Qt %1.</translation>
    </message>
    <message>
        <source>The French text was translated by a language model.</source>
        <translation>Le texte français a été traduit par un modèle de langage.</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>Catalogue</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propriétés</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tableaux</translation>
    </message>
    <message>
        <source>Hide the tables</source>
        <translation>Masquer les tableaux</translation>
    </message>
    <message>
        <source>Hops and latency</source>
        <translation>Sauts et latence</translation>
    </message>
    <message numerus="yes">
        <source>%n hop(s)</source>
        <translation>
            <numerusform>%n saut</numerusform>
            <numerusform>%n sauts</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of pairs (%2), %3</source>
        <translation>%1 des paires (%2), %3</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Pairs without a path</source>
        <translation>Paires sans chemin</translation>
    </message>
    <message>
        <source>Mean hops</source>
        <translation>Sauts en moyenne</translation>
    </message>
    <message>
        <source>Mean latency</source>
        <translation>Latence moyenne</translation>
    </message>
    <message>
        <source>%1: adapters %2, switches %3, cables %4</source>
        <translation>%1&#xa0;: adaptateurs %2, commutateurs %3, câbles %4</translation>
    </message>
    <message>
        <source>Worst latency</source>
        <translation>Pire latence</translation>
    </message>
    <message>
        <source>One way, for a small message on an idle fabric.</source>
        <translation>Aller simple, pour un petit message sur une fabric au repos.</translation>
    </message>
    <message>
        <source>The catalog has no latency for %1, so a typical one is taken.</source>
        <translation>Le catalogue ne donne pas de latence pour %1&#xa0;; une valeur typique est retenue.</translation>
    </message>
    <message>
        <source>%1 × link speed</source>
        <translation>%1 × vitesse d’un lien</translation>
    </message>
    <message>
        <source>Bisection</source>
        <translation>Bissection</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bande passante</translation>
    </message>
    <message>
        <source>%1, exact</source>
        <translation>%1, valeur exacte</translation>
    </message>
    <message>
        <source>Share of full bisection</source>
        <translation>Part de la bissection complète</translation>
    </message>
    <message>
        <source>Upper bound</source>
        <translation>Borne supérieure</translation>
    </message>
    <message>
        <source>%1 (%2 of full bisection)</source>
        <translation>%1 (%2 de la bissection complète)</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>Borne inférieure</translation>
    </message>
    <message>
        <source>There are too many cuts to try. The upper bound is the narrowest that was found.</source>
        <translation>Les coupes sont trop nombreuses pour être toutes essayées. La borne supérieure est la plus étroite trouvée.</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Débit</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Share of non-blocking</source>
        <translation>Part du débit non bloquant</translation>
    </message>
    <message>
        <source>Busiest host sends</source>
        <translation>Émission de l’hôte le plus chargé</translation>
    </message>
    <message>
        <source>First full link</source>
        <translation>Premier lien saturé</translation>
    </message>
    <message>
        <source>Flows that have no path are left out.</source>
        <translation>Les flux sans chemin sont ignorés.</translation>
    </message>
    <message>
        <source>no host lost</source>
        <translation>aucun hôte perdu</translation>
    </message>
    <message numerus="yes">
        <source>%n host(s) lost</source>
        <translation>
            <numerusform>%n hôte perdu</numerusform>
            <numerusform>%n hôtes perdus</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pairs without a path</source>
        <translation>%1 paires sans chemin</translation>
    </message>
    <message>
        <source>throughput %1</source>
        <translation>débit %1</translation>
    </message>
    <message numerus="yes">
        <source>at most %n hop(s)</source>
        <translation>
            <numerusform>au plus %n saut</numerusform>
            <numerusform>au plus %n sauts</numerusform>
        </translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Pannes</translation>
    </message>
    <message>
        <source>Throughput is that of the flows among the hosts that are left.</source>
        <translation>Le débit est celui des flux entre les hôtes restants.</translation>
    </message>
    <message>
        <source>Worst leaf</source>
        <translation>Pire leaf</translation>
    </message>
    <message>
        <source>Worst spine</source>
        <translation>Pire spine</translation>
    </message>
    <message>
        <source>Worst core</source>
        <translation>Pire core</translation>
    </message>
    <message>
        <source>Chosen failure</source>
        <translation>Panne choisie</translation>
    </message>
    <message>
        <source>Worst switch</source>
        <translation>Pire commutateur</translation>
    </message>
    <message>
        <source>Of the switches that lose the most hosts, only the busiest were tried.</source>
        <translation>Parmi les commutateurs qui font perdre le plus d’hôtes, seuls les plus chargés ont été essayés.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>%1 in all, longest %2, %3 optical</source>
        <translation>%1 au total, le plus long %2, %3 en optique</translation>
    </message>
    <message>
        <source>Cable, power and cost</source>
        <translation>Câbles, puissance et coût</translation>
    </message>
    <message>
        <source>All cables</source>
        <translation>Tous les câbles</translation>
    </message>
    <message>
        <source>Between switches</source>
        <translation>Entre commutateurs</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Puissance</translation>
    </message>
    <message>
        <source>%1 kW</source>
        <translation>%1 kW</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>The cost is that of the fabric&apos;s own parts with spares, without what exists already.</source>
        <translation>Le coût est celui des éléments propres à la fabric, rechanges compris, hors existant.</translation>
    </message>
    <message>
        <source>Some prices are only illustrations.</source>
        <translation>Certains prix ne sont qu’indicatifs.</translation>
    </message>
    <message numerus="yes">
        <source>The length of %n cable(s) is unknown.</source>
        <translation>
            <numerusform>La longueur de %n câble est inconnue.</numerusform>
            <numerusform>La longueur de %n câbles est inconnue.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 blows against the airflow of rack %2, and takes in air from the hot aisle.</source>
        <translation>%1 souffle à contresens du flux d’air de la baie %2, et aspire l’air de l’allée chaude.</translation>
    </message>
    <message>
        <source>Mount it on the other face of the rack.</source>
        <translation>Montez-le sur l’autre face de la baie.</translation>
    </message>
    <message>
        <source>Use the variant %1, or mount it on the other face of the rack.</source>
        <translation>Utilisez la variante %1, ou montez-le sur l’autre face de la baie.</translation>
    </message>
    <message>
        <source>Cable %1 has no part.</source>
        <translation>Le câble %1 n’a pas de référence.</translation>
    </message>
    <message>
        <source>Move the gear closer, use ports that mate, or add a part that fits to the catalog.</source>
        <translation>Rapprochez le matériel, utilisez des ports compatibles, ou ajoutez au catalogue une référence adaptée.</translation>
    </message>
    <message>
        <source>Choose a part that fits both ends, or other ports.</source>
        <translation>Choisissez une référence adaptée aux deux extrémités, ou d’autres ports.</translation>
    </message>
    <message>
        <source>Choose their parts, or add those to the catalog.</source>
        <translation>Choisissez leurs références, ou ajoutez celles-ci au catalogue.</translation>
    </message>
    <message>
        <source>Rack %1 has %2 plugs and under 2U free to dress cables in, so it will be slow to cable.</source>
        <translation>La baie %1 compte %2 connecteurs et moins de 2U libres pour ranger les câbles&#xa0;; elle sera longue à câbler.</translation>
    </message>
    <message>
        <source>Put fewer hosts in each rack, or use a taller one.</source>
        <translation>Mettez moins d’hôtes par baie, ou prenez une baie plus haute.</translation>
    </message>
    <message>
        <source>%1 is %2 mm deep, but rack %3 only %4 mm.</source>
        <translation>%1 fait %2 mm de profondeur, mais la baie %3 seulement %4 mm.</translation>
    </message>
    <message>
        <source>Use a deeper rack.</source>
        <translation>Prenez une baie plus profonde.</translation>
    </message>
    <message>
        <source>%1 has no free unit above or below, and %2 cables plug into it and its neighbors, so it will be slow to cable.</source>
        <translation>%1 n’a d’unité libre ni au-dessus ni au-dessous, et %2 câbles y arrivent, voisins compris&#xa0;; il sera long à câbler.</translation>
    </message>
    <message>
        <source>Leave a unit beside it for a cable manager.</source>
        <translation>Laissez une unité à côté pour un passe-câbles.</translation>
    </message>
    <message>
        <source>Link them to a switch, or auto-route the fabric.</source>
        <translation>Reliez-les à un commutateur, ou lancez le câblage auto de la fabric.</translation>
    </message>
    <message>
        <source>No data fabric reaches %1.</source>
        <translation>Aucune fabric de données n’atteint %1.</translation>
    </message>
    <message>
        <source>Fabric %1 does not reach %2.</source>
        <translation>La fabric %1 n’atteint pas %2.</translation>
    </message>
    <message>
        <source>A head, login or broker node needs an adapter and a link of its own: %1 switches have no Ethernet data ports, and IP over %1 needs the adapter too.</source>
        <translation>Un nœud maître, de connexion ou broker a besoin d’un adaptateur et de son propre lien&#xa0;: les commutateurs %1 n’ont pas de ports de données Ethernet, et IP sur %1 exige aussi l’adaptateur.</translation>
    </message>
    <message>
        <source>Link these switches to the others, or auto-route the fabric.</source>
        <translation>Reliez ces commutateurs aux autres, ou lancez le câblage auto de la fabric.</translation>
    </message>
    <message>
        <source>No host of fabric %1 can reach %2.</source>
        <translation>Aucun hôte de la fabric %1 ne peut atteindre %2.</translation>
    </message>
    <message>
        <source>Link or remove these switches, or auto-route the fabric.</source>
        <translation>Reliez ou supprimez ces commutateurs, ou lancez le câblage auto de la fabric.</translation>
    </message>
    <message>
        <source>%1 joins two leaves, which makes a loop.</source>
        <translation>%1 relie deux leafs, ce qui crée une boucle.</translation>
    </message>
    <message>
        <source>%1 joins two leaves. The loop makes fat-tree routing drop paths without a warning.</source>
        <translation>%1 relie deux leafs. À cause de cette boucle, le routage fat-tree abandonne des chemins sans avertir.</translation>
    </message>
    <message>
        <source>Remove it, or plug it into a spine.</source>
        <translation>Supprimez-le, ou branchez-le sur un spine.</translation>
    </message>
    <message>
        <source>Add uplinks, move hosts to another leaf, or auto-route to a higher ratio.</source>
        <translation>Ajoutez des liens montants, déplacez des hôtes vers un autre leaf, ou lancez le câblage auto avec un taux plus élevé.</translation>
    </message>
    <message>
        <source>%1 is meant to run at %2 Gb/s, but %3 runs at %4 Gb/s at most.</source>
        <translation>%1 est prévu pour %2 Gb/s, mais %3 plafonne à %4 Gb/s.</translation>
    </message>
    <message>
        <source>Use a faster port, or correct the type of the device.</source>
        <translation>Utilisez un port plus rapide, ou corrigez le type de l’équipement.</translation>
    </message>
    <message>
        <source>The chain of %1 loses %2 dB, over the budget of %3 dB.</source>
        <translation>La chaîne de %1 perd %2 dB, au-delà du budget optique de %3 dB.</translation>
    </message>
    <message>
        <source>The management network %1 does not reach %2.</source>
        <translation>Le réseau d’administration %1 n’atteint pas %2.</translation>
    </message>
    <message>
        <source>Link their management ports, or auto-route the management network.</source>
        <translation>Reliez leurs ports d’administration, ou lancez le câblage auto du réseau d’administration.</translation>
    </message>
    <message>
        <source>The chain of %1 has the wrong polarity: transmit meets transmit.</source>
        <translation>La chaîne de %1 a une mauvaise polarité&#xa0;: l’émission arrive sur l’émission.</translation>
    </message>
    <message>
        <source>Swap one cord or the trunk between crossover (type B) and straight (type A).</source>
        <translation>Passez un cordon ou la rocade de croisé (type B) à droit (type A), ou l’inverse.</translation>
    </message>
    <message>
        <source>%1 (%2 ways)</source>
        <translation>%1 (%2 voies)</translation>
    </message>
    <message>
        <source>%1 to %2 (%3 ways each)</source>
        <translation>%1 à %2 (%3 voies chacun)</translation>
    </message>
    <message>
        <source>On %1, configure these ports as split: %2.</source>
        <translation>Sur %1, configurez ces ports en mode divisé&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A switch does not detect a splitter. Split the ports before bring-up; some switches need a split-ready profile first.</source>
        <translation>Un commutateur ne détecte pas un câble épanoui. Divisez les ports avant la mise en service&#xa0;; certains commutateurs exigent d’abord un profil split-ready.</translation>
    </message>
    <message>
        <source>Use a port or an adapter of the fabric&apos;s protocol.</source>
        <translation>Utilisez un port ou un adaptateur du protocole de la fabric.</translation>
    </message>
    <message>
        <source>Rack %1 draws %2 kW, over its limit of %3 kW.</source>
        <translation>La baie %1 consomme %2 kW, au-delà de sa limite de %3 kW.</translation>
    </message>
    <message>
        <source>Move gear to another rack, or raise the rack&apos;s limit.</source>
        <translation>Déplacez du matériel vers une autre baie, ou relevez la limite de la baie.</translation>
    </message>
    <message>
        <source>Rack %1 holds %2 kg, over the %3 kg that it is built for.</source>
        <translation>La baie %1 porte %2 kg, au-delà des %3 kg admissibles.</translation>
    </message>
    <message>
        <source>Move gear to another rack, or use a stronger rack.</source>
        <translation>Déplacez du matériel vers une autre baie, ou prenez une baie plus robuste.</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (de %2 à %3)</translation>
    </message>
    <message>
        <source>%1 joins two spines, and carries nothing: no shortest path between leaves uses it.</source>
        <translation>%1 relie deux spines et ne transporte rien&#xa0;: aucun plus court chemin entre leafs ne l’emprunte.</translation>
    </message>
    <message>
        <source>%1 joins two cores, and carries nothing: no shortest path between leaves uses it.</source>
        <translation>%1 relie deux cores et ne transporte rien&#xa0;: aucun plus court chemin entre leafs ne l’emprunte.</translation>
    </message>
    <message>
        <source>Remove it, and use the ports for the tier below.</source>
        <translation>Supprimez-le, et utilisez ces ports pour le niveau inférieur.</translation>
    </message>
    <message>
        <source>The legs of splitter %1 reach %2 apart, but %3 and %4 are %5 apart.</source>
        <translation>Les brins du câble épanoui %1 s’écartent de %2 au plus, mais %3 et %4 sont distants de %5.</translation>
    </message>
    <message>
        <source>Put the hosts of one splitter next to each other, or give them splitters of their own.</source>
        <translation>Placez côte à côte les hôtes d’un même câble épanoui, ou donnez à chacun le sien.</translation>
    </message>
    <message>
        <source>Name hosts on the fabric that run OpenSM (subnet_manager in the brief), or use a managed switch.</source>
        <translation>Désignez des hôtes de la fabric qui exécutent OpenSM (subnet_manager dans le descriptif), ou utilisez un commutateur administrable.</translation>
    </message>
    <message>
        <source>The subnet manager of fabric %1 cannot run on %2: it needs a managed switch or a host with a link to the fabric.</source>
        <translation>Le gestionnaire de sous-réseau de la fabric %1 ne peut pas tourner sur %2&#xa0;: il lui faut un commutateur administrable ou un hôte relié à la fabric.</translation>
    </message>
    <message>
        <source>The plan does not say where the subnet manager of fabric %1 runs.</source>
        <translation>Le plan n’indique pas où tourne le gestionnaire de sous-réseau de la fabric %1.</translation>
    </message>
    <message>
        <source>Fabric %1 has no subnet manager, and no InfiniBand link comes up without one.</source>
        <translation>La fabric %1 n’a pas de gestionnaire de sous-réseau, sans lequel aucun lien InfiniBand ne s’active.</translation>
    </message>
    <message>
        <source>No subnet manager of fabric %1 reaches %2.</source>
        <translation>Aucun gestionnaire de sous-réseau de la fabric %1 n’atteint %2.</translation>
    </message>
    <message numerus="yes">
        <source>Cables fill more than %1% of %n tray(s). The worst is %2% full, with %3 cables near rack %4.</source>
        <translation>
            <numerusform>Le remplissage dépasse %1&#xa0;% dans %n chemin de câbles. Il atteint %2&#xa0;%, avec %3 câbles près de la baie %4.</numerusform>
            <numerusform>Le remplissage dépasse %1&#xa0;% dans %n chemins de câbles. Il atteint %2&#xa0;%, avec %3 câbles près de la baie %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make these trays wider or deeper, or add trays across the aisles.</source>
        <translation>Élargissez ou approfondissez ces chemins de câbles, ou ajoutez-en en travers des allées.</translation>
    </message>
    <message numerus="yes">
        <source>The loss of cable %1 cuts %n host(s) off fabric %2.</source>
        <translation>
            <numerusform>La perte du câble %1 coupe %n hôte de la fabric %2.</numerusform>
            <numerusform>La perte du câble %1 coupe %n hôtes de la fabric %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The loss of switch %1 cuts %n host(s) of other switches off fabric %2.</source>
        <translation>
            <numerusform>La perte du commutateur %1 coupe de la fabric %2 %n hôte d’autres commutateurs.</numerusform>
            <numerusform>La perte du commutateur %1 coupe de la fabric %2 %n hôtes d’autres commutateurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Avertissement</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>The brief has no data fabric to compare designs for. Add one, with a switch.</source>
        <translation>Le descriptif n’a pas de fabric de données pour laquelle comparer des conceptions. Ajoutez-en une, avec un commutateur.</translation>
    </message>
    <message>
        <source>The brief has no fabric &quot;%1&quot;. Its fabrics are: %2.</source>
        <translation>Le descriptif n’a pas de fabric «&#xa0;%1&#xa0;». Ses fabrics sont&#xa0;: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n switch(es)</source>
        <translation>
            <numerusform>%n commutateur</numerusform>
            <numerusform>%n commutateurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spine(s)</source>
        <translation>
            <numerusform>%n spine</numerusform>
            <numerusform>%n spines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n core(s)</source>
        <translation>
            <numerusform>%n core</numerusform>
            <numerusform>%n cores</numerusform>
        </translation>
    </message>
    <message>
        <source>degree %1</source>
        <translation>degré %1</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) a pair</source>
        <translation>
            <numerusform>%n lien par paire</numerusform>
            <numerusform>%n liens par paire</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) a host</source>
        <translation>
            <numerusform>%n lien par hôte</numerusform>
            <numerusform>%n liens par hôte</numerusform>
        </translation>
    </message>
    <message>
        <source>No design can be built from these hosts and switches. %1</source>
        <translation>Aucune conception n’est réalisable avec ces hôtes et ces commutateurs. %1</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Conception</translation>
    </message>
    <message>
        <source>Cost (%1)</source>
        <translation>Coût (%1)</translation>
    </message>
    <message>
        <source>Gb/s a host</source>
        <translation>Gb/s par hôte</translation>
    </message>
    <message>
        <source>Hops</source>
        <translation>Sauts</translation>
    </message>
    <message>
        <source>Latency (µs)</source>
        <translation>Latence (µs)</translation>
    </message>
    <message>
        <source>Hosts lost</source>
        <translation>Hôtes perdus</translation>
    </message>
    <message>
        <source>Unbeaten</source>
        <translation>Non dominée</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Commutateurs</translation>
    </message>
    <message>
        <source>Cable (%1)</source>
        <translation>Câble (%1)</translation>
    </message>
    <message>
        <source>Longest (%1)</source>
        <translation>Plus long (%1)</translation>
    </message>
    <message>
        <source>Optical (%)</source>
        <translation>Optique (%)</translation>
    </message>
    <message>
        <source>Power (kW)</source>
        <translation>Puissance (kW)</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>Hops and latency are the worst pair&apos;s; hosts lost are those of the worst switch, and of the worst spine.</source>
        <translation>Les sauts et la latence sont ceux de la pire paire&#xa0;; les hôtes perdus, ceux du pire commutateur et du pire spine.</translation>
    </message>
    <message>
        <source>Where no cost is shown, some parts have no price, and only the others count.</source>
        <translation>Si aucun coût n’est affiché, certaines références n’ont pas de prix, et seules les autres comptent.</translation>
    </message>
    <message>
        <source>Costs the least.</source>
        <translation>Coûte le moins cher.</translation>
    </message>
    <message>
        <source>Has the highest throughput.</source>
        <translation>Offre le meilleur débit.</translation>
    </message>
    <message numerus="yes">
        <source>Takes at most %n hop(s), where others take up to %1.</source>
        <translation>
            <numerusform>Demande au plus %n saut, contre jusqu’à %1 pour d’autres.</numerusform>
            <numerusform>Demande au plus %n sauts, contre jusqu’à %1 pour d’autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Loses no host when any switch fails.</source>
        <translation>Ne perd aucun hôte, quel que soit le commutateur en panne.</translation>
    </message>
    <message>
        <source>Loses no host when a spine fails.</source>
        <translation>Ne perd aucun hôte si un spine tombe en panne.</translation>
    </message>
    <message>
        <source>costs %1 more than the cheapest</source>
        <translation>coûte %1 de plus que la moins chère</translation>
    </message>
    <message>
        <source>carries %1 less than the fastest</source>
        <translation>débite %1 de moins que la plus rapide</translation>
    </message>
    <message>
        <source>takes %1 hops where %2 would do</source>
        <translation>demande %1 sauts là où d’autres se contentent de %2</translation>
    </message>
    <message>
        <source>needs optics for %1 of the cables between switches</source>
        <translation>exige de l’optique pour %1 des câbles entre commutateurs</translation>
    </message>
    <message numerus="yes">
        <source>loses %n host(s) when a spine fails</source>
        <translation>
            <numerusform>perd %n hôte si un spine tombe en panne</numerusform>
            <numerusform>perd %n hôtes si un spine tombe en panne</numerusform>
        </translation>
    </message>
    <message>
        <source>leaves working hosts without a path when a switch fails</source>
        <translation>laisse sans chemin des hôtes en état de marche si un commutateur tombe en panne</translation>
    </message>
    <message numerus="yes">
        <source>loses up to %n host(s) whichever switch fails</source>
        <translation>
            <numerusform>perd jusqu’à %n hôte quel que soit le commutateur en panne</numerusform>
            <numerusform>perd jusqu’à %n hôtes quel que soit le commutateur en panne</numerusform>
        </translation>
    </message>
    <message>
        <source>It %1.</source>
        <extracomment>%1 is a list of clauses such as &quot;costs 12% more than the cheapest&quot;.</extracomment>
        <translation>Elle %1.</translation>
    </message>
    <message>
        <source>Value for money</source>
        <translation>Meilleur rapport</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latence</translation>
    </message>
    <message>
        <source>Resilience</source>
        <translation>Résilience</translation>
    </message>
    <message>
        <source>No design is within the limits. The lowest cost is %1, the lowest latency %2, and the highest throughput %3. Ease a limit, or try other switches.</source>
        <translation>Aucune conception ne respecte les limites. Le coût le plus bas est de %1, la latence la plus faible de %2 et le meilleur débit de %3. Assouplissez une limite, ou essayez d’autres commutateurs.</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>leaves: %1</source>
        <translation>leafs&#xa0;: %1</translation>
    </message>
    <message>
        <source>spines: %1</source>
        <translation>spines&#xa0;: %1</translation>
    </message>
    <message>
        <source>cores: %1</source>
        <translation>cores&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 hosts, %2 cores</source>
        <translation>%1 hôtes, %2 cœurs</translation>
    </message>
    <message numerus="yes">
        <source>%n host(s)</source>
        <translation>
            <numerusform>%n hôte</numerusform>
            <numerusform>%n hôtes</numerusform>
        </translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hôtes</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>Câbles</translation>
    </message>
    <message>
        <source>Worst blocking</source>
        <translation>Pire taux de blocage</translation>
    </message>
    <message>
        <source>Most hops</source>
        <translation>Sauts au plus</translation>
    </message>
    <message>
        <source>Free ports</source>
        <translation>Ports libres</translation>
    </message>
    <message>
        <source>Largest non-blocking job</source>
        <translation>Plus grand job non bloquant</translation>
    </message>
    <message>
        <source>OpenSM routing engine</source>
        <translation>Moteur de routage OpenSM</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 Gb/s</source>
        <translation>%1 Gb/s</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>Traffic is assumed to spread evenly over all shortest paths, in proportion to link speed; static routes can give less, and detours more.</source>
        <translation>Le trafic est supposé réparti sur tous les plus courts chemins, en proportion de la vitesse des liens&#xa0;; des routes statiques peuvent donner moins, et des détours davantage.</translation>
    </message>
    <message>
        <source>Hosts in name order exchange with their neighbors on a grid of %1 that wraps around.</source>
        <translation>Les hôtes, dans l’ordre des noms, échangent avec leurs voisins sur une grille périodique de %1.</translation>
    </message>
    <message>
        <source>Fabric %1 has no switch &quot;%2&quot; with hosts. Name one of its leaves.</source>
        <translation>La fabric %1 n’a pas de commutateur «&#xa0;%2&#xa0;» portant des hôtes. Indiquez l’un de ses leafs.</translation>
    </message>
    <message numerus="yes">
        <source>%n host(s) on %1 send to as many on %2.</source>
        <translation>
            <numerusform>%n hôte sur %1 émet vers autant d’hôtes sur %2.</numerusform>
            <numerusform>%n hôtes sur %1 émettent vers autant d’hôtes sur %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The matrix pattern needs a traffic matrix. Choose a CSV file.</source>
        <translation>Le motif matrix exige une matrice de trafic. Choisissez un fichier CSV.</translation>
    </message>
    <message>
        <source>The traffic matrix names &quot;%1&quot;, which is no host on fabric %2. Use host names, or ranks from 0 to %3.</source>
        <translation>La matrice de trafic cite «&#xa0;%1&#xa0;», qui n’est pas un hôte de la fabric %2. Utilisez des noms d’hôte, ou des rangs de 0 à %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n flow(s) from the traffic matrix.</source>
        <translation>
            <numerusform>%n flux de la matrice de trafic.</numerusform>
            <numerusform>%n flux de la matrice de trafic.</numerusform>
        </translation>
    </message>
    <message>
        <source>All-to-all</source>
        <translation>Tous vers tous</translation>
    </message>
    <message>
        <source>Nearest neighbor</source>
        <translation>Plus proches voisins</translation>
    </message>
    <message>
        <source>Ring all-reduce</source>
        <translation>All-reduce en anneau</translation>
    </message>
    <message>
        <source>One leaf to another</source>
        <translation>D’un leaf à un autre</translation>
    </message>
    <message>
        <source>Matrix from a file</source>
        <translation>Matrice d’un fichier</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a grid. Write its sizes like 8x8x4.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une grille. Écrivez ses dimensions sous la forme 8x8x4.</translation>
    </message>
    <message>
        <source>Fabric %1 has fewer than two hosts on its switches, so there is no traffic to analyze. Link some hosts first.</source>
        <translation>La fabric %1 a moins de deux hôtes sur ses commutateurs&#xa0;: il n’y a pas de trafic à analyser. Reliez d’abord des hôtes.</translation>
    </message>
    <message>
        <source>Every host sends as much to every other.</source>
        <translation>Chaque hôte émet autant vers chacun des autres.</translation>
    </message>
    <message>
        <source>Each host sends to the next in name order, and the last to the first.</source>
        <translation>Chaque hôte émet vers le suivant dans l’ordre des noms, et le dernier vers le premier.</translation>
    </message>
    <message>
        <source>No column is named amount.</source>
        <translation>Aucune colonne ne s’appelle amount.</translation>
    </message>
    <message>
        <source>It has %1 cells where %2 are expected.</source>
        <translation>Elle a %1 cellules au lieu de %2.</translation>
    </message>
    <message>
        <source>An amount cannot be %1.</source>
        <translation>Un volume ne peut pas valoir %1.</translation>
    </message>
    <message>
        <source>The sender or the receiver is missing.</source>
        <translation>Il manque l’émetteur ou le récepteur.</translation>
    </message>
    <message>
        <source>%1, %2: %3 A traffic matrix is a list with the columns from, to and amount, or a square with a row for each sender.</source>
        <translation>%1, %2&#xa0;: %3 Une matrice de trafic est une liste aux colonnes from, to et amount, ou un tableau carré avec une ligne par émetteur.</translation>
    </message>
    <message>
        <source>%1 has no traffic between two hosts. Give it the columns from, to and amount.</source>
        <translation>%1 ne contient aucun trafic entre deux hôtes. Donnez-lui les colonnes from, to et amount.</translation>
    </message>
    <message>
        <source>No tray leads from rack %1 to rack %2 for cable %3. Draw a tray between them.</source>
        <translation>Aucun chemin de câbles ne mène de la baie %1 à la baie %2 pour le câble %3. Tracez-en un entre elles.</translation>
    </message>
    <message>
        <source>No part serves cable %1 from %2 to %3 over %4 together with the other links in its cages. Give it cages of its own, move the gear closer, or allow other media.</source>
        <translation>Aucune référence ne convient au câble %1, de %2 à %3 sur %4, avec les autres liens de ses cages. Donnez-lui ses propres cages, rapprochez le matériel, ou autorisez d’autres médias.</translation>
    </message>
    <message>
        <source>Cable %1 from %2 to %3 runs %4, and the longest part that fits is %5. Move the gear closer, or add a longer cable to your catalog.</source>
        <translation>Le câble %1, de %2 à %3, parcourt %4, et la plus longue référence adaptée fait %5. Rapprochez le matériel, ou ajoutez un câble plus long à votre catalogue.</translation>
    </message>
    <message>
        <source>No transceiver in %1 takes the fiber %2 of cable %3. Choose another part.</source>
        <translation>Aucun module optique de %1 n’accepte la fibre %2 du câble %3. Choisissez une autre référence.</translation>
    </message>
    <message>
        <source>The fiber of cable %1 is %2 long from end to end, and the transceiver %3 reaches %4. Shorten the way, or use single-mode parts.</source>
        <translation>La fibre du câble %1 mesure %2 de bout en bout, et le module optique %3 porte à %4. Raccourcissez le trajet, ou passez en monomode.</translation>
    </message>
    <message>
        <source>Cable %1 is %2 long, and its run is %3. Choose a longer part, or move the gear closer.</source>
        <translation>Le câble %1 mesure %2, pour un parcours de %3. Choisissez une référence plus longue, ou rapprochez le matériel.</translation>
    </message>
    <message>
        <source>The part %1 of cable %2 does not fit %3 and %4 as they are linked. Choose another part.</source>
        <translation>La référence %1 du câble %2 ne convient pas à %3 et %4 tels qu’ils sont reliés. Choisissez-en une autre.</translation>
    </message>
    <message>
        <source>Cable %1 has more ends than its part %2. Choose another part.</source>
        <translation>Le câble %1 a plus d’extrémités que sa référence %2. Choisissez-en une autre.</translation>
    </message>
    <message>
        <source>host_ports names &quot;%1&quot;, but %2 has only these ports: %3.</source>
        <translation>host_ports cite «&#xa0;%1&#xa0;», mais %2 n’a que ces ports&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 at %2 Gb/s from a %3 cage</source>
        <translation>un lien %1 à %2 Gb/s depuis une cage %3</translation>
    </message>
    <message>
        <source>%1 has no free management port for %2. Choose a switch with RJ45 ports, such as nvidia-sn2201.</source>
        <translation>%1 n’a pas de port d’administration libre pour %2. Choisissez un commutateur à ports RJ45, comme nvidia-sn2201.</translation>
    </message>
    <message>
        <source>%1 has no free port among host_ports for %2. Name others.</source>
        <translation>%1 n’a pas de port libre parmi host_ports pour %2. Indiquez-en d’autres.</translation>
    </message>
    <message>
        <source>%1 (%2) has no free port or adapter slot for %3. Lower links_per_host, or choose another host type or switch.</source>
        <translation>%1 (%2) n’a ni port ni slot d’adaptateur libre pour %3. Réduisez links_per_host, ou choisissez un autre type d’hôte ou de commutateur.</translation>
    </message>
    <message>
        <source>The adapter %1 cannot take %2. Choose another adapter.</source>
        <translation>L’adaptateur %1 n’accepte pas %2. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>No adapter and cable in the catalog take %1. Choose another host_speed or switch.</source>
        <translation>Aucun couple adaptateur-câble du catalogue n’accepte %1. Changez de host_speed ou de commutateur.</translation>
    </message>
    <message>
        <source>No part in the catalog joins %1 (%2) to %3 (%4) for %5 at %6 Gb/s. Choose other ports or another speed, or add such a cable to your catalog.</source>
        <translation>Aucune référence du catalogue ne relie %1 (%2) à %3 (%4) en %5 à %6 Gb/s. Choisissez d’autres ports ou une autre vitesse, ou ajoutez un tel câble à votre catalogue.</translation>
    </message>
    <message>
        <source>%1 has no %2 free ports in a row. Add a panel, or choose a smaller trunk.</source>
        <translation>%1 n’a pas %2 ports libres consécutifs. Ajoutez un panneau, ou choisissez une rocade plus petite.</translation>
    </message>
    <message>
        <source>The catalog has no patch panel for %1. Add one, or turn patch_panels off.</source>
        <translation>Le catalogue n’a pas de panneau de brassage pour %1. Ajoutez-en un, ou désactivez patch_panels.</translation>
    </message>
    <message>
        <source>Rack %1 has no free unit for a patch panel. Put fewer hosts in it, or turn patch_panels off.</source>
        <translation>La baie %1 n’a pas d’unité libre pour un panneau de brassage. Mettez-y moins d’hôtes, ou désactivez patch_panels.</translation>
    </message>
    <message>
        <source>A trunk joins two different panels.</source>
        <translation>Une rocade relie deux panneaux différents.</translation>
    </message>
    <message>
        <source>%1 is not a trunk.</source>
        <translation>%1 n’est pas une rocade.</translation>
    </message>
    <message>
        <source>%1 to the rack&apos;s side</source>
        <translation>De %1 au flanc de la baie</translation>
    </message>
    <message>
        <source>Along the rack&apos;s side</source>
        <translation>Le long du flanc de la baie</translation>
    </message>
    <message>
        <source>%1 to tray level</source>
        <translation>De %1 au niveau du chemin</translation>
    </message>
    <message>
        <source>Between front and rear</source>
        <translation>Entre l’avant et l’arrière</translation>
    </message>
    <message>
        <source>Racks&apos; sides to the tray</source>
        <translation>Des flancs des baies au chemin</translation>
    </message>
    <message>
        <source>Along the trays</source>
        <translation>Le long des chemins de câbles</translation>
    </message>
    <message>
        <source>Tray level to %1</source>
        <translation>Du niveau du chemin à %1</translation>
    </message>
    <message>
        <source>The rack&apos;s side to %1</source>
        <translation>Du flanc de la baie à %1</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>Mou</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Parcours</translation>
    </message>
    <message>
        <source>Run when the part was chosen</source>
        <translation>Parcours au choix de la référence</translation>
    </message>
    <message>
        <source>Run as overridden</source>
        <translation>Parcours imposé</translation>
    </message>
    <message>
        <source>Stock length</source>
        <translation>Longueur standard</translation>
    </message>
    <message>
        <source>A port has no name. Give it one.</source>
        <translation>Un port n’a pas de nom. Donnez-lui-en un.</translation>
    </message>
    <message>
        <source>Two ports are named &quot;%1&quot;. Use {n} and {i} in the port names, and give each group of cages its own first number.</source>
        <translation>Deux ports s’appellent «&#xa0;%1&#xa0;». Utilisez {n} et {i} dans les noms de port, et donnez à chaque groupe de cages son propre premier numéro.</translation>
    </message>
    <message>
        <source>It is ordered by the direction of its airflow. Give %1 as the part of one direction too.</source>
        <translation>Il se commande selon le sens de son flux d’air. Indiquez aussi %1 comme référence de l’un des sens.</translation>
    </message>
    <message>
        <source>It replaces the built-in entry whole, so it needs the same kind and all its figures. Start from &quot;rackweave-cli catalog %1 --yaml&quot;, or choose another id.</source>
        <translation>Cette entrée remplace entièrement l’entrée intégrée&#xa0;: il lui faut le même genre et toutes ses valeurs. Partez de «&#xa0;rackweave-cli catalog %1 --yaml&#xa0;», ou choisissez un autre ID.</translation>
    </message>
    <message>
        <source>Give it a height of half a unit or more.</source>
        <translation>Donnez-lui une hauteur d’au moins une demi-unité.</translation>
    </message>
    <message>
        <source>Give the chassis its bays.</source>
        <translation>Indiquez les emplacements du châssis.</translation>
    </message>
    <message>
        <source>The catalog has no chassis &quot;%1&quot; with bays. Add it first.</source>
        <translation>Le catalogue n’a pas de châssis «&#xa0;%1&#xa0;» doté d’emplacements. Ajoutez-le d’abord.</translation>
    </message>
    <message>
        <source>Give the adapter a cage.</source>
        <translation>Donnez une cage à l’adaptateur.</translation>
    </message>
    <message>
        <source>Give one name for each cage of a group, or none.</source>
        <translation>Donnez un nom à chaque cage d’un groupe, ou à aucune.</translation>
    </message>
    <message>
        <source>A cage of %1 ports cannot be divided %2 ways.</source>
        <translation>Une cage de %1 ports ne peut pas être divisée en %2.</translation>
    </message>
    <message>
        <source>Give it at least one stock length.</source>
        <translation>Donnez-lui au moins une longueur standard.</translation>
    </message>
    <message>
        <source>The links at its head must be a multiple of those at each tail.</source>
        <translation>Le nombre de liens en tête doit être un multiple de celui de chaque brin.</translation>
    </message>
    <message>
        <source>Give the fiber an optic, as its transceivers have it.</source>
        <translation>Donnez à la fibre la même optique qu’à ses modules.</translation>
    </message>
    <message>
        <source>Give the cage forms that its head and its tail fit.</source>
        <translation>Indiquez les formats de cage acceptés par sa tête et par ses brins.</translation>
    </message>
    <message>
        <source>The part %1 is given more than once, in: %2. Each length needs a part of its own.</source>
        <translation>La référence %1 figure plusieurs fois, dans&#xa0;: %2. Chaque longueur doit avoir sa propre référence.</translation>
    </message>
    <message>
        <source>Its labels overlap. Give a pitch at least as large as a label.</source>
        <translation>Ses étiquettes se chevauchent. Indiquez un pas au moins égal à la taille d’une étiquette.</translation>
    </message>
    <message>
        <source>Its labels run off the page. Check the margins and the pitch.</source>
        <translation>Ses étiquettes débordent de la page. Vérifiez les marges et le pas.</translation>
    </message>
    <message>
        <source>Its height is less than its units take.</source>
        <translation>Sa hauteur est inférieure à celle de ses unités.</translation>
    </message>
    <message>
        <source>Give the transceiver its cage forms, its optic and its reach.</source>
        <translation>Indiquez les formats de cage, l’optique et la portée du module optique.</translation>
    </message>
    <message>
        <source>%1 is not a whole or half number of units.</source>
        <translation>%1 n’est pas un nombre entier d’unités ou de demi-unités.</translation>
    </message>
    <message>
        <source>Give four fractions of the faceplate: left, top, width and height.</source>
        <translation>Indiquez quatre fractions de la façade&#xa0;: gauche, haut, largeur et hauteur.</translation>
    </message>
    <message>
        <source>Pairs like {key: value} belong here.</source>
        <translation>Des paires comme {key: value} sont attendues ici.</translation>
    </message>
    <message>
        <source>%1 has no unit. Write it like 600 mm, 1.2 m or 2 in.</source>
        <translation>%1 n’a pas d’unité. Écrivez par exemple 600 mm, 1.2 m ou 2 in.</translation>
    </message>
    <message>
        <source>The id &quot;%1&quot; is given twice. Rename one of the two.</source>
        <translation>L’ID «&#xa0;%1&#xa0;» figure deux fois. Renommez l’un des deux.</translation>
    </message>
    <message>
        <source>This catalog has format version %1, and this Rackweave reads up to version %2. Use a newer Rackweave.</source>
        <translation>Ce catalogue est au format de version %1, et ce Rackweave lit jusqu’à la version %2. Utilisez un Rackweave plus récent.</translation>
    </message>
    <message>
        <source>The type %1 has %2 ports; the limit is %3.</source>
        <translation>Le type %1 a %2 ports&#xa0;; la limite est de %3.</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Ajouté</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Déplacé</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Remplacé</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Renommé</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Retiré</translation>
    </message>
    <message>
        <source>Outdated</source>
        <translation>Périmée</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouvelle</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Genre</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Baies</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Équipements</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Matériel</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Changement</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Référence</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>Câble</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>Baie</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Équipement</translation>
    </message>
    <message>
        <source>Set to &quot;%1&quot;: racks %2, devices %3, cables %4, adapters and transceivers %5.</source>
        <translation>Passage au statut «&#xa0;%1&#xa0;»&#xa0;: baies %2, équipements %3, câbles %4, adaptateurs et modules optiques %5.</translation>
    </message>
    <message>
        <source>The two plans are priced in different currencies, so only quantities are compared.</source>
        <translation>Les deux plans sont chiffrés dans des devises différentes&#xa0;; seules les quantités sont comparées.</translation>
    </message>
    <message numerus="yes">
        <source>%n changed line(s) have no price.</source>
        <translation>
            <numerusform>%n ligne modifiée n’a pas de prix.</numerusform>
            <numerusform>%n lignes modifiées n’ont pas de prix.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quantities</source>
        <translation>Quantités</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Unit price</source>
        <translation>Prix unitaire</translation>
    </message>
    <message>
        <source>There is no %1 to replace. The list of devices shows the types in use.</source>
        <translation>Il n’y a aucun %1 à remplacer. La liste des équipements indique les types utilisés.</translation>
    </message>
    <message>
        <source>Choose another type to replace %1 with.</source>
        <translation>Choisissez un autre type pour remplacer %1.</translation>
    </message>
    <message>
        <source>%1 cannot replace %2. Replace a switch with a switch, a host with a host, or an adapter with an adapter.</source>
        <translation>%1 ne peut pas remplacer %2. Remplacez un commutateur par un commutateur, un hôte par un hôte, ou un adaptateur par un adaptateur.</translation>
    </message>
    <message>
        <source>%1 and %2 do not mount in the same chassis. Change the brief and design again.</source>
        <translation>%1 et %2 ne se montent pas dans le même châssis. Modifiez le descriptif et relancez la conception.</translation>
    </message>
    <message numerus="yes">
        <source>%1 would have no port for %n link(s): %2.</source>
        <translation>
            <numerusform>%1 n’aurait pas de port pour %n lien&#xa0;: %2.</numerusform>
            <numerusform>%1 n’aurait pas de port pour %n liens&#xa0;: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rack %1 would have no room for %2.</source>
        <translation>La baie %1 n’aurait pas de place pour %2.</translation>
    </message>
    <message>
        <source>Rack %1 would draw %2 W, and its limit is %3 W.</source>
        <translation>La baie %1 consommerait %2 W, pour une limite de %3 W.</translation>
    </message>
    <message>
        <source>Rack %1 would carry %2 kg, and its limit is %3 kg.</source>
        <translation>La baie %1 porterait %2 kg, pour une limite de %3 kg.</translation>
    </message>
    <message>
        <source>Rack %1 is not deep enough.</source>
        <translation>La baie %1 n’est pas assez profonde.</translation>
    </message>
    <message>
        <source>Cable %1 cannot keep its id, because its links would be grouped into other plugs.</source>
        <translation>Le câble %1 ne peut pas garder son ID, car ses liens seraient regroupés sur d’autres connecteurs.</translation>
    </message>
    <message>
        <source>%1 cannot replace %2. Choose another type, or change what does not fit:</source>
        <translation>%1 ne peut pas remplacer %2. Choisissez un autre type, ou modifiez ce qui ne convient pas&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Et %n autre.</numerusform>
            <numerusform>Et %n autres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This takes out what is installed or existing: %1 of type %2, and %n cable(s).</source>
        <translation>
            <numerusform>Cela retire des éléments installés ou existants&#xa0;: %1 du type %2, et %n câble.</numerusform>
            <numerusform>Cela retire des éléments installés ou existants&#xa0;: %1 du type %2, et %n câbles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n device(s) moved to another unit to fit.</source>
        <translation>
            <numerusform>%n équipement déplacé vers une autre unité, faute de place.</numerusform>
            <numerusform>%n équipements déplacés vers une autre unité, faute de place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) run at %1 Gb/s instead of %2.</source>
        <translation>
            <numerusform>%n lien fonctionne à %1 Gb/s au lieu de %2.</numerusform>
            <numerusform>%n liens fonctionnent à %1 Gb/s au lieu de %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Work sheet</source>
        <translation>Fiche de travaux</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Vers</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Its gear is down meanwhile.</source>
        <translation>Son matériel est hors service pendant ce temps.</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Installer</translation>
    </message>
    <message>
        <source>Change adapters</source>
        <translation>Changer les adaptateurs</translation>
    </message>
    <message>
        <source>Mount</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Brancher</translation>
    </message>
    <message>
        <source>Unplug</source>
        <translation>Débrancher</translation>
    </message>
    <message>
        <source>It replaces a %1.</source>
        <translation>Remplace un %1.</translation>
    </message>
    <message>
        <source>It stays in %1.</source>
        <translation>Reste branché sur %1.</translation>
    </message>
    <message>
        <source>At the rear of the panels.</source>
        <translation>À l’arrière des panneaux.</translation>
    </message>
    <message>
        <source>First fit: %1.</source>
        <translation>Insérer d’abord&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Relabel it.</source>
        <translation>À réétiqueter.</translation>
    </message>
    <message>
        <source>This cuts hosts off.</source>
        <translation>Cela coupe des hôtes.</translation>
    </message>
    <message>
        <source>A host&apos;s link is down meanwhile.</source>
        <translation>Le lien d’un hôte est coupé pendant ce temps.</translation>
    </message>
    <message>
        <source>Relabel</source>
        <translation>Réétiqueter</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Mettre de côté</translation>
    </message>
    <message>
        <source>Mount again</source>
        <translation>Remonter</translation>
    </message>
    <message>
        <source>Its links are down meanwhile.</source>
        <translation>Ses liens sont coupés pendant ce temps.</translation>
    </message>
    <message>
        <source>Plug its cables in again before the next step.</source>
        <translation>Rebranchez ses câbles avant l’étape suivante.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 dans %2</translation>
    </message>
    <message>
        <source>There is nothing to do.</source>
        <translation>Il n’y a rien à faire.</translation>
    </message>
    <message numerus="yes">
        <source>Follow the steps in order. %n step(s) cut hosts off and say so; plan an outage for those.</source>
        <translation>
            <numerusform>Suivez les étapes dans l’ordre. %n étape coupe des hôtes et le signale&#xa0;; prévoyez alors une interruption de service.</numerusform>
            <numerusform>Suivez les étapes dans l’ordre. %n étapes coupent des hôtes et le signalent&#xa0;; prévoyez alors une interruption de service.</numerusform>
        </translation>
    </message>
    <message>
        <source>Follow the steps in order, and let each link come up before the next step. Every switch with hosts then stays connected.</source>
        <translation>Suivez les étapes dans l’ordre, et attendez que chaque lien s’active avant de continuer. Tout commutateur portant des hôtes reste ainsi connecté.</translation>
    </message>
    <message>
        <source>Make room</source>
        <translation>Faire de la place</translation>
    </message>
    <message>
        <source>Racks and gear</source>
        <translation>Baies et matériel</translation>
    </message>
    <message>
        <source>Cables, one at a time</source>
        <translation>Câbles, un par un</translation>
    </message>
    <message>
        <source>Gear that is no longer needed</source>
        <translation>Matériel devenu inutile</translation>
    </message>
    <message>
        <source>Other labels that are out of date</source>
        <translation>Autres étiquettes périmées</translation>
    </message>
    <message>
        <source>%1 could not be read: %2</source>
        <translation>Impossible de lire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>Impossible d’écrire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 dépasse la limite de %2 Mo.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it again with the UTF-8 encoding.</source>
        <translation>%1 n’est pas du texte UTF-8. Réenregistrez-le avec l’encodage UTF-8.</translation>
    </message>
    <message>
        <source>it is a file, and this export is a folder.</source>
        <translation>c’est un fichier, alors que cet export est un dossier.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes the list past the limit of %2 names.</source>
        <translation>Avec «&#xa0;%1&#xa0;», la liste dépasse la limite de %2 noms.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, &quot;%2&quot; is not a number or a range like 01-50.</source>
        <translation>Dans «&#xa0;%1&#xa0;», «&#xa0;%2&#xa0;» n’est ni un nombre ni une plage comme 01-50.</translation>
    </message>
    <message>
        <source>In &quot;%1&quot;, the range %2 runs backward. Put the lower number first.</source>
        <translation>Dans «&#xa0;%1&#xa0;», la plage %2 est à l’envers. Mettez le plus petit nombre en premier.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives names of more than %2 characters.</source>
        <translation>«&#xa0;%1&#xa0;» donne des noms de plus de %2 caractères.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a bracket or quote without its partner. Write a list like n[001-050],head.</source>
        <translation>«&#xa0;%1&#xa0;» a un crochet ou un guillemet non apparié. Écrivez une liste comme n[001-050],head.</translation>
    </message>
    <message>
        <source>The list has an empty name. Remove the quotes.</source>
        <translation>La liste contient un nom vide. Retirez les guillemets.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is in the list twice. Remove one of the two.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» figure deux fois dans la liste. Retirez l’un des deux.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas l’une de ces valeurs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length. Write it like 3 m, 250 mm or 10 ft.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une longueur. Écrivez par exemple 3 m, 250 mm ou 10 ft.</translation>
    </message>
    <message>
        <source>%1 ft</source>
        <translation>%1 ft</translation>
    </message>
    <message>
        <source>Canceled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a blocking ratio. Write two numbers above zero, like 2:1 or 33:7, one number, or non-blocking.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un taux de blocage. Écrivez deux nombres supérieurs à zéro, comme 2:1 ou 33:7, un seul nombre, ou non-blocking.</translation>
    </message>
    <message>
        <source>The template &quot;%1&quot; has no field &quot;%2&quot;. Its fields are: %3.</source>
        <translation>Le modèle «&#xa0;%1&#xa0;» n’a pas de champ «&#xa0;%2&#xa0;». Ses champs sont&#xa0;: %3.</translation>
    </message>
    <message>
        <source>In the template &quot;%1&quot;, write the width of a field like {n:02}.</source>
        <translation>Dans le modèle «&#xa0;%1&#xa0;», écrivez la largeur d’un champ sous la forme {n:02}.</translation>
    </message>
    <message>
        <source>The template &quot;%1&quot; has a brace without its partner.</source>
        <translation>Le modèle «&#xa0;%1&#xa0;» a une accolade non appariée.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 et %2 de plus</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number. Write it like 1200 or 17.5.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre. Écrivez par exemple 1200 ou 17.5.</translation>
    </message>
    <message>
        <source>%1 is out of range. Give a number from %2 to %3.</source>
        <translation>%1 est hors limites. Indiquez un nombre de %2 à %3.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing or empty. Add it.</source>
        <translation>La clé «&#xa0;%1&#xa0;» est absente ou vide. Ajoutez-la.</translation>
    </message>
    <message>
        <source>One value belongs here. If it has brackets, braces or a colon, put it in quotes.</source>
        <translation>Une seule valeur est attendue ici. Si elle contient des crochets, des accolades ou un deux-points, mettez-la entre guillemets droits.</translation>
    </message>
    <message>
        <source>Lines like &quot;key: value&quot; belong here. The keys are: %1.</source>
        <translation>Des lignes comme «&#xa0;clé: valeur&#xa0;» sont attendues ici. Les clés sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands alone after a comma. Put a value that has commas in quotes.</source>
        <translation>«&#xa0;%1&#xa0;» est isolé après une virgule. Mettez entre guillemets droits toute valeur qui contient des virgules.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>An alias cannot be part of the value that it names.</source>
        <translation>Un alias ne peut pas faire partie de la valeur qu’il désigne.</translation>
    </message>
    <message>
        <source>The aliases are past the limit: at most %1, which repeat at most %2 MB.</source>
        <translation>Les alias dépassent la limite&#xa0;: %1 au plus, répétant %2 Mo au plus.</translation>
    </message>
    <message>
        <source>Values are nested more than %1 deep.</source>
        <translation>Des valeurs sont imbriquées sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>Only keys with values can be merged with &lt;&lt;.</source>
        <translation>Seules des clés avec leurs valeurs peuvent être fusionnées par &lt;&lt;.</translation>
    </message>
    <message>
        <source>A second document begins here. Keep one in each file.</source>
        <translation>Un second document commence ici. N’en gardez qu’un par fichier.</translation>
    </message>
    <message>
        <source>A key is missing. Put text with braces or brackets in quotes.</source>
        <translation>Il manque une clé. Mettez entre guillemets droits tout texte qui contient des accolades ou des crochets.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; was already given on line %2. Remove one of the two.</source>
        <translation>La clé «&#xa0;%1&#xa0;» figure déjà à la ligne %2. Retirez l’une des deux.</translation>
    </message>
    <message>
        <source>The text is past the limit of %1 MB or a million brackets.</source>
        <translation>Le texte dépasse la limite de %1 Mo ou d’un million de crochets.</translation>
    </message>
    <message>
        <source>There is a stray comma or bracket outside any value.</source>
        <translation>Une virgule ou un crochet se trouve en dehors de toute valeur.</translation>
    </message>
    <message>
        <source>This line is indented with a tab, which YAML forbids. Use spaces.</source>
        <translation>Cette ligne est indentée par une tabulation, ce que YAML interdit. Utilisez des espaces.</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1). Indent with spaces, and put text that has brackets, braces or a colon in quotes.</source>
        <translation>Ce n’est pas du YAML valide (%1). Indentez avec des espaces, et mettez entre guillemets droits tout texte qui contient des crochets, des accolades ou un deux-points.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>The plan has no switches to route. Drag some into a rack first.</source>
        <translation>Le plan n’a pas de commutateurs à câbler. Glissez-en d’abord dans une baie.</translation>
    </message>
    <message>
        <source>Fabric %1 is a %2, and auto-route builds fat trees. Change its brief and design it again.</source>
        <translation>La fabric %1 est de topologie %2, alors que le câblage auto construit des fat trees. Modifiez son descriptif et relancez la conception.</translation>
    </message>
    <message>
        <source>Fabric %1 has no hosts to link. Drag some servers into a rack first.</source>
        <translation>La fabric %1 n’a pas d’hôtes à relier. Glissez d’abord des serveurs dans une baie.</translation>
    </message>
    <message>
        <source>Fabric %1 has no switches. Drag some into a rack first.</source>
        <translation>La fabric %1 n’a pas de commutateurs. Glissez-en d’abord dans une baie.</translation>
    </message>
    <message numerus="yes">
        <source>%n more leaf switch(es)</source>
        <translation>
            <numerusform>%n leaf de plus</numerusform>
            <numerusform>%n leafs de plus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more spine(s)</source>
        <translation>
            <numerusform>%n spine de plus</numerusform>
            <numerusform>%n spines de plus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more core(s)</source>
        <translation>
            <numerusform>%n core de plus</numerusform>
            <numerusform>%n cores de plus</numerusform>
        </translation>
    </message>
    <message>
        <source>To link its hosts at %1, fabric %2 needs %3. Add them, or loosen the ratio.</source>
        <translation>Pour relier ses hôtes à %1, il faut à la fabric %2&#xa0;: %3. Ajoutez-les, ou assouplissez le taux de blocage.</translation>
    </message>
    <message>
        <source>%1 at each end is over the limit of 10 m. Write it like 0.3 m or 300 mm.</source>
        <translation>%1 à chaque extrémité dépasse la limite de 10 m. Écrivez par exemple 0.3 m ou 300 mm.</translation>
    </message>
    <message>
        <source>The brief is empty. Give it hosts and fabrics.</source>
        <translation>Le descriptif est vide. Indiquez-y des hôtes (hosts) et des fabrics.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is given twice. Remove or rename one of the two.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» figure deux fois. Retirez ou renommez l’un des deux.</translation>
    </message>
    <message>
        <source>The list names nothing. Write it like n[001-050],head.</source>
        <translation>La liste ne désigne rien. Écrivez par exemple n[001-050],head.</translation>
    </message>
    <message>
        <source>Rack %1 has %2 units, so unit %3 cannot be occupied.</source>
        <translation>La baie %1 a %2 unités&#xa0;: l’unité %3 ne peut donc pas être occupée.</translation>
    </message>
    <message>
        <source>Racks %1 and %2 have the same row and position. Give each its own.</source>
        <translation>Les baies %1 et %2 ont la même rangée et la même position. Donnez à chacune sa place.</translation>
    </message>
    <message>
        <source>The brief is past the limit of %1 hosts.</source>
        <translation>Le descriptif dépasse la limite de %1 hôtes.</translation>
    </message>
    <message>
        <source>A cable&apos;s id is one word. Take the spaces out of its template.</source>
        <translation>L’ID d’un câble est un seul mot. Retirez les espaces de son modèle.</translation>
    </message>
    <message>
        <source>Rack %1 cannot be at row %2, position %3: %4</source>
        <translation>La baie %1 ne peut pas être en rangée %2, position %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>%1 is a %2 in the plan but a %3 in the brief. Change the brief, or replace the type in the plan first.</source>
        <translation>%1 est de type %2 dans le plan, mais %3 dans le descriptif. Modifiez le descriptif, ou remplacez d’abord le type dans le plan.</translation>
    </message>
    <message>
        <source>Fabric %1 is %2 in the plan, which %3 does not speak. Choose another switch or name.</source>
        <translation>Dans le plan, la fabric %1 est en %2, que %3 ne prend pas en charge. Choisissez un autre commutateur ou un autre nom.</translation>
    </message>
    <message>
        <source>Fabric %1 has no hosts to link. Add some under hosts.</source>
        <translation>La fabric %1 n’a pas d’hôtes à relier. Ajoutez-en sous hosts.</translation>
    </message>
    <message>
        <source>Each fabric needs a name of its own, and &quot;%1&quot; is not one.</source>
        <translation>Chaque fabric doit avoir un nom qui lui est propre, ce qui n’est pas le cas de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no %2 data ports. Take it out of fabric %3, or choose another protocol.</source>
        <translation>%1 n’a pas de ports de données %2. Retirez-le de la fabric %3, ou choisissez un autre protocole.</translation>
    </message>
    <message>
        <source>%1 has cables, so it needs a fabric. List it in one, or delete its cables first.</source>
        <translation>%1 a des câbles&#xa0;: il lui faut une fabric. Inscrivez-le dans l’une d’elles, ou supprimez d’abord ses câbles.</translation>
    </message>
    <message>
        <source>%1 and %2 are linked, so they belong in one fabric.</source>
        <translation>%1 et %2 sont reliés&#xa0;: ils doivent appartenir à la même fabric.</translation>
    </message>
    <message>
        <source>Fabric %1 still has cables. Delete them first, or list its switches in another fabric.</source>
        <translation>La fabric %1 a encore des câbles. Supprimez-les d’abord, ou inscrivez ses commutateurs dans une autre fabric.</translation>
    </message>
    <message>
        <source>%1 is listed in two fabrics. Take it out of one.</source>
        <translation>%1 est inscrit dans deux fabrics. Retirez-le de l’une d’elles.</translation>
    </message>
    <message numerus="yes">
        <source>The places of %n existing device(s) were guessed. Correct them before you order cables.</source>
        <translation>
            <numerusform>La position de %n équipement existant a été devinée. Corrigez-la avant de commander des câbles.</numerusform>
            <numerusform>La position de %n équipements existants a été devinée. Corrigez-la avant de commander des câbles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Units are numbered rack by rack, and the plan has none yet. Add racks first.</source>
        <translation>Les unités sont numérotées baie par baie, et le plan n’en a pas encore. Ajoutez d’abord des baies.</translation>
    </message>
    <message>
        <source>%1 has a cable, and the catalog&apos;s %2 has no such port. Give the type that port, or delete the cable.</source>
        <translation>%1 a un câble, et le type %2 du catalogue n’a pas ce port. Ajoutez ce port au type, ou supprimez le câble.</translation>
    </message>
    <message>
        <source>The catalog&apos;s %1 has another kind, chassis or width than the plan&apos;s. Give it an id of its own, and replace the type.</source>
        <translation>Le type %1 du catalogue diffère de celui du plan par le genre, le châssis ou la largeur. Donnez-lui son propre ID, puis remplacez le type.</translation>
    </message>
    <message>
        <source>%1 does not fit where it is: %2</source>
        <translation>%1 ne tient pas à sa place&#xa0;: %2</translation>
    </message>
    <message>
        <source>Fabric %1: this %2 has no place for %3, which is in the plan. Make it larger, or design it anew.</source>
        <translation>Fabric %1&#xa0;: cette topologie %2 n’a pas de place pour %3, qui figure dans le plan. Agrandissez-la, ou reprenez la conception de zéro.</translation>
    </message>
    <message>
        <source>Fabric %1: this %2 takes %3 switches, but max_switches is %4. Raise it, or choose another topology.</source>
        <translation>Fabric %1&#xa0;: cette topologie %2 demande %3 commutateurs, mais max_switches vaut %4. Augmentez-le, ou choisissez une autre topologie.</translation>
    </message>
    <message>
        <source>These lines could not be read, so links may be left out: %1.</source>
        <translation>Ces lignes sont illisibles&#xa0;; des liens peuvent donc manquer&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) appear only as another&apos;s peer. The file may be cut short.</source>
        <translation>
            <numerusform>%n nœud n’apparaît que comme voisin d’un autre. Le fichier est peut-être tronqué.</numerusform>
            <numerusform>%n nœuds n’apparaissent que comme voisins d’un autre. Le fichier est peut-être tronqué.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 nodes.</source>
        <translation>%1 dépasse la limite de %2 nœuds.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 links.</source>
        <translation>%1 dépasse la limite de %2 liens.</translation>
    </message>
    <message>
        <source>line %1: port %2 of &quot;%3&quot; has another peer in line %4.</source>
        <translation>ligne %1&#xa0;: le port %2 de «&#xa0;%3&#xa0;» a un autre voisin à la ligne %4.</translation>
    </message>
    <message>
        <source>%1 contradicts itself. Save one run of the tool, while no cable is being moved.</source>
        <translation>%1 se contredit. Enregistrez une seule exécution de l’outil, pendant qu’aucun câble n’est déplacé.</translation>
    </message>
    <message>
        <source>It gives backslashes and line ends a meaning of their own.</source>
        <translation>Ce format donne un sens particulier aux barres obliques inverses et aux fins de ligne.</translation>
    </message>
    <message>
        <source>The fabric %1 is not InfiniBand, which is all that ibsim simulates.</source>
        <translation>La fabric %1 n’est pas en InfiniBand, seul protocole que simule ibsim.</translation>
    </message>
    <message>
        <source>%1 cannot hold these names: %2. %3 Rename them first.</source>
        <translation>%1 n’accepte pas ces noms&#xa0;: %2. %3 Changez-les d’abord.</translation>
    </message>
    <message>
        <source>The fabric %1 has no links.</source>
        <translation>La fabric %1 n’a pas de liens.</translation>
    </message>
    <message>
        <source>It takes up to 63 bytes, without # @ = or quotation marks.</source>
        <translation>Ce format accepte jusqu’à 63 octets, sans # @ = ni guillemets.</translation>
    </message>
    <message>
        <source>ibsim 0.10 knows no speed above HDR, and runs such links as SDR.</source>
        <translation>ibsim 0.10 ne connaît aucune vitesse au-delà de HDR, et simule ces liens en SDR.</translation>
    </message>
    <message>
        <source>%1 has more ports than two stages of its chips can have.</source>
        <translation>%1 a plus de ports que n’en permettent deux étages de ses puces.</translation>
    </message>
    <message>
        <source>%1 has no InfiniBand port number.</source>
        <translation>%1 n’a pas de numéro de port InfiniBand.</translation>
    </message>
    <message>
        <source>%1 has more than the 254 ports of an InfiniBand node. Give its type chip_ports in the catalog.</source>
        <translation>%1 dépasse les 254 ports d’un nœud InfiniBand. Renseignez chip_ports pour son type dans le catalogue.</translation>
    </message>
    <message>
        <source>Names of devices and ports have up to 64 characters and differ by more than letter case; others have up to 100.</source>
        <translation>Les noms d’équipement et de port ont jusqu’à 64 caractères et ne diffèrent pas que par la casse&#xa0;; les autres en ont jusqu’à 100.</translation>
    </message>
    <message>
        <source>There are no links to export.</source>
        <translation>Il n’y a aucun lien à exporter.</translation>
    </message>
    <message>
        <source>No host is linked to a switch of the fabric %1.</source>
        <translation>Aucun hôte n’est relié à un commutateur de la fabric %1.</translation>
    </message>
    <message>
        <source>It takes up to 64 unaccented letters, digits, dots, hyphens and underscores.</source>
        <translation>Ce format accepte jusqu’à 64 lettres sans accent, chiffres, points, tirets et tirets bas.</translation>
    </message>
    <message>
        <source>A host that is linked to several switches stands under that of its first port.</source>
        <translation>Un hôte relié à plusieurs commutateurs figure sous celui de son premier port.</translation>
    </message>
    <message>
        <source>No switch is above all others, so %1 was added to let jobs span the fabric.</source>
        <translation>Aucun commutateur ne coiffe tous les autres&#xa0;; %1 a donc été ajouté pour que les jobs puissent couvrir la fabric.</translation>
    </message>
    <message>
        <source>These have no name of their own, so they go by their GUID or address: %1.</source>
        <translation>Ces équipements, sans nom propre, sont désignés par leur GUID ou leur adresse&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These switches&apos; models are not in the catalog, so they have generic types: %1.</source>
        <translation>Ces commutateurs, de modèle absent du catalogue, reçoivent un type générique&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These links run on one lane, which is often a bad cable: %1.</source>
        <translation>Ces liens fonctionnent sur une seule voie, signe fréquent d’un câble défectueux&#xa0;: %1.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>%1 has %2 %3 here, and %4 in the plan.</source>
        <translation>Pour %1, %2 vaut %3 ici, et %4 dans le plan.</translation>
    </message>
    <message>
        <source>Added: racks %1, devices %2, links %3.</source>
        <translation>Ajouts&#xa0;: baies %1, équipements %2, liens %3.</translation>
    </message>
    <message>
        <source>In the plan already, and not added again: %1. Changed: %2.</source>
        <translation>Déjà dans le plan, et non rajoutés&#xa0;: %1. Modifiés&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The file names no rack, device or cable.</source>
        <translation>Le fichier ne cite ni baie, ni équipement, ni câble.</translation>
    </message>
    <message>
        <source>These types are not in the catalog, so they have only the listed ports, and no weight or power: %1.</source>
        <translation>Ces types, absents du catalogue, n’ont que les ports listés, sans poids ni puissance&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 ports.</source>
        <translation>%1 dépasse la limite de %2 ports.</translation>
    </message>
    <message>
        <source>The catalog has no adapter &quot;%1&quot;.</source>
        <translation>Le catalogue n’a pas d’adaptateur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no slots for so many adapters.</source>
        <translation>%1 n’a pas assez de slots pour autant d’adaptateurs.</translation>
    </message>
    <message>
        <source>The file names more than the limit of %1 fabrics.</source>
        <translation>Le fichier dépasse la limite de %1 fabrics.</translation>
    </message>
    <message>
        <source>These cables were on ports that the file links otherwise, and are removed: %1.</source>
        <translation>Ces câbles occupaient des ports que le fichier relie autrement, et sont supprimés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 (%2) has no port %3.</source>
        <translation>%1 (%2) n’a pas de port %3.</translation>
    </message>
    <message>
        <source>%1 cannot be linked to itself. Choose another port.</source>
        <translation>%1 ne peut pas être relié à lui-même. Choisissez un autre port.</translation>
    </message>
    <message>
        <source>%1 is not a patch panel.</source>
        <translation>%1 n’est pas un panneau de brassage.</translation>
    </message>
    <message>
        <source>%1 is linked to %2 in %3.</source>
        <translation>%1 est relié à %2 (%3).</translation>
    </message>
    <message>
        <source>%1 is linked to %2 in the plan.</source>
        <translation>%1 est relié à %2 dans le plan.</translation>
    </message>
    <message>
        <source>These have a rack but no unit from 1 up, so they are left unplaced: %1.</source>
        <translation>Ces équipements ont une baie, mais pas d’unité à partir de 1, et restent non placés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The list&apos;s units were counted from the bottom, though these racks are numbered from the top: %1.</source>
        <translation>Les unités de la liste ont été comptées depuis le bas, bien que ces baies soient numérotées depuis le haut&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These do not fit where the list has them, so they are left unplaced: %1.</source>
        <translation>Ces équipements ne tiennent pas là où la liste les met, et restent non placés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These stay where the plan has them, though the list has them elsewhere: %1.</source>
        <translation>Ces équipements restent à leur place dans le plan, bien que la liste les mette ailleurs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is not a chassis that can hold %2.</source>
        <translation>%1 n’est pas un châssis pouvant recevoir %2.</translation>
    </message>
    <message>
        <source>%1 has no free bay %2.</source>
        <translation>%1 n’a pas d’emplacement %2 libre.</translation>
    </message>
    <message>
        <source>These hosts&apos; ports are not listed by their faceplate names, so they were taken in order. Check one by eye: %1.</source>
        <translation>Les ports de ces hôtes ne sont pas listés sous leur nom en façade, et ont été pris dans l’ordre. Contrôlez-en un de visu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is in %2 too.</source>
        <translation>%1 figure aussi ailleurs (%2).</translation>
    </message>
    <message>
        <source>The plan would have more than the limit of %1 racks.</source>
        <translation>Le plan dépasserait la limite de %1 baies.</translation>
    </message>
    <message>
        <source>The gear in %1 would no longer fit.</source>
        <translation>Le matériel de %1 n’y tiendrait plus.</translation>
    </message>
    <message>
        <source>The file does not say where these racks stand: %1. Move them to their places, or import a rack list, before you trust a length.</source>
        <translation>Le fichier n’indique pas où se trouvent ces baies&#xa0;: %1. Mettez-les à leur place, ou importez une liste de baies, avant de vous fier aux longueurs.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of range for %2.</source>
        <translation>«&#xa0;%1&#xa0;» est hors limites pour %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither true nor false, as %2 must be.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni true ni false, comme l’exige %2.</translation>
    </message>
    <message>
        <source>The cable id %1 belongs to the cable at %2 already.</source>
        <translation>L’ID de câble %1 appartient déjà au câble branché sur %2.</translation>
    </message>
    <message>
        <source>Several columns are headed &quot;%1&quot;. Give the column&apos;s letter instead, such as %2.</source>
        <translation>Plusieurs colonnes ont pour en-tête «&#xa0;%1&#xa0;». Indiquez plutôt la lettre de la colonne, comme %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; maps nothing. Write it like a_device=Source.</source>
        <translation>«&#xa0;%1&#xa0;» n’associe rien. Écrivez par exemple a_device=Source.</translation>
    </message>
    <message>
        <source>There is no column &quot;%1&quot;. The headers are: %2.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» n’existe pas. Les en-têtes sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Row %1 is empty, so it cannot be the header.</source>
        <translation>La ligne %1 est vide, et ne peut donc pas servir d’en-tête.</translation>
    </message>
    <message>
        <source>The port %1 has no device.</source>
        <translation>Le port %1 n’a pas d’équipement.</translation>
    </message>
    <message>
        <source>%1 has no port.</source>
        <translation>%1 n’a pas de port.</translation>
    </message>
    <message>
        <source>The port &quot;%1&quot; of %2 looks like a date. A spreadsheet makes one of 1/7 unless the column is formatted as text.</source>
        <translation>Le port «&#xa0;%1&#xa0;» de %2 ressemble à une date. Un tableur convertit 1/7 en date si la colonne n’est pas au format texte.</translation>
    </message>
    <message>
        <source>No column was found for: %1. Map the columns.</source>
        <translation>Aucune colonne n’a été trouvée pour&#xa0;: %1. Associez les colonnes.</translation>
    </message>
    <message>
        <source>The list has more than the limit of %1 rows.</source>
        <translation>La liste dépasse la limite de %1 lignes.</translation>
    </message>
    <message>
        <source>These sheets were not read: %1.</source>
        <translation>Ces feuilles n’ont pas été lues&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: %2 is at %3 here. It stays at %4, as first listed.</source>
        <translation>%1&#xa0;: %2 est ici en %3. Il reste en %4, comme indiqué en premier.</translation>
    </message>
    <message>
        <source>The file names more than the limit of %1 devices.</source>
        <translation>Le fichier dépasse la limite de %1 équipements.</translation>
    </message>
    <message>
        <source>A list belongs under %1.</source>
        <translation>Une liste est attendue sous %1.</translation>
    </message>
    <message>
        <source>This is no NetBox device type: it lacks a manufacturer or a model.</source>
        <translation>Ce n’est pas un type d’équipement NetBox&#xa0;: il manque le fabricant ou le modèle.</translation>
    </message>
    <message>
        <source>%1 holds no NetBox device type.</source>
        <translation>%1 ne contient aucun type d’équipement NetBox.</translation>
    </message>
    <message>
        <source>Your catalog has %1 already, and keeps it as it is.</source>
        <translation>Votre catalogue contient déjà %1, et le garde tel quel.</translation>
    </message>
    <message>
        <source>Port %1 of the patch panel %2 needs one cable at its front and one at its rear.</source>
        <translation>Le port %1 du panneau de brassage %2 doit avoir un câble à l’avant et un à l’arrière.</translation>
    </message>
    <message>
        <source>Hosts of type %1 are read as most of them are cabled: %2. Check one by eye.</source>
        <translation>Les hôtes de type %1 sont interprétés d’après le câblage de la plupart d’entre eux&#xa0;: %2. Contrôlez-en un de visu.</translation>
    </message>
    <message>
        <source>Unplug the cable between %1 and %2, or add it to the plan.</source>
        <translation>Débranchez le câble entre %1 et %2, ou ajoutez-le au plan.</translation>
    </message>
    <message>
        <source>Reseat %1 at %2 and at %3, and replace it if it stays at %4 (%5 Gb/s).</source>
        <translation>Réenfichez %1 sur %2 et sur %3, et remplacez-le s’il reste en %4 (%5 Gb/s).</translation>
    </message>
    <message>
        <source>%1 was not found. Check its power, and then its cables.</source>
        <translation>%1 est introuvable. Vérifiez son alimentation, puis ses câbles.</translation>
    </message>
    <message>
        <source>Plug %1 into %2 and %3.</source>
        <translation>Branchez %1 sur %2 et %3.</translation>
    </message>
    <message>
        <source>Check the way from %1 to %2: %3, the trunk, and %4.</source>
        <translation>Vérifiez le trajet de %1 à %2&#xa0;: %3, la rocade, puis %4.</translation>
    </message>
    <message>
        <source>Check that %1 is on.</source>
        <translation>Vérifiez que %1 est allumé.</translation>
    </message>
    <message>
        <source>Swap the legs of %1 at %2 and %3.</source>
        <translation>Permutez les brins de %1 sur %2 et %3.</translation>
    </message>
    <message>
        <source>Swap %1 and %2 at %3, ports %4 and %5.</source>
        <translation>Permutez %1 et %2 sur %3, ports %4 et %5.</translation>
    </message>
    <message>
        <source>Swap %1 and %2 between %3 and %4.</source>
        <translation>Permutez %1 et %2 entre %3 et %4.</translation>
    </message>
    <message>
        <source>%1 leads to %2, which is not in the plan. Move it to %3, or correct that device&apos;s name.</source>
        <translation>%1 mène à %2, qui n’est pas dans le plan. Déplacez-le vers %3, ou corrigez le nom de cet équipement.</translation>
    </message>
    <message>
        <source>Move %1 at %2 from port %3 to port %4.</source>
        <translation>Sur %2, déplacez %1 du port %3 au port %4.</translation>
    </message>
    <message>
        <source>Move %1 from %2 to %3.</source>
        <translation>Déplacez %1 de %2 vers %3.</translation>
    </message>
    <message>
        <source>%1 (%2 U%3)</source>
        <translation>%1 (%2 U%3)</translation>
    </message>
    <message>
        <source>%1 port %2</source>
        <translation>%1 port %2</translation>
    </message>
    <message>
        <source>No device in the file is in the plan. Check that it shows this fabric, and that some hosts or switches have their planned names.</source>
        <translation>Aucun équipement du fichier n’est dans le plan. Vérifiez qu’il décrit bien cette fabric, et que des hôtes ou des commutateurs portent leur nom prévu.</translation>
    </message>
    <message>
        <source>Recognized by their neighbors: %1.</source>
        <translation>Reconnus par leurs voisins&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These hosts gave no name and were taken to be on their planned ports, so a swap among them would not show: %1.</source>
        <translation>Ces hôtes n’ont pas donné de nom et sont supposés être sur leurs ports prévus&#xa0;; une permutation entre eux passerait inaperçue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Speeds above HDR were not checked, since the simulator does not have them.</source>
        <translation>Les vitesses au-delà de HDR n’ont pas été contrôlées, car le simulateur ne les connaît pas.</translation>
    </message>
    <message>
        <source>Miswired</source>
        <translation>Mal câblé</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Manquant</translation>
    </message>
    <message>
        <source>Unexpected</source>
        <translation>Inattendu</translation>
    </message>
    <message>
        <source>Degraded</source>
        <translation>Dégradé</translation>
    </message>
    <message>
        <source>The plan has no pod %1. Name racks or devices instead.</source>
        <translation>Le plan n’a pas de pod %1. Indiquez plutôt des baies ou des équipements.</translation>
    </message>
    <message>
        <source>The plan has no device or rack &quot;%1&quot;.</source>
        <translation>Le plan n’a ni équipement ni baie «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no gear. Name other racks or devices.</source>
        <translation>«&#xa0;%1&#xa0;» ne contient aucun matériel. Indiquez d’autres baies ou équipements.</translation>
    </message>
    <message>
        <source>%1 matched, %2 miswired, %3 missing, %4 unexpected, %5 degraded</source>
        <translation>conformes %1, mal câblés %2, manquants %3, inattendus %4, dégradés %5</translation>
    </message>
    <message>
        <source>%1, %2 not checked</source>
        <translation>%1, non contrôlés %2</translation>
    </message>
    <message>
        <source>Not even an empty %1 has the units, power and weight for one %2, which draws %3 kW. Choose another rack, or raise rack_power_kw.</source>
        <translation>Même vide, une baie %1 n’a pas les unités, la puissance et la charge pour un %2, qui consomme %3 kW. Choisissez une autre baie, ou augmentez rack_power_kw.</translation>
    </message>
    <message>
        <source>Hosts %1: per_rack is %2, but a %3 has the units, power and weight for only %4 of %5. Lower per_rack, or choose another rack or rack_power_kw.</source>
        <translation>Hôtes %1&#xa0;: per_rack vaut %2, mais une baie %3 n’a les unités, la puissance et la charge que pour %4 × %5. Réduisez per_rack, ou changez de baie ou de rack_power_kw.</translation>
    </message>
    <message>
        <source>Hosts %1: their racks have the units, power and weight for only %2 of %3, which is %4 too few. Give them more racks, free some units, or raise per_rack or the power limit.</source>
        <translation>Hôtes %1&#xa0;: leurs baies n’ont les unités, la puissance et la charge que pour %2 × %3&#xa0;; il en reste %4 à placer. Donnez-leur plus de baies, libérez des unités, ou augmentez per_rack ou la limite de puissance.</translation>
    </message>
    <message>
        <source>Cabling</source>
        <translation>Câblage</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Parcours</translation>
    </message>
    <message>
        <source>Stock lengths</source>
        <translation>Longueurs standard</translation>
    </message>
    <message>
        <source>Cables and transceivers</source>
        <translation>Câbles et modules optiques</translation>
    </message>
    <message>
        <source>Parts without a price</source>
        <translation>Références sans prix</translation>
    </message>
    <message>
        <source>Copper cables</source>
        <translation>Câbles cuivre</translation>
    </message>
    <message>
        <source>Optical cables</source>
        <translation>Câbles optiques</translation>
    </message>
    <message>
        <source>The room has no rack &quot;%1&quot;. Add it to the room&apos;s racks.</source>
        <translation>La salle n’a pas de baie «&#xa0;%1&#xa0;». Ajoutez-la aux baies de la salle.</translation>
    </message>
    <message>
        <source>%1 (%2 U, %3 kW)</source>
        <translation>%1 (%2 U, %3 kW)</translation>
    </message>
    <message>
        <source>The room&apos;s racks have no units, power or weight left for %1. Free some, or add a rack to the room.</source>
        <translation>Les baies de la salle n’ont plus assez d’unités, de puissance ou de charge pour %1. Libérez-en, ou ajoutez une baie à la salle.</translation>
    </message>
    <message>
        <source>Not even an empty %1 has the units, power and weight for %2. Choose a taller rack, or raise rack_power_kw.</source>
        <translation>Même vide, une baie %1 n’a pas les unités, la puissance et la charge pour %2. Choisissez une baie plus haute, ou augmentez rack_power_kw.</translation>
    </message>
    <message>
        <source>Add at most %1 at once. Design a larger cluster from a brief.</source>
        <translation>Ajoutez-en au plus %1 à la fois. Pour un cluster plus grand, partez d’un descriptif.</translation>
    </message>
    <message>
        <source>Rack %1 has no units, power or weight to spare for %2. Choose another rack.</source>
        <translation>La baie %1 n’a plus assez d’unités, de puissance ou de charge pour %2. Choisissez une autre baie.</translation>
    </message>
    <message numerus="yes">
        <source>Rack %1 has the units, power and weight for only %n of %2. Add fewer.</source>
        <translation>
            <numerusform>La baie %1 n’a les unités, la puissance et la charge que pour %n exemplaire de %2. Ajoutez-en moins.</numerusform>
            <numerusform>La baie %1 n’a les unités, la puissance et la charge que pour %n exemplaires de %2. Ajoutez-en moins.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is too tall, too heavy or draws too much power even for an empty rack. Use another rack type, or raise the power limit.</source>
        <translation>%1 est trop haut, trop lourd ou consomme trop, même pour une baie vide. Changez de type de baie, ou relevez la limite de puissance.</translation>
    </message>
    <message>
        <source>A device needs a name.</source>
        <translation>Un équipement doit avoir un nom.</translation>
    </message>
    <message>
        <source>Another device is named %1 already. Choose a different name.</source>
        <translation>Un autre équipement s’appelle déjà %1. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 would stick out of rack %2. Choose another unit.</source>
        <translation>%1 dépasserait de la baie %2. Choisissez une autre unité.</translation>
    </message>
    <message>
        <source>U%1 of rack %2 is occupied. Choose another unit.</source>
        <translation>L’unité U%1 de la baie %2 est occupée. Choisissez-en une autre.</translation>
    </message>
    <message>
        <source>%1 is in the way in rack %2. Choose another unit.</source>
        <translation>%1 gêne dans la baie %2. Choisissez une autre unité.</translation>
    </message>
    <message>
        <source>%1 is an adapter. Fit it in a host instead of a rack.</source>
        <translation>%1 est un adaptateur. Installez-le dans un hôte, et non dans une baie.</translation>
    </message>
    <message>
        <source>%1 is not an adapter.</source>
        <translation>%1 n’est pas un adaptateur.</translation>
    </message>
    <message>
        <source>%1 has no free slot for another adapter. Use fewer links, or a host type with more slots.</source>
        <translation>%1 n’a pas de slot libre pour un autre adaptateur. Utilisez moins de liens, ou un type d’hôte doté de plus de slots.</translation>
    </message>
    <message numerus="yes">
        <source>%n rack(s)</source>
        <translation>
            <numerusform>%n baie</numerusform>
            <numerusform>%n baies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n device(s)</source>
        <translation>
            <numerusform>%n équipement</numerusform>
            <numerusform>%n équipements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable(s)</source>
        <translation>
            <numerusform>%n câble</numerusform>
            <numerusform>%n câbles</numerusform>
        </translation>
    </message>
    <message>
        <source>This moves or removes what is installed or existing: %1.</source>
        <translation>Cela déplace ou retire des éléments installés ou existants&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 has no such port.</source>
        <translation>%1 n’a pas ce port.</translation>
    </message>
    <message>
        <source>%1 is a patch panel. Link the two devices; the link then takes a free trunk between their racks.</source>
        <translation>%1 est un panneau de brassage. Reliez les deux équipements&#xa0;; le lien empruntera une rocade libre entre leurs baies.</translation>
    </message>
    <message>
        <source>%1 is linked to %2 already. Unplug it or choose a free port.</source>
        <translation>%1 est déjà relié à %2. Débranchez-le ou choisissez un port libre.</translation>
    </message>
    <message>
        <source>%1 is not an end of this link.</source>
        <translation>%1 n’est pas une extrémité de ce lien.</translation>
    </message>
    <message>
        <source>The run of %1 must be longer than zero.</source>
        <translation>Le parcours de %1 doit être supérieur à zéro.</translation>
    </message>
    <message>
        <source>%1 does not fit the cages of %2. Choose another part.</source>
        <translation>%1 ne convient pas aux cages de %2. Choisissez une autre référence.</translation>
    </message>
    <message>
        <source>The plan has no fabric yet. Auto-route it or link some ports first.</source>
        <translation>Le plan n’a pas encore de fabric. Lancez d’abord le câblage auto, ou reliez des ports.</translation>
    </message>
    <message>
        <source>The plan has no fabric &quot;%1&quot;. Its fabrics are: %2.</source>
        <translation>Le plan n’a pas de fabric «&#xa0;%1&#xa0;». Ses fabrics sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Existing</source>
        <translation>Existant</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Prévu</translation>
    </message>
    <message>
        <source>Ordered</source>
        <translation>Commandé</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installé</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hôte</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>Spine</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Commutateur</translation>
    </message>
    <message>
        <source>Chassis</source>
        <translation>Châssis</translation>
    </message>
    <message>
        <source>Patch panel</source>
        <translation>Panneau de brassage</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
    <message>
        <source>Passive copper</source>
        <translation>Cuivre passif</translation>
    </message>
    <message>
        <source>Active copper</source>
        <translation>Cuivre actif</translation>
    </message>
    <message>
        <source>Active optical</source>
        <translation>Optique actif</translation>
    </message>
    <message>
        <source>Fiber</source>
        <translation>Fibre</translation>
    </message>
    <message>
        <source>Twisted pair</source>
        <translation>Paire torsadée</translation>
    </message>
    <message>
        <source>The template &quot;%1&quot; gives the name %2 twice. Add {n} to it.</source>
        <translation>Le modèle «&#xa0;%1&#xa0;» donne deux fois le nom %2. Ajoutez-y {n}.</translation>
    </message>
    <message>
        <source>The list gives %1 names for %2 items. Change its range.</source>
        <translation>La liste donne %1 noms pour %2 éléments. Modifiez sa plage.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Un nom ne peut pas être vide.</translation>
    </message>
    <message>
        <source>The name %1 is taken. Change the pattern or the first number.</source>
        <translation>Le nom %1 est déjà pris. Changez le motif ou le premier numéro.</translation>
    </message>
    <message>
        <source>The pattern gives the name %1 twice. Add {n} to it.</source>
        <translation>Le motif donne deux fois le nom %1. Ajoutez-y {n}.</translation>
    </message>
    <message numerus="yes">
        <source>There are only %n free port(s) from %1 on. Link fewer, or start earlier.</source>
        <translation>
            <numerusform>Il n’y a que %n port libre à partir de %1. Reliez-en moins, ou commencez plus tôt.</numerusform>
            <numerusform>Il n’y a que %n ports libres à partir de %1. Reliez-en moins, ou commencez plus tôt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no free port that mates with %2. Unplug one, or choose another device.</source>
        <translation>%1 n’a aucun port libre compatible avec %2. Libérez-en un, ou choisissez un autre équipement.</translation>
    </message>
    <message>
        <source>%1 and %2 have no free ports that mate. Unplug one, or choose another device.</source>
        <translation>%1 et %2 n’ont pas de ports libres compatibles. Libérez-en un, ou choisissez un autre équipement.</translation>
    </message>
    <message>
        <source>A rack needs a name.</source>
        <translation>Une baie doit avoir un nom.</translation>
    </message>
    <message>
        <source>Another rack is named %1 already. Choose a different name.</source>
        <translation>Une autre baie s’appelle déjà %1. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>The obstacle &quot;%1&quot; is in the way. Choose another spot.</source>
        <translation>L’obstacle «&#xa0;%1&#xa0;» gêne. Choisissez une autre place.</translation>
    </message>
    <message>
        <source>A tray needs two different ends.</source>
        <translation>Un chemin de câbles doit avoir deux extrémités distinctes.</translation>
    </message>
    <message>
        <source>%1 has a size, position or number that is out of range.</source>
        <translation>%1 a une taille, une position ou un nombre hors limites.</translation>
    </message>
    <message>
        <source>%1 refers to something that is not in the plan.</source>
        <translation>%1 renvoie à un élément absent du plan.</translation>
    </message>
    <message>
        <source>%1 needs the type &quot;%2&quot;, which is not in the plan.</source>
        <translation>%1 exige le type «&#xa0;%2&#xa0;», absent du plan.</translation>
    </message>
    <message>
        <source>A rack, device, fabric or cable has no name.</source>
        <translation>Une baie, un équipement, une fabric ou un câble n’a pas de nom.</translation>
    </message>
    <message>
        <source>The name %1 is given twice.</source>
        <translation>Le nom %1 figure deux fois.</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>Le plan</translation>
    </message>
    <message>
        <source>A tray</source>
        <translation>Un chemin de câbles</translation>
    </message>
    <message>
        <source>%1 is not in a bay of its own in %2.</source>
        <translation>%1 n’a pas son propre emplacement dans %2.</translation>
    </message>
    <message>
        <source>The port %1 is used twice.</source>
        <translation>Le port %1 est utilisé deux fois.</translation>
    </message>
    <message>
        <source>Link %1</source>
        <translation>Le lien %1</translation>
    </message>
    <message>
        <source>The cable %1 is plugged into nothing.</source>
        <translation>Le câble %1 n’est branché sur rien.</translation>
    </message>
    <message>
        <source>%1, front-to-rear airflow</source>
        <translation>%1, flux d’air d’avant en arrière</translation>
    </message>
    <message>
        <source>%1, rear-to-front airflow</source>
        <translation>%1, flux d’air d’arrière en avant</translation>
    </message>
    <message>
        <source>%1, air enters at the ports</source>
        <translation>%1, entrée d’air côté ports</translation>
    </message>
    <message>
        <source>%1, air leaves at the ports</source>
        <translation>%1, sortie d’air côté ports</translation>
    </message>
    <message>
        <source>No part number.</source>
        <translation>Pas de référence fabricant.</translation>
    </message>
    <message>
        <source>No part number; it may ship with the device.</source>
        <translation>Pas de référence fabricant&#xa0;; peut être livré avec l’équipement.</translation>
    </message>
    <message>
        <source>No part is chosen, so it cannot be ordered yet.</source>
        <translation>Aucune référence n’est choisie&#xa0;: la commande est impossible pour l’instant.</translation>
    </message>
    <message>
        <source>The catalog does not know this part.</source>
        <translation>Cette référence est absente du catalogue.</translation>
    </message>
    <message>
        <source>Rail kit for %1</source>
        <translation>Kit de rails pour %1</translation>
    </message>
    <message>
        <source>Power cord</source>
        <translation>Cordon secteur</translation>
    </message>
    <message>
        <source>Power cord for a %1 inlet</source>
        <translation>Cordon secteur pour prise %1</translation>
    </message>
    <message>
        <source>A line of the bill needs a part number or a short name.</source>
        <translation>Une ligne de la nomenclature doit avoir une référence ou un nom court.</translation>
    </message>
    <message>
        <source>The quantity of %1 must be from 0 to %2.</source>
        <translation>La quantité de %1 doit être comprise entre 0 et %2.</translation>
    </message>
    <message>
        <source>unpriced</source>
        <translation>sans prix</translation>
    </message>
    <message>
        <source>Manufacturer</source>
        <translation>Fabricant</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>Rechanges</translation>
    </message>
    <message>
        <source>To order</source>
        <translation>À commander</translation>
    </message>
    <message>
        <source>Unit price (%1)</source>
        <translation>Prix unitaire (%1)</translation>
    </message>
    <message>
        <source>Amount (%1)</source>
        <translation>Montant (%1)</translation>
    </message>
    <message>
        <source>Ordering code</source>
        <translation>Code de commande</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Total of the priced lines</source>
        <translation>Total des lignes chiffrées</translation>
    </message>
    <message>
        <source>Unpriced lines left out</source>
        <translation>Lignes sans prix exclues</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>%1 · Revision: %2</source>
        <translation>%1 · Révision&#xa0;: %2</translation>
    </message>
    <message>
        <source>Divided by</source>
        <translation>Ventilation</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Paramètre</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Spare cables and transceivers (%)</source>
        <translation>Câbles et modules optiques de rechange (%)</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Devise</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Révision</translation>
    </message>
    <message numerus="yes">
        <source>The planned cables come in %n length(s): %1.</source>
        <translation>
            <numerusform>Les câbles prévus se répartissent en %n longueur&#xa0;: %1.</numerusform>
            <numerusform>Les câbles prévus se répartissent en %n longueurs&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a limit there are %1. The limit adds %2 of cable and changes the bill by %3.</source>
        <translation>Sans limite, il y en a %1. La limite ajoute %2 de câble et fait varier le total de %3.</translation>
    </message>
    <message>
        <source>That rests on illustrative prices.</source>
        <translation>Ce calcul repose sur des prix indicatifs.</translation>
    </message>
    <message>
        <source>Unpriced lines are left out of it.</source>
        <translation>Les lignes sans prix en sont exclues.</translation>
    </message>
    <message>
        <source>No fewer lengths were found that all of these kinds of cable are sold in.</source>
        <translation>Aucun jeu de longueurs plus restreint n’a été trouvé dans lequel tous ces types de câble soient vendus.</translation>
    </message>
    <message>
        <source>Sheet of 30 labels</source>
        <translation>Planche de 30 étiquettes</translation>
    </message>
    <message>
        <source>No label stock is chosen for these.</source>
        <translation>Aucun support d’étiquettes n’est choisi pour celles-ci.</translation>
    </message>
    <message>
        <source>%1, counted in labels</source>
        <translation>%1, compté en étiquettes</translation>
    </message>
    <message>
        <source>%1, counted in sheets</source>
        <translation>%1, compté en planches</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Illustrative price.</source>
        <translation>Prix indicatif.</translation>
    </message>
    <message>
        <source>%1 is listed at both %2 and %3. Keep one price.</source>
        <translation>%1 figure à la fois à %2 et à %3. Ne gardez qu’un prix.</translation>
    </message>
    <message>
        <source>This price is in %1 and others are in %2. Convert them to one.</source>
        <translation>Ce prix est en %1 et d’autres sont en %2. Convertissez-les dans une même devise.</translation>
    </message>
    <message>
        <source>A price must be from 0 to %1.</source>
        <translation>Un prix doit être compris entre 0 et %1.</translation>
    </message>
    <message>
        <source>%1 has no price list. It needs columns headed &quot;Part&quot; and &quot;Price&quot;.</source>
        <translation>%1 ne contient pas de liste de prix. Il faut des colonnes intitulées «&#xa0;Part&#xa0;» et «&#xa0;Price&#xa0;», ou «&#xa0;Référence&#xa0;» et «&#xa0;Prix&#xa0;».</translation>
    </message>
    <message>
        <source>%1 prices no part that the plan or the catalog knows. Use the bill&apos;s part numbers.</source>
        <translation>%1 ne chiffre aucune référence connue du plan ou du catalogue. Utilisez les références de la nomenclature.</translation>
    </message>
    <message numerus="yes">
        <source>Read the prices of %n part(s) from the column &quot;%1&quot;.</source>
        <translation>
            <numerusform>Prix de %n référence lu dans la colonne «&#xa0;%1&#xa0;».</numerusform>
            <numerusform>Prix de %n références lus dans la colonne «&#xa0;%1&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is in %2, but the plan has other prices in %3. Convert the list, or change the plan&apos;s currency first.</source>
        <translation>%1 est en %2, mais le plan a d’autres prix en %3. Convertissez la liste, ou changez d’abord la devise du plan.</translation>
    </message>
    <message>
        <source>The currency is now %1.</source>
        <translation>La devise est désormais %1.</translation>
    </message>
    <message>
        <source>The list has no price for these, so they stay as they were: %1.</source>
        <translation>La liste ne donne pas de prix pour ces références, qui restent inchangées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>On no fabric</source>
        <translation>Hors fabric</translation>
    </message>
    <message>
        <source>In no rack</source>
        <translation>Hors baie</translation>
    </message>
    <message>
        <source>Adapters</source>
        <translation>Adaptateurs</translation>
    </message>
    <message>
        <source>Patch panels</source>
        <translation>Panneaux de brassage</translation>
    </message>
    <message>
        <source>Transceivers</source>
        <translation>Modules optiques</translation>
    </message>
    <message>
        <source>Unconfirmed: %1.</source>
        <translation>Non confirmé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Unpriced.</source>
        <translation>Sans prix.</translation>
    </message>
    <message numerus="yes">
        <source>%1, without %n unpriced line(s)</source>
        <translation>
            <numerusform>%1, hors %n ligne sans prix</numerusform>
            <numerusform>%1, hors %n lignes sans prix</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is an address inside a subnet. The subnet itself is %2.</source>
        <translation>%1 est une adresse au sein d’un sous-réseau. Le sous-réseau lui-même est %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is too small for %n address(es). Give a /%2 or a larger subnet.</source>
        <translation>
            <numerusform>%1 est trop petit pour %n adresse. Indiquez un /%2 ou un sous-réseau plus grand.</numerusform>
            <numerusform>%1 est trop petit pour %n adresses. Indiquez un /%2 ou un sous-réseau plus grand.</numerusform>
        </translation>
    </message>
    <message>
        <source>The subnets %1 and %2 overlap. Give each network its own.</source>
        <translation>Les sous-réseaux %1 et %2 se chevauchent. Donnez à chaque réseau le sien.</translation>
    </message>
    <message>
        <source>%1 × %2 Gb/s</source>
        <translation>%1 × %2 Gb/s</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>From rack</source>
        <translation>De la baie</translation>
    </message>
    <message>
        <source>To racks</source>
        <translation>Vers les baies</translation>
    </message>
    <message>
        <source>Bundles</source>
        <translation>Faisceaux</translation>
    </message>
    <message>
        <source>Mount the leaves, the other switches and the panels now, before the hosts crowd them in.</source>
        <translation>Montez dès maintenant les leafs, les autres commutateurs et les panneaux, avant que les hôtes n’en gênent l’accès.</translation>
    </message>
    <message>
        <source>Set, ground and label these racks as the floor plan shows: %1.</source>
        <translation>Posez, mettez à la terre et étiquetez ces baies selon le plan de salle&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Racks and switches</source>
        <translation>Baies et commutateurs</translation>
    </message>
    <message>
        <source>Each switch is in its unit, has its label, and draws air from the cold aisle.</source>
        <translation>Chaque commutateur est dans son unité, porte son étiquette et aspire l’air de l’allée froide.</translation>
    </message>
    <message>
        <source>Fit the adapters, then mount and label the hosts from the bottom of each rack, and lay their power cords.</source>
        <translation>Installez les adaptateurs, puis montez et étiquetez les hôtes en partant du bas de chaque baie, et posez leurs cordons secteur.</translation>
    </message>
    <message>
        <source>Each rack matches its elevation, and its pick list is ticked off.</source>
        <translation>Chaque baie est conforme à son élévation, et sa liste de préparation est pointée.</translation>
    </message>
    <message>
        <source>Out-of-band Ethernet</source>
        <translation>Ethernet hors bande</translation>
    </message>
    <message>
        <source>This pack has no management cables. Connect every host and managed switch to the site&apos;s own management network.</source>
        <translation>Ce dossier ne contient pas de câbles d’administration. Raccordez chaque hôte et chaque commutateur administrable au réseau d’administration du site.</translation>
    </message>
    <message>
        <source>Cable the management network before any other.</source>
        <translation>Câblez le réseau d’administration avant tous les autres.</translation>
    </message>
    <message>
        <source>Give each device its address from the address plan.</source>
        <translation>Donnez à chaque équipement son adresse selon le plan d’adressage.</translation>
    </message>
    <message>
        <source>Every host and every managed switch answers at its management address, under its own name.</source>
        <translation>Chaque hôte et chaque commutateur administrable répond à son adresse d’administration, sous son propre nom.</translation>
    </message>
    <message>
        <source>Every host can be powered on, booted and logged in to this way. Never bring a cluster up over IPoIB.</source>
        <translation>Ce réseau permet d’allumer chaque hôte, de le démarrer et de s’y connecter. Ne mettez jamais un cluster en service par IPoIB.</translation>
    </message>
    <message>
        <source>Fabric %1: pod by pod</source>
        <translation>Fabric %1&#xa0;: pod par pod</translation>
    </message>
    <message>
        <source>A pod is one leaf and its hosts. Keep its uplinks unplugged or disabled, so that a fault stays in the pod.</source>
        <translation>Un pod, c’est un leaf et ses hôtes. Laissez ses liens montants débranchés ou désactivés, pour qu’un défaut reste confiné au pod.</translation>
    </message>
    <message>
        <source>Configure the split ports that the port maps list. A switch does not detect a splitter.</source>
        <translation>Configurez les ports divisés indiqués dans les plans de ports. Un commutateur ne détecte pas un câble épanoui.</translation>
    </message>
    <message>
        <source>Label both ends of each cable, lay it and plug it in, as the pull sheets say.</source>
        <translation>Étiquetez chaque câble aux deux extrémités, posez-le et branchez-le selon les fiches de tirage.</translation>
    </message>
    <message>
        <source>Run a subnet manager on the leaf or on one of its hosts while you test the pod, and stop it afterward.</source>
        <translation>Lancez un gestionnaire de sous-réseau sur le leaf ou l’un de ses hôtes pendant le test du pod, puis arrêtez-le.</translation>
    </message>
    <message>
        <source>iblinkinfo shows each of the pod&apos;s links active at full width and speed, with the planned host on each port.</source>
        <translation>iblinkinfo montre chaque lien du pod actif à pleine largeur et pleine vitesse, avec l’hôte prévu sur chaque port.</translation>
    </message>
    <message>
        <source>Each of the pod&apos;s links is up at full speed, with the planned host on each port.</source>
        <translation>Chaque lien du pod est actif à pleine vitesse, avec l’hôte prévu sur chaque port.</translation>
    </message>
    <message>
        <source>Clear the error counters and run a bandwidth test between the pod&apos;s hosts. No counter rises.</source>
        <translation>Remettez à zéro les compteurs d’erreurs et lancez un test de bande passante entre les hôtes du pod. Aucun compteur n’augmente.</translation>
    </message>
    <message>
        <source>Fabric %1: cores</source>
        <translation>Fabric %1&#xa0;: cores</translation>
    </message>
    <message>
        <source>Fabric %1: links between hosts</source>
        <translation>Fabric %1&#xa0;: liens entre hôtes</translation>
    </message>
    <message>
        <source>Fabric %1: spines</source>
        <translation>Fabric %1&#xa0;: spines</translation>
    </message>
    <message>
        <source>Fabric %1: links between switches</source>
        <translation>Fabric %1&#xa0;: liens entre commutateurs</translation>
    </message>
    <message>
        <source>Pull these bundles. Plug in or enable the links of one switch at a time, once all below it has passed.</source>
        <translation>Tirez ces faisceaux. Branchez ou activez les liens d’un commutateur à la fois, une fois validé tout ce qui est en dessous.</translation>
    </message>
    <message>
        <source>Each link is up at full speed, on the ports that the port maps give.</source>
        <translation>Chaque lien est actif à pleine vitesse, sur les ports indiqués dans les plans de ports.</translation>
    </message>
    <message>
        <source>Clear the error counters and run a bandwidth test across these links. No counter rises.</source>
        <translation>Remettez à zéro les compteurs d’erreurs et lancez un test de bande passante sur ces liens. Aucun compteur n’augmente.</translation>
    </message>
    <message>
        <source>Fabric %1: the whole</source>
        <translation>Fabric %1&#xa0;: l’ensemble</translation>
    </message>
    <message>
        <source>Start the fabric&apos;s subnet manager, and stop all others.</source>
        <translation>Démarrez le gestionnaire de sous-réseau de la fabric, et arrêtez tous les autres.</translation>
    </message>
    <message>
        <source>Start the subnet manager on %1, and stop all others.</source>
        <translation>Démarrez le gestionnaire de sous-réseau sur %1, et arrêtez tous les autres.</translation>
    </message>
    <message>
        <source>Set its routing engine to %1.</source>
        <translation>Réglez son moteur de routage sur %1.</translation>
    </message>
    <message>
        <source>Discover the fabric, and verify the result against this plan in Rackweave.</source>
        <translation>Lancez la découverte de la fabric, et vérifiez le résultat par rapport à ce plan dans Rackweave.</translation>
    </message>
    <message>
        <source>The fabric is complete (hosts: %1, switches: %2, links: %3), and no link is miswired, missing or degraded.</source>
        <translation>La fabric est complète (hôtes&#xa0;: %1, commutateurs&#xa0;: %2, liens&#xa0;: %3), et aucun lien n’est mal câblé, manquant ou dégradé.</translation>
    </message>
    <message>
        <source>An all-to-all test over every host runs without errors.</source>
        <translation>Un test tous vers tous sur l’ensemble des hôtes se déroule sans erreur.</translation>
    </message>
    <message>
        <source>Only now set up IPoIB: every host answers at its address from the address plan.</source>
        <translation>Configurez seulement maintenant IPoIB&#xa0;: chaque hôte répond à son adresse du plan d’adressage.</translation>
    </message>
    <message>
        <source>Trunks</source>
        <translation>Rocades</translation>
    </message>
    <message>
        <source>Pull the trunks, and plug them into the rear of their panels.</source>
        <translation>Tirez les rocades, et branchez-les à l’arrière de leurs panneaux.</translation>
    </message>
    <message>
        <source>Every fiber is clean, has the right polarity, and is within the loss budget.</source>
        <translation>Chaque fibre est propre, a la bonne polarité et respecte le budget optique.</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(néant)</translation>
    </message>
    <message>
        <source>%1 person-hours: %2 days of 8 hours, or %3 weeks of 40.</source>
        <translation>%1 heures-personnes&#xa0;: %2 jours de 8 heures, ou %3 semaines de 40.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tâche</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>× minutes each</source>
        <translation>× minutes</translation>
    </message>
    <message>
        <source>= hours</source>
        <translation>= heures</translation>
    </message>
    <message>
        <source>Set, level and ground a rack</source>
        <translation>Poser, caler et mettre à la terre une baie</translation>
    </message>
    <message>
        <source>Mount a switch or a panel</source>
        <translation>Monter un commutateur ou un panneau</translation>
    </message>
    <message>
        <source>Mount a server or a chassis</source>
        <translation>Monter un serveur ou un châssis</translation>
    </message>
    <message>
        <source>Fit an adapter</source>
        <translation>Installer un adaptateur</translation>
    </message>
    <message>
        <source>Lay a power cord</source>
        <translation>Poser un cordon secteur</translation>
    </message>
    <message>
        <source>Attach a label</source>
        <translation>Poser une étiquette</translation>
    </message>
    <message>
        <source>Clean and insert a transceiver</source>
        <translation>Nettoyer et insérer un module optique</translation>
    </message>
    <message>
        <source>Lay and dress a cable within a rack</source>
        <translation>Poser et ranger un câble dans une baie</translation>
    </message>
    <message>
        <source>Pull and dress a cable between racks</source>
        <translation>Tirer et ranger un câble entre baies</translation>
    </message>
    <message>
        <source>Each meter of a cable between racks</source>
        <translation>Chaque mètre de câble entre baies</translation>
    </message>
    <message>
        <source>Plug in a cable end</source>
        <translation>Brancher une extrémité de câble</translation>
    </message>
    <message>
        <source>Configure a split port</source>
        <translation>Configurer un port divisé</translation>
    </message>
    <message>
        <source>Verify a device over the management network</source>
        <translation>Vérifier un équipement par le réseau d’administration</translation>
    </message>
    <message>
        <source>Verify a link</source>
        <translation>Vérifier un lien</translation>
    </message>
    <message>
        <source>Find and mend a bad link (1 in 50)</source>
        <translation>Trouver et réparer un lien défectueux (1 sur 50)</translation>
    </message>
    <message>
        <source>The cables are %1 mm thick.</source>
        <translation>Les câbles font %1 mm de diamètre.</translation>
    </message>
    <message>
        <source>The cables are %1 to %2 mm thick.</source>
        <translation>Les câbles font de %1 à %2 mm de diamètre.</translation>
    </message>
    <message>
        <source>This stock does not suit them all.</source>
        <translation>Ce support ne convient pas à tous.</translation>
    </message>
    <message>
        <source>Suggested: %1 (%2).</source>
        <translation>Suggestion&#xa0;: %1 (%2).</translation>
    </message>
    <message>
        <source>The label template is empty. Give it at least one line, such as {cable}.</source>
        <translation>Le modèle d’étiquette est vide. Donnez-lui au moins une ligne, comme {cable}.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>With fabric and part</source>
        <translation>Avec fabric et référence</translation>
    </message>
    <message>
        <source>TIA-606 style</source>
        <translation>Style TIA-606</translation>
    </message>
    <message>
        <source>Devices and ports only</source>
        <translation>Équipements et ports seuls</translation>
    </message>
    <message>
        <source>There is no label template &quot;%1&quot;. Name one of %2, or write your own with fields such as {cable}.</source>
        <translation>Le modèle d’étiquette «&#xa0;%1&#xa0;» n’existe pas. Choisissez parmi %2, ou écrivez le vôtre avec des champs comme {cable}.</translation>
    </message>
    <message>
        <source>%1, row %2: a quotation mark opens a cell and none closes it.</source>
        <translation>%1, ligne %2&#xa0;: un guillemet ouvre une cellule, et aucun ne la ferme.</translation>
    </message>
    <message>
        <source>The ending of %1 names no format for a list. Use .csv or .xlsx.</source>
        <translation>L’extension de %1 ne désigne aucun format de liste. Utilisez .csv ou .xlsx.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 rows or %3 cells. Divide it into several files.</source>
        <translation>%1 dépasse la limite de %2 lignes ou de %3 cellules. Scindez-le en plusieurs fichiers.</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>sheet %1, row %2</source>
        <translation>feuille %1, ligne %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read with decimals or with thousands. Write it without a thousands separator, or with two or four decimals.</source>
        <translation>«&#xa0;%1&#xa0;» peut se lire avec des décimales ou des milliers. Écrivez-le sans séparateur de milliers, ou avec deux ou quatre décimales.</translation>
    </message>
    <message>
        <source>The workbook could not be put together in %1. Free some space there.</source>
        <translation>Impossible d’assembler le classeur dans %1. Libérez-y de l’espace.</translation>
    </message>
    <message>
        <source>The list &quot;%1&quot; does not fit a workbook: %2 Export it as CSV instead.</source>
        <translation>La liste «&#xa0;%1&#xa0;» ne tient pas dans un classeur&#xa0;: %2 Exportez-la plutôt en CSV.</translation>
    </message>
    <message>
        <source>%1 is damaged, protected by a password, or no XLSX workbook. Save it again as XLSX or CSV.</source>
        <translation>%1 est endommagé, protégé par un mot de passe, ou n’est pas un classeur XLSX. Réenregistrez-le en XLSX ou en CSV.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than the limit of %2 MB. Save the sheets that you need as CSV.</source>
        <translation>Une fois décompressé, %1 dépasse la limite de %2 Mo. Enregistrez en CSV les feuilles utiles.</translation>
    </message>
    <message>
        <source>SQLite reports: %1.</source>
        <translation>SQLite signale&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; holds an impossible value.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» contient une valeur impossible.</translation>
    </message>
    <message>
        <source>A table lacks a column.</source>
        <translation>Il manque une colonne à une table.</translation>
    </message>
    <message>
        <source>%1 is not a Rackweave plan. Choose a .rackweave file; a brief is designed, and a list is imported.</source>
        <translation>%1 n’est pas un plan Rackweave. Choisissez un fichier .rackweave&#xa0;; un descriptif passe par la conception, et une liste par l’import.</translation>
    </message>
    <message>
        <source>%1 comes from a newer version of Rackweave: it has format %2, and this version reads up to %3. Update Rackweave to open it.</source>
        <translation>%1 provient d’une version plus récente de Rackweave&#xa0;: il est au format %2, et cette version lit jusqu’au format %3. Mettez Rackweave à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>Part of it is missing or overwritten.</source>
        <translation>Une partie est manquante ou écrasée.</translation>
    </message>
    <message>
        <source>The plan is larger than the limit of %1 MB. Remove some revisions or the floor picture.</source>
        <translation>Le plan dépasse la limite de %1 Mo. Supprimez des révisions ou le fond de plan.</translation>
    </message>
    <message>
        <source>%1 is damaged. %2 Open another copy of the plan.</source>
        <translation>Données endommagées dans %1. %2 Ouvrez une autre copie du plan.</translation>
    </message>
    <message>
        <source>The table &quot;%1&quot; has a missing, impossible or stray row.</source>
        <translation>La table «&#xa0;%1&#xa0;» a une ligne manquante, impossible ou en trop.</translation>
    </message>
    <message>
        <source>A device or link refers to something that is not in the plan.</source>
        <translation>Un équipement ou un lien renvoie à un élément absent du plan.</translation>
    </message>
    <message>
        <source>The plan has no revision &quot;%1&quot;, nor any other. Freeze one first.</source>
        <translation>Le plan n’a pas de révision «&#xa0;%1&#xa0;», ni aucune autre. Figez-en d’abord une.</translation>
    </message>
    <message>
        <source>The plan has no revision &quot;%1&quot;. Its revisions are: %2.</source>
        <translation>Le plan n’a pas de révision «&#xa0;%1&#xa0;». Ses révisions sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A revision needs a name, such as &quot;Tender&quot; or &quot;Ordered&quot;.</source>
        <translation>Une révision doit avoir un nom, comme «&#xa0;Appel d’offres&#xa0;» ou «&#xa0;Commandé&#xa0;».</translation>
    </message>
    <message>
        <source>The plan has a revision &quot;%1&quot; already. Choose another name.</source>
        <translation>Le plan a déjà une révision «&#xa0;%1&#xa0;». Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Revision &quot;%1&quot; is damaged. Take it from another copy of the plan.</source>
        <translation>La révision «&#xa0;%1&#xa0;» est endommagée. Reprenez-la dans une autre copie du plan.</translation>
    </message>
    <message>
        <source>revision &quot;%1&quot;</source>
        <translation>la révision «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Brouillon</translation>
    </message>
    <message>
        <source>%1, changed since</source>
        <translation>%1, modifiée depuis</translation>
    </message>
    <message>
        <source>Fabric %1: a dragonfly+ needs at least 2 pods, and a host for each. Change pods.</source>
        <translation>Fabric %1&#xa0;: un dragonfly+ exige au moins 2 pods, et un hôte pour chacun. Modifiez pods.</translation>
    </message>
    <message>
        <source>Fabric %1: %2 pods of %3-port switches cannot hold %4 hosts and link to each other. Leave pods out to have it chosen, or lower links_per_pair.</source>
        <translation>Fabric %1&#xa0;: %2 pods de commutateurs à %3 ports ne peuvent pas à la fois accueillir %4 hôtes et se relier entre eux. Omettez pods pour un choix automatique, ou réduisez links_per_pair.</translation>
    </message>
    <message>
        <source>Fabric %1: with %2 uplinks, %3 reserved ports and a blocking of %4, a leaf of %5 ports has none left for hosts. Loosen the blocking, change uplinks, or choose a larger switch.</source>
        <translation>Fabric %1&#xa0;: avec %2 liens montants, %3 ports réservés et un taux de blocage de %4, un leaf de %5 ports n’en a plus pour les hôtes. Assouplissez le taux, modifiez uplinks, ou choisissez un commutateur plus grand.</translation>
    </message>
    <message>
        <source>Fabric %1: a leaf has too few uplinks to reach each of %2 spines. Ask for fewer spines or more uplinks.</source>
        <translation>Fabric %1&#xa0;: un leaf a trop peu de liens montants pour atteindre chacun des %2 spines. Demandez moins de spines ou plus de liens montants.</translation>
    </message>
    <message>
        <source>Fabric %1: %2 spines of %3 ports cannot take the uplinks of %4 leaves. Ask for more spines, leave their number out, or choose a larger spine_switch.</source>
        <translation>Fabric %1&#xa0;: %2 spines de %3 ports ne peuvent pas recevoir les liens montants de %4 leafs. Demandez plus de spines, omettez leur nombre, ou choisissez un spine_switch plus grand.</translation>
    </message>
    <message>
        <source>Fabric %1 takes %2 switches at %3, but max_switches is %4.</source>
        <translation>La fabric %1 demande %2 commutateurs à %3, mais max_switches vaut %4.</translation>
    </message>
    <message>
        <source>That many switches can link all hosts at %1.</source>
        <translation>Ce nombre de commutateurs permet de relier tous les hôtes à %1.</translation>
    </message>
    <message numerus="yes">
        <source>At %1 they can take %n host link(s).</source>
        <translation>
            <numerusform>À %1, ils peuvent recevoir %n lien d’hôte.</numerusform>
            <numerusform>À %1, ils peuvent recevoir %n liens d’hôte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Raise it, or choose a larger switch.</source>
        <translation>Relevez cette limite, ou choisissez un commutateur plus grand.</translation>
    </message>
    <message>
        <source>Fabric %1: found no flat neighborhood for %2 hosts with links_per_host: %3 on %4-port switches.</source>
        <translation>Fabric %1&#xa0;: aucun voisinage plat trouvé pour %2 hôtes avec links_per_host: %3 sur des commutateurs à %4 ports.</translation>
    </message>
    <message>
        <source>%1 It works with links_per_host: %2 and switches: %3.</source>
        <translation>%1 C’est possible avec links_per_host: %2 et switches: %3.</translation>
    </message>
    <message>
        <source>%1 Use a larger switch or another topology.</source>
        <translation>%1 Utilisez un commutateur plus grand ou une autre topologie.</translation>
    </message>
    <message>
        <source>Fabric %1: a %2 cannot be part of a hybrid. Use a fat-tree, mesh, ring, torus, hypercube, kautz or de-bruijn.</source>
        <translation>Fabric %1&#xa0;: la topologie %2 ne peut pas faire partie d’un hybride. Utilisez fat-tree, mesh, ring, torus, hypercube, kautz ou de-bruijn.</translation>
    </message>
    <message>
        <source>Fabric %1: the %2 of joined_by joins %3 subclusters, but there are %4. Make them agree.</source>
        <translation>Fabric %1&#xa0;: la topologie %2 de joined_by relie %3 sous-clusters, mais il y en a %4. Faites-les concorder.</translation>
    </message>
    <message>
        <source>Fabric %1: the %2 that starts with %3 has too few ports for its %4 hosts and %5 links to other subclusters. Use more switches or subclusters, or fewer links_per_pair.</source>
        <translation>Fabric %1&#xa0;: la topologie %2 qui commence par %3 a trop peu de ports pour ses %4 hôtes et ses %5 liens vers d’autres sous-clusters. Utilisez plus de commutateurs ou de sous-clusters, ou réduisez links_per_pair.</translation>
    </message>
    <message>
        <source>%1 has no data ports. Choose another switch.</source>
        <translation>%1 n’a pas de ports de données. Choisissez un autre commutateur.</translation>
    </message>
    <message>
        <source>No part in the catalog joins %1 to %2 for %3. Choose another spine_switch, or add such a cable to your catalog.</source>
        <translation>Aucune référence du catalogue ne relie %1 à %2 en %3. Choisissez un autre spine_switch, ou ajoutez un tel câble à votre catalogue.</translation>
    </message>
    <message>
        <source>A host_speed of %1 Gb/s is above the %2 Gb/s of the ports of %3. Lower it, or choose a faster switch.</source>
        <translation>Un host_speed de %1 Gb/s dépasse les %2 Gb/s des ports de %3. Réduisez-le, ou choisissez un commutateur plus rapide.</translation>
    </message>
    <message>
        <source>Fabric %1: this %2 has more than %3 switches, which is the limit. Make it smaller.</source>
        <translation>Fabric %1&#xa0;: cette topologie %2 dépasse la limite de %3 commutateurs. Réduisez-la.</translation>
    </message>
    <message>
        <source>Fabric %1: this %2 has more than %3 links, which is the limit. Make it smaller.</source>
        <translation>Fabric %1&#xa0;: cette topologie %2 dépasse la limite de %3 liens. Réduisez-la.</translation>
    </message>
    <message>
        <source>Fabric %1: no %2 of %3-port switches holds %4 hosts. Use a larger switch, fewer links_per_pair, or another topology.</source>
        <translation>Fabric %1&#xa0;: aucune topologie %2 de commutateurs à %3 ports n’accueille %4 hôtes. Prenez un commutateur plus grand, réduisez links_per_pair, ou changez de topologie.</translation>
    </message>
    <message>
        <source>Fabric %1: the degree of a %2 graph must be 2 or more.</source>
        <translation>Fabric %1&#xa0;: le degré d’un graphe %2 doit être d’au moins 2.</translation>
    </message>
    <message>
        <source>Fabric %1: a subcluster gets no host. Use fewer subclusters.</source>
        <translation>Fabric %1&#xa0;: un sous-cluster ne reçoit aucun hôte. Utilisez moins de sous-clusters.</translation>
    </message>
    <message>
        <source>Fabric %1: no subcluster has %2. Add them to one, or add a subcluster without hosts to take the rest.</source>
        <translation>Fabric %1&#xa0;: aucun sous-cluster ne contient %2. Ajoutez-les à l’un d’eux, ou ajoutez un sous-cluster sans hosts, qui prendra le reste.</translation>
    </message>
    <message>
        <source>Fabric %1: every size of a %2 must be 1 or more.</source>
        <translation>Fabric %1&#xa0;: chaque dimension d’une topologie %2 doit être d’au moins 1.</translation>
    </message>
    <message>
        <source>Fabric %1: this %2 of %3 switches does not fit a switch with %4 ports for hosts and %5 for neighbors. Change its size or links_per_pair, or use a larger switch.</source>
        <translation>Fabric %1&#xa0;: cette topologie %2 de %3 commutateurs ne convient pas à un commutateur ayant %4 ports pour les hôtes et %5 pour les voisins. Modifiez sa taille ou links_per_pair, ou prenez un commutateur plus grand.</translation>
    </message>
    <message>
        <source>Fabric %1: in this %2 of %3 switches, a switch needs %4 ports for its hosts and neighbors but has %5. Use more switches, fewer links_per_pair, or a larger switch.</source>
        <translation>Fabric %1&#xa0;: dans cette topologie %2 de %3 commutateurs, un commutateur a besoin de %4 ports pour ses hôtes et ses voisins, mais n’en a que %5. Utilisez plus de commutateurs, réduisez links_per_pair, ou prenez un commutateur plus grand.</translation>
    </message>
    <message>
        <source>Fat tree</source>
        <translation>Fat tree</translation>
    </message>
    <message>
        <source>Hosts on leaves, and every leaf linked evenly to the spines.</source>
        <translation>Les hôtes sur des leafs, et chaque leaf relié uniformément aux spines.</translation>
    </message>
    <message>
        <source>Full mesh</source>
        <translation>Maillage complet</translation>
    </message>
    <message>
        <source>Every switch has hosts and is linked to every other, with no core switch.</source>
        <translation>Chaque commutateur porte des hôtes et est relié à tous les autres, sans core.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anneau</translation>
    </message>
    <message>
        <source>Each switch is linked to two neighbors, folded so that no cable is long.</source>
        <translation>Chaque commutateur est relié à deux voisins, en anneau replié pour éviter les longs câbles.</translation>
    </message>
    <message>
        <source>Torus</source>
        <translation>Tore</translation>
    </message>
    <message>
        <source>A grid whose rows and columns are folded rings.</source>
        <translation>Une grille dont les lignes et les colonnes sont des anneaux repliés.</translation>
    </message>
    <message>
        <source>Hypercube</source>
        <translation>Hypercube</translation>
    </message>
    <message>
        <source>Each switch has one neighbor in each dimension.</source>
        <translation>Chaque commutateur a un voisin dans chaque dimension.</translation>
    </message>
    <message>
        <source>Kautz graph</source>
        <translation>Graphe de Kautz</translation>
    </message>
    <message>
        <source>Many switches within few hops for few ports, at the price of long cables.</source>
        <translation>Beaucoup de commutateurs en peu de sauts et avec peu de ports, au prix de longs câbles.</translation>
    </message>
    <message>
        <source>De Bruijn graph</source>
        <translation>Graphe de De Bruijn</translation>
    </message>
    <message>
        <source>Like a Kautz graph, in sizes that are powers of the degree.</source>
        <translation>Comme un graphe de Kautz, avec pour tailles les puissances du degré.</translation>
    </message>
    <message>
        <source>Flat neighborhood</source>
        <translation>Voisinage plat</translation>
    </message>
    <message>
        <source>Hosts have several links, so that every two hosts share a switch.</source>
        <translation>Les hôtes ont plusieurs liens, si bien que deux hôtes partagent toujours un commutateur.</translation>
    </message>
    <message>
        <source>Dragonfly+</source>
        <translation>Dragonfly+</translation>
    </message>
    <message>
        <source>Pods of leaves and spines, each pod linked directly to every other.</source>
        <translation>Des pods de leafs et de spines, chacun relié directement à tous les autres.</translation>
    </message>
    <message>
        <source>Hybrid</source>
        <translation>Hybride</translation>
    </message>
    <message>
        <source>Subclusters, each with a topology of its own, joined by another.</source>
        <translation>Des sous-clusters, chacun avec sa topologie, reliés par une autre.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Salle</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Click to select, and drag to move.</source>
        <translation>Cliquez pour sélectionner, glissez pour déplacer.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Lien</translation>
    </message>
    <message>
        <source>Drag from a port or a device to another.</source>
        <translation>Glissez d’un port ou d’un équipement vers un autre.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Rangée</translation>
    </message>
    <message>
        <source>Click for one rack, or drag for a row.</source>
        <translation>Cliquez pour une baie, ou glissez pour une rangée.</translation>
    </message>
    <message>
        <source>Tray</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>Drag to draw a tray.</source>
        <translation>Glissez pour tracer un chemin de câbles.</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Obstacle</translation>
    </message>
    <message>
        <source>Floor Picture</source>
        <translation>Fond de plan</translation>
    </message>
    <message>
        <source>&amp;Choose a Picture…</source>
        <translation>&amp;Choisir une image…</translation>
    </message>
    <message>
        <source>&amp;Scale by a Known Length</source>
        <translation>&amp;Mettre à l’échelle d’une longueur connue</translation>
    </message>
    <message>
        <source>Drag along something whose length you know.</source>
        <translation>Glissez le long d’un élément de longueur connue.</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Déplacer</translation>
    </message>
    <message>
        <source>Drag a spot of the picture to where it belongs.</source>
        <translation>Glissez un point de l’image jusqu’à sa vraie place.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Sides of the Racks</source>
        <translation>Faces des baies</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>Deux faces</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Rear</source>
        <translation>Arrière</translation>
    </message>
    <message>
        <source>Color Cables By</source>
        <translation>Colorer les câbles par</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Color Racks By</source>
        <translation>Colorer les baies par</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Units in use</source>
        <translation>Unités utilisées</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom ava&amp;nt</translation>
    </message>
    <message>
        <source>Zoom to &amp;Fit</source>
        <translation>&amp;Ajuster à la fenêtre</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>Zoom to &amp;Selection</source>
        <translation>Zoom sur la &amp;sélection</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vues</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>To&amp;ut sélectionner</translation>
    </message>
    <message numerus="yes">
        <source>Add %n rack(s) to the first row</source>
        <translation>
            <numerusform>Ajouter %n baie à la première rangée</numerusform>
            <numerusform>Ajouter %n baies à la première rangée</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n device(s), starting in %1</source>
        <translation>
            <numerusform>Ajouter %n équipement, à partir de %1</numerusform>
            <numerusform>Ajouter %n équipements, à partir de %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n device(s) wherever there is room</source>
        <translation>
            <numerusform>Ajouter %n équipement là où il y a de la place</numerusform>
            <numerusform>Ajouter %n équipements là où il y a de la place</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n Rack(s)</source>
        <translation>
            <numerusform>Ajouter %n baie</numerusform>
            <numerusform>Ajouter %n baies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n Device(s)</source>
        <translation>
            <numerusform>Ajouter %n équipement</numerusform>
            <numerusform>Ajouter %n équipements</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Du&amp;plicate</source>
        <translation>Du&amp;pliquer</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Re&amp;nommer…</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>&amp;Tourner</translation>
    </message>
    <message>
        <source>P&amp;in or Unpin</source>
        <translation>Épin&amp;gler ou désépingler</translation>
    </message>
    <message>
        <source>Fill Rack with &amp;Servers…</source>
        <translation>Re&amp;mplir la baie de serveurs…</translation>
    </message>
    <message>
        <source>Take &amp;Out of Rack</source>
        <translation>Sortir de la &amp;baie</translation>
    </message>
    <message>
        <source>&amp;Link Ports…</source>
        <translation>Re&amp;lier des ports…</translation>
    </message>
    <message>
        <source>Remove Lin&amp;ks</source>
        <translation>Supprimer les l&amp;iens</translation>
    </message>
    <message>
        <source>Select &amp;Gear, Cables or Ends</source>
        <translation>Sélectionner matériel, câbles ou e&amp;xtrémités</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>Past&amp;e</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>%1 has no free port. Unplug one, or choose another device.</source>
        <translation>%1 n’a pas de port libre. Libérez-en un, ou choisissez un autre équipement.</translation>
    </message>
    <message>
        <source>First port of %1</source>
        <translation>Premier port de %1</translation>
    </message>
    <message numerus="yes">
        <source>Fill %n Rack(s)</source>
        <translation>
            <numerusform>Remplir %n baie</numerusform>
            <numerusform>Remplir %n baies</numerusform>
        </translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>In each rack</source>
        <translation>Par baie</translation>
    </message>
    <message>
        <source>As many as fit</source>
        <translation>Autant que possible</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message numerus="yes">
        <source>Adds %n server(s): %1</source>
        <translation>
            <numerusform>Ajoute %n serveur&#xa0;: %1</numerusform>
            <numerusform>Ajoute %n serveurs&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Use {n:02}, {name}, {row} and {position}, or a list such as R[01-12].</source>
        <translation>Utilisez {n:02}, {name}, {row} et {position}, ou une liste comme R[01-12].</translation>
    </message>
    <message>
        <source>Use {n:03}, {name}, {rack} and {u}, or a list such as n[001-040].</source>
        <translation>Utilisez {n:03}, {name}, {rack} et {u}, ou une liste comme n[001-040].</translation>
    </message>
    <message>
        <source>First number</source>
        <translation>Premier numéro</translation>
    </message>
    <message numerus="yes">
        <source>Rename %n Rack(s)</source>
        <translation>
            <numerusform>Renommer %n baie</numerusform>
            <numerusform>Renommer %n baies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rename %n Device(s)</source>
        <translation>
            <numerusform>Renommer %n équipement</numerusform>
            <numerusform>Renommer %n équipements</numerusform>
        </translation>
    </message>
    <message>
        <source>Link Ports</source>
        <translation>Relier des ports</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n Device(s)</source>
        <translation>
            <numerusform>Dupliquer %n équipement</numerusform>
            <numerusform>Dupliquer %n équipements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n Rack(s)</source>
        <translation>
            <numerusform>Dupliquer %n baie</numerusform>
            <numerusform>Dupliquer %n baies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) of the copy found no free port on the far switch. Auto-route to add them.</source>
        <translation>
            <numerusform>%n lien de la copie n’a pas trouvé de port libre sur le commutateur distant. Lancez le câblage auto pour l’ajouter.</numerusform>
            <numerusform>%n liens de la copie n’ont pas trouvé de port libre sur le commutateur distant. Lancez le câblage auto pour les ajouter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Item(s)</source>
        <translation>
            <numerusform>Supprimer %n élément</numerusform>
            <numerusform>Supprimer %n éléments</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy racks or devices of this plan first.</source>
        <translation>Il n’y a rien à coller. Copiez d’abord des baies ou des équipements de ce plan.</translation>
    </message>
    <message numerus="yes">
        <source>Turn %n Device(s)</source>
        <translation>
            <numerusform>Tourner %n équipement</numerusform>
            <numerusform>Tourner %n équipements</numerusform>
        </translation>
    </message>
    <message>
        <source>Take Out of Rack</source>
        <translation>Sortir de la baie</translation>
    </message>
    <message>
        <source>Remove Links</source>
        <translation>Supprimer les liens</translation>
    </message>
    <message numerus="yes">
        <source>Pin %n Item(s)</source>
        <translation>
            <numerusform>Épingler %n élément</numerusform>
            <numerusform>Épingler %n éléments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unpin %n Item(s)</source>
        <translation>
            <numerusform>Désépingler %n élément</numerusform>
            <numerusform>Désépingler %n éléments</numerusform>
        </translation>
    </message>
    <message>
        <source>Fabric view</source>
        <translation>Vue de la fabric</translation>
    </message>
    <message>
        <source>Hosts and switches appear here, with the links between them.</source>
        <translation>Les hôtes et les commutateurs apparaissent ici, avec leurs liens.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Déplacer %1</translation>
    </message>
    <message numerus="yes">
        <source>Move %n Item(s)</source>
        <translation>
            <numerusform>Déplacer %n élément</numerusform>
            <numerusform>Déplacer %n éléments</numerusform>
        </translation>
    </message>
    <message>
        <source>Ctrl swaps with the rack under the pointer. Shift moves freely. Esc cancels.</source>
        <translation>Ctrl permute avec la baie sous le pointeur. Maj déplace librement. Échap annule.</translation>
    </message>
    <message>
        <source>Shift moves freely. Esc cancels.</source>
        <translation>Maj déplace librement. Échap annule.</translation>
    </message>
    <message>
        <source>Swap %1 and %2</source>
        <translation>Permuter %1 et %2</translation>
    </message>
    <message numerus="yes">
        <source>Turn %n Rack(s)</source>
        <translation>
            <numerusform>Tourner %n baie</numerusform>
            <numerusform>Tourner %n baies</numerusform>
        </translation>
    </message>
    <message>
        <source>The picture must show from %1 to %2 of floor.</source>
        <translation>L’image doit représenter de %1 à %2 de salle.</translation>
    </message>
    <message>
        <source>Let go where this spot of the picture belongs</source>
        <translation>Relâchez à la vraie place de ce point de l’image</translation>
    </message>
    <message>
        <source>Move Floor Picture</source>
        <translation>Déplacer le fond de plan</translation>
    </message>
    <message>
        <source>Real length of that line</source>
        <translation>Longueur réelle de ce trait</translation>
    </message>
    <message>
        <source>Scale Floor Picture</source>
        <translation>Mettre le fond de plan à l’échelle</translation>
    </message>
    <message>
        <source>%1 is not a picture that can be read, or is too large. Save it as PNG or JPEG.</source>
        <translation>%1 n’est pas une image lisible, ou est trop grand. Enregistrez-le en PNG ou en JPEG.</translation>
    </message>
    <message>
        <source>Width of the floor that it shows</source>
        <translation>Largeur de salle représentée</translation>
    </message>
    <message>
        <source>Lay Floor Picture</source>
        <translation>Poser le fond de plan</translation>
    </message>
    <message>
        <source>Remove Floor Picture</source>
        <translation>Supprimer le fond de plan</translation>
    </message>
    <message>
        <source>Click for one rack, or drag for a row. Esc cancels.</source>
        <translation>Cliquez pour une baie, ou glissez pour une rangée. Échap annule.</translation>
    </message>
    <message>
        <source>Once you draw a tray, trays no longer follow the racks.</source>
        <translation>Dès que vous en tracez un, les chemins de câbles ne suivent plus les baies.</translation>
    </message>
    <message>
        <source>Draw Tray</source>
        <translation>Tracer un chemin de câbles</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Poteau</translation>
    </message>
    <message>
        <source>Floor view</source>
        <translation>Vue de la salle</translation>
    </message>
    <message>
        <source>Drag a rack here from the catalog, or draw a row with the Row tool.</source>
        <translation>Glissez ici une baie du catalogue, ou tracez une rangée avec l’outil Rangée.</translation>
    </message>
    <message>
        <source>%1 kg</source>
        <translation>%1 kg</translation>
    </message>
    <message>
        <source>Not in a rack</source>
        <translation>Hors baie</translation>
    </message>
    <message>
        <source>no part reaches</source>
        <translation>aucune référence assez longue</translation>
    </message>
    <message>
        <source>Free. Drag to another port or device to link them.</source>
        <translation>Libre. Glissez vers un autre port ou équipement pour les relier.</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>%n lien</numerusform>
            <numerusform>%n liens</numerusform>
        </translation>
    </message>
    <message>
        <source>Shift splits the switch&apos;s port. Esc cancels.</source>
        <translation>Maj divise le port du commutateur. Échap annule.</translation>
    </message>
    <message>
        <source>Let go on a port or a device</source>
        <translation>Relâchez sur un port ou un équipement</translation>
    </message>
    <message>
        <source>Re-plug Cable</source>
        <translation>Rebrancher le câble</translation>
    </message>
    <message numerus="yes">
        <source>Add %n Link(s)</source>
        <translation>
            <numerusform>Ajouter %n lien</numerusform>
            <numerusform>Ajouter %n liens</numerusform>
        </translation>
    </message>
    <message>
        <source>There are not enough racks that way. Choose another spot.</source>
        <translation>Il n’y a pas assez de baies de ce côté. Choisissez une autre place.</translation>
    </message>
    <message numerus="yes">
        <source>Move %n Device(s)</source>
        <translation>
            <numerusform>Déplacer %n équipement</numerusform>
            <numerusform>Déplacer %n équipements</numerusform>
        </translation>
    </message>
    <message>
        <source>Shift snaps to half units. Esc cancels.</source>
        <translation>Maj aligne sur les demi-unités. Échap annule.</translation>
    </message>
    <message>
        <source>Gear goes into a rack. Let go over one.</source>
        <translation>Le matériel va dans une baie. Relâchez sur l’une d’elles.</translation>
    </message>
    <message numerus="yes">
        <source>%n new rack(s)</source>
        <translation>
            <numerusform>%n nouvelle baie</numerusform>
            <numerusform>%n nouvelles baies</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no free units that way.</source>
        <translation>Il n’y a pas d’unités libres de ce côté.</translation>
    </message>
    <message>
        <source>Rack view</source>
        <translation>Vue des baies</translation>
    </message>
    <message>
        <source>Drag a rack here from the catalog, then switches and servers into it.</source>
        <translation>Glissez ici une baie du catalogue, puis des commutateurs et des serveurs dans celle-ci.</translation>
    </message>
    <message numerus="yes">
        <source>%n cable(s) cannot reach.</source>
        <translation>
            <numerusform>%n câble est trop court.</numerusform>
            <numerusform>%n câbles sont trop courts.</numerusform>
        </translation>
    </message>
    <message>
        <source>Link load on %1: %2</source>
        <translation>Charge des liens de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>En panne</translation>
    </message>
    <message>
        <source>Report and Analysis</source>
        <translation>Rapport et analyse</translation>
    </message>
    <message>
        <source>&amp;Paint Link Load</source>
        <translation>&amp;Colorer selon la charge</translation>
    </message>
    <message>
        <source>&amp;Fabric:</source>
        <translation>&amp;Fabric&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Traffic:</source>
        <translation>&amp;Trafic&#xa0;:</translation>
    </message>
    <message>
        <source>What if these fai&amp;l:</source>
        <translation>En cas de &amp;panne de&#xa0;:</translation>
    </message>
    <message>
        <source>Analyzing…</source>
        <translation>Analyse…</translation>
    </message>
    <message>
        <source>The plan&apos;s brief</source>
        <translation>Le descriptif du plan</translation>
    </message>
    <message>
        <source>Designs</source>
        <translation>Conceptions</translation>
    </message>
    <message>
        <source>Compare Topologies</source>
        <translation>Comparer les topologies</translation>
    </message>
    <message>
        <source>Sa&amp;ve Brief…</source>
        <translation>&amp;Enregistrer le descriptif…</translation>
    </message>
    <message>
        <source>&amp;Adopt This Design</source>
        <translation>&amp;Adopter cette conception</translation>
    </message>
    <message>
        <source>Designing the alternatives…</source>
        <translation>Conception des variantes…</translation>
    </message>
    <message numerus="yes">
        <source>The limits leave out %n design(s).</source>
        <translation>
            <numerusform>Les limites écartent %n conception.</numerusform>
            <numerusform>Les limites écartent %n conceptions.</numerusform>
        </translation>
    </message>
    <message>
        <source>Route it with OpenSM&apos;s %1 engine.</source>
        <translation>Routez-la avec le moteur %1 d’OpenSM.</translation>
    </message>
    <message>
        <source>Save the Brief</source>
        <translation>Enregistrer le descriptif</translation>
    </message>
    <message>
        <source>&amp;Replace the Plan</source>
        <translation>&amp;Remplacer le plan</translation>
    </message>
    <message>
        <source>Adopt a Design</source>
        <translation>Adopter une conception</translation>
    </message>
    <message>
        <source>The plan is now this design: %1.</source>
        <translation>Le plan suit désormais cette conception&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This plan&apos;s fabric %1</source>
        <translation>La fabric %1 de ce plan</translation>
    </message>
    <message>
        <source>A new cluster</source>
        <translation>Un nouveau cluster</translation>
    </message>
    <message>
        <source>&amp;For:</source>
        <translation>&amp;Pour&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Hosts:</source>
        <translation>&amp;Hôtes&#xa0;:</translation>
    </message>
    <message>
        <source>Host t&amp;ype:</source>
        <translation>T&amp;ype d’hôte&#xa0;:</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Can&amp;didate switch types:</source>
        <translation>Commutateurs &amp;candidats&#xa0;:</translation>
    </message>
    <message>
        <source>T&amp;opologies:</source>
        <translation>T&amp;opologies&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Rank by:</source>
        <translation>Classe&amp;r par&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Latency at most:</source>
        <translation>&amp;Latence max.&#xa0;:</translation>
    </message>
    <message>
        <source>µs</source>
        <translation>µs</translation>
    </message>
    <message>
        <source>&amp;Budget:</source>
        <translation>&amp;Budget&#xa0;:</translation>
    </message>
    <message>
        <source>A host &amp;needs:</source>
        <translation>Déb&amp;it par hôte&#xa0;:</translation>
    </message>
    <message>
        <source>Gb/s</source>
        <translation>Gb/s</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Tick at least one switch type.</source>
        <translation>Cochez au moins un type de commutateur.</translation>
    </message>
    <message>
        <source>Choose File…</source>
        <translation>Choisir un fichier…</translation>
    </message>
    <message>
        <source>Traffic pattern</source>
        <translation>Motif de trafic</translation>
    </message>
    <message>
        <source>The sizes of the grid, such as 8x8x4</source>
        <translation>Les dimensions de la grille, comme 8x8x4</translation>
    </message>
    <message>
        <source>The sending leaf</source>
        <translation>Le leaf émetteur</translation>
    </message>
    <message>
        <source>The receiving leaf</source>
        <translation>Le leaf récepteur</translation>
    </message>
    <message>
        <source>A list with the columns from, to and amount, or a square with a row for each sender</source>
        <translation>Une liste aux colonnes from, to et amount, ou un tableau carré avec une ligne par émetteur</translation>
    </message>
    <message>
        <source>Grid: automatic</source>
        <translation>Grille&#xa0;: automatique</translation>
    </message>
    <message>
        <source>From the fullest</source>
        <translation>Du plus rempli</translation>
    </message>
    <message>
        <source>To the slowest to reach</source>
        <translation>Au plus lent à joindre</translation>
    </message>
    <message>
        <source>Open a Traffic Matrix</source>
        <translation>Ouvrir une matrice de trafic</translation>
    </message>
    <message>
        <source>Reading the matrix</source>
        <translation>Lecture de la matrice</translation>
    </message>
    <message>
        <source>Cost against throughput</source>
        <translation>Coût et débit</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Dominée</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Serveurs</translation>
    </message>
    <message>
        <source>Panels and other devices</source>
        <translation>Panneaux et autres équipements</translation>
    </message>
    <message>
        <source>Label stock</source>
        <translation>Supports d’étiquettes</translation>
    </message>
    <message>
        <source>Edit Catalog</source>
        <translation>Modifier le catalogue</translation>
    </message>
    <message>
        <source>The catalog has changes that are not saved.</source>
        <translation>Le catalogue a des modifications non enregistrées.</translation>
    </message>
    <message>
        <source>&amp;Discard Them</source>
        <translation>Les a&amp;bandonner</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Catalog entries</source>
        <translation>Entrées du catalogue</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>Copie de %1</translation>
    </message>
    <message>
        <source>&amp;Revert</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Your own entry, in %1.</source>
        <translation>Entrée personnelle, dans %1.</translation>
    </message>
    <message>
        <source>Built in. If you change it, your version is kept in %1.</source>
        <translation>Entrée intégrée. Si vous la modifiez, votre version est conservée dans %1.</translation>
    </message>
    <message>
        <source>&amp;Only my own entries</source>
        <translation>Seulement &amp;mes entrées</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nouveau</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>D&amp;upliquer</translation>
    </message>
    <message>
        <source>Your catalog is saved.</source>
        <translation>Votre catalogue est enregistré.</translation>
    </message>
    <message>
        <source>This plan keeps its own copies of types, and the catalog now differs in: %1. An update can change its parts and prices.</source>
        <translation>Ce plan garde ses propres copies des types, et le catalogue en diffère désormais pour&#xa0;: %1. Une mise à jour peut changer ses références et ses prix.</translation>
    </message>
    <message>
        <source>&amp;Update the Plan</source>
        <translation>&amp;Mettre à jour le plan</translation>
    </message>
    <message>
        <source>&amp;Keep Its Copies</source>
        <translation>&amp;Garder ses copies</translation>
    </message>
    <message>
        <source>Update Types</source>
        <translation>Mettre à jour les types</translation>
    </message>
    <message>
        <source>Another entry has the id &quot;%1&quot;. Choose a different one.</source>
        <translation>Une autre entrée a l’ID «&#xa0;%1&#xa0;». Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>What a brief calls it.</source>
        <translation>Son nom dans un descriptif.</translation>
    </message>
    <message>
        <source>Part number</source>
        <translation>Réf. fabricant</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Unpriced</source>
        <translation>Sans prix</translation>
    </message>
    <message>
        <source>Unconfirmed</source>
        <translation>Non confirmé</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>The figures that no source confirms. The bill says so.</source>
        <translation>Les valeurs qu’aucune source ne confirme. La nomenclature le signale.</translation>
    </message>
    <message>
        <source>The price is an illustration</source>
        <translation>Le prix est indicatif</translation>
    </message>
    <message>
        <source>Protocols</source>
        <translation>Protocoles</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Indifférent</translation>
    </message>
    <message>
        <source>Fields: {n} is the cage&apos;s number, {i} the part of it from 1, and {i0} from 0.</source>
        <translation>Champs&#xa0;: {n} est le numéro de la cage, {i} sa subdivision à partir de 1, et {i0} à partir de 0.</translation>
    </message>
    <message>
        <source>Not possible</source>
        <translation>Impossible</translation>
    </message>
    <message>
        <source>Add Group of Cages</source>
        <translation>Ajouter un groupe de cages</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Cages</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Cables and transceivers name the forms that they fit.</source>
        <translation>Les câbles et les modules optiques indiquent les formats qu’ils acceptent.</translation>
    </message>
    <message>
        <source>Speed (Gb/s)</source>
        <translation>Vitesse (Gb/s)</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usage</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>Uplink bank</source>
        <translation>Ports montants</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>Administration</translation>
    </message>
    <message>
        <source>By hand only</source>
        <translation>Manuel uniquement</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Face</translation>
    </message>
    <message>
        <source>Ports per cage</source>
        <translation>Ports par cage</translation>
    </message>
    <message>
        <source>Port name</source>
        <translation>Nom de port</translation>
    </message>
    <message>
        <source>Names of halves</source>
        <translation>Noms des moitiés</translation>
    </message>
    <message>
        <source>Names of quarters</source>
        <translation>Noms des quarts</translation>
    </message>
    <message>
        <source>Irregular names</source>
        <translation>Noms irréguliers</translation>
    </message>
    <message>
        <source>One for each cage, where they follow no pattern.</source>
        <translation>Un par cage, s’ils ne suivent aucun motif.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>The part number of this variant. A switch&apos;s front is its port side.</source>
        <translation>La référence de cette variante. L’avant d’un commutateur est le côté des ports.</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>Adaptateur</translation>
    </message>
    <message>
        <source>Height (U)</source>
        <translation>Hauteur (U)</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profondeur</translation>
    </message>
    <message>
        <source>Full, or like 600 mm</source>
        <translation>Totale, ou p. ex. 600 mm</translation>
    </message>
    <message>
        <source>Weight (kg)</source>
        <translation>Poids (kg)</translation>
    </message>
    <message>
        <source>Power (W)</source>
        <translation>Puissance (W)</translation>
    </message>
    <message>
        <source>The most that it draws, with its optics.</source>
        <translation>Sa consommation maximale, optiques comprises.</translation>
    </message>
    <message>
        <source>Half width</source>
        <translation>Demi-largeur</translation>
    </message>
    <message>
        <source>Adapter slots</source>
        <translation>Slots d’adaptateur</translation>
    </message>
    <message>
        <source>Processor cores</source>
        <translation>Cœurs de calcul</translation>
    </message>
    <message>
        <source>In chassis</source>
        <translation>Dans le châssis</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Néant</translation>
    </message>
    <message>
        <source>Bays</source>
        <translation>Emplacements</translation>
    </message>
    <message>
        <source>Columns of bays</source>
        <translation>Colonnes d’emplacements</translation>
    </message>
    <message>
        <source>Latency (ns)</source>
        <translation>Latence (ns)</translation>
    </message>
    <message>
        <source>Managed</source>
        <translation>Administrable</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>Ports</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Power inlets</source>
        <translation>Prises secteur</translation>
    </message>
    <message>
        <source>Inlet type</source>
        <translation>Type de prise</translation>
    </message>
    <message>
        <source>Part, air in at the front</source>
        <translation>Réf., entrée d’air avant</translation>
    </message>
    <message>
        <source>Part, air in at the rear</source>
        <translation>Réf., entrée d’air arrière</translation>
    </message>
    <message>
        <source>Director&apos;s chip ports</source>
        <translation>Ports par puce (directeur)</translation>
    </message>
    <message>
        <source>Cages per line card</source>
        <translation>Cages par carte de ligne</translation>
    </message>
    <message>
        <source>Numbers per split cage</source>
        <translation>Numéros par cage divisée</translation>
    </message>
    <message>
        <source>The port numbers that InfiniBand tools give each cage once any is split.</source>
        <translation>Les numéros de port que les outils InfiniBand attribuent à chaque cage dès que l’une est divisée.</translation>
    </message>
    <message>
        <source>Names in discovery</source>
        <translation>Noms à la découverte</translation>
    </message>
    <message>
        <source>Add Length</source>
        <translation>Ajouter une longueur</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diamètre</translation>
    </message>
    <message>
        <source>Speeds (Gb/s)</source>
        <translation>Vitesses (Gb/s)</translation>
    </message>
    <message>
        <source>Head fits</source>
        <translation>Formats de la tête</translation>
    </message>
    <message>
        <source>Tails fit</source>
        <translation>Formats des brins</translation>
    </message>
    <message>
        <source>Links at the head</source>
        <translation>Liens en tête</translation>
    </message>
    <message>
        <source>Links at each tail</source>
        <translation>Liens par brin</translation>
    </message>
    <message>
        <source>Spread of legs</source>
        <translation>Écart des brins</translation>
    </message>
    <message>
        <source>How far apart a splitter&apos;s tails can be plugged.</source>
        <translation>La distance maximale entre les brins branchés d’un câble épanoui.</translation>
    </message>
    <message>
        <source>Optic</source>
        <translation>Optique</translation>
    </message>
    <message>
        <source>Trunk between patch panels</source>
        <translation>Rocade entre panneaux de brassage</translation>
    </message>
    <message>
        <source>Swaps transmit and receive</source>
        <translation>Croise émission et réception</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Style</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Self-laminating</source>
        <translation>Auto-laminante</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Drapeau</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>En rouleau</translation>
    </message>
    <message>
        <source>Page width</source>
        <translation>Largeur de page</translation>
    </message>
    <message>
        <source>Page height</source>
        <translation>Hauteur de page</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Left margin</source>
        <translation>Marge gauche</translation>
    </message>
    <message>
        <source>Top margin</source>
        <translation>Marge haute</translation>
    </message>
    <message>
        <source>Pitch across</source>
        <translation>Pas horizontal</translation>
    </message>
    <message>
        <source>Pitch down</source>
        <translation>Pas vertical</translation>
    </message>
    <message>
        <source>Label width</source>
        <translation>Largeur d’étiquette</translation>
    </message>
    <message>
        <source>Label height</source>
        <translation>Hauteur d’étiquette</translation>
    </message>
    <message>
        <source>Printable height</source>
        <translation>Hauteur imprimable</translation>
    </message>
    <message>
        <source>Inset</source>
        <translation>Marge interne</translation>
    </message>
    <message>
        <source>Thinnest cable</source>
        <translation>Diamètre mini</translation>
    </message>
    <message>
        <source>Thickest cable</source>
        <translation>Diamètre maxi</translation>
    </message>
    <message>
        <source>Cage forms between commas, such as: %1</source>
        <translation>Formats de cage séparés par des virgules, comme&#xa0;: %1</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Formats</translation>
    </message>
    <message>
        <source>Fiber sockets</source>
        <translation>Prises de fibre</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Outer height</source>
        <translation>Hauteur hors tout</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Load limit (kg)</source>
        <translation>Charge max. (kg)</translation>
    </message>
    <message>
        <source>Other device</source>
        <translation>Autre équipement</translation>
    </message>
    <message>
        <source>Transceiver</source>
        <translation>Module optique</translation>
    </message>
    <message>
        <source>Front and rear of the device</source>
        <translation>Avant et arrière de l’équipement</translation>
    </message>
    <message>
        <source>Replaced or renamed</source>
        <translation>Remplacé ou renommé</translation>
    </message>
    <message>
        <source>Removed, or lost a cable</source>
        <translation>Retiré, ou privé d’un câble</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Changements</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Appliquer</translation>
    </message>
    <message>
        <source>Set Status</source>
        <translation>Définir le statut</translation>
    </message>
    <message>
        <source>Anything but existing</source>
        <translation>Tout sauf existant</translation>
    </message>
    <message>
        <source>Racks, devices and cables</source>
        <translation>Baies, équipements et câbles</translation>
    </message>
    <message>
        <source>Only the selection, with its gear and cables</source>
        <translation>Seulement la sélection, avec son matériel et ses câbles</translation>
    </message>
    <message>
        <source>Optimize Cabling</source>
        <translation>Optimiser le câblage</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>The total length</source>
        <translation>La longueur totale</translation>
    </message>
    <message>
        <source>The price of cables and transceivers</source>
        <translation>Le prix des câbles et modules optiques</translation>
    </message>
    <message>
        <source>Search</source>
        <comment>noun: how long the optimizer searches</comment>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>Approfondie</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>The same seed gives the same plan.</source>
        <translation>La même graine donne le même plan.</translation>
    </message>
    <message>
        <source>Move racks on the floor</source>
        <translation>Déplacer les baies dans la salle</translation>
    </message>
    <message>
        <source>Move gear among racks and units</source>
        <translation>Déplacer le matériel entre baies et unités</translation>
    </message>
    <message>
        <source>Choose among equivalent ports</source>
        <translation>Choisir parmi les ports équivalents</translation>
    </message>
    <message>
        <source>Only what is planned and not pinned may move. You see the result before it is applied.</source>
        <translation>Seul ce qui est prévu et non épinglé peut bouger. Vous verrez le résultat avant de l’appliquer.</translation>
    </message>
    <message>
        <source>&amp;Optimize</source>
        <translation>&amp;Optimiser</translation>
    </message>
    <message>
        <source>Optimizing. Cancel keeps the best so far.</source>
        <translation>Optimisation en cours. Annuler garde le meilleur résultat obtenu.</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Avant et après</translation>
    </message>
    <message>
        <source>Rename by Templates</source>
        <translation>Renommer par modèles</translation>
    </message>
    <message>
        <source>Cable ids</source>
        <translation>ID des câbles</translation>
    </message>
    <message>
        <source>Keep the names (now %1)</source>
        <translation>Garder %1</translation>
    </message>
    <message>
        <source>Number units</source>
        <translation>Numéroter les unités</translation>
    </message>
    <message>
        <source>As they are</source>
        <translation>Sans changement</translation>
    </message>
    <message>
        <source>From the bottom</source>
        <translation>Depuis le bas</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>Depuis le haut</translation>
    </message>
    <message>
        <source>&amp;Preview…</source>
        <translation>&amp;Aperçu…</translation>
    </message>
    <message>
        <source>This changes no name. Type a template, such as {rack}-l{n} for the leaves.</source>
        <translation>Cela ne change aucun nom. Saisissez un modèle, comme {rack}-l{n} pour les leafs.</translation>
    </message>
    <message>
        <source>Replace a Type</source>
        <translation>Remplacer un type</translation>
    </message>
    <message>
        <source>The plan has no switches or hosts yet.</source>
        <translation>Le plan n’a encore ni commutateurs ni hôtes.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Choose a type</source>
        <translation>Choisissez un type</translation>
    </message>
    <message numerus="yes">
        <source>Only in the %n selected device(s)</source>
        <translation>
            <numerusform>Seulement dans %n équipement sélectionné</numerusform>
            <numerusform>Seulement dans les %n équipements sélectionnés</numerusform>
        </translation>
    </message>
    <message>
        <source>Also what is installed or existing</source>
        <translation>Aussi ce qui est installé ou existant</translation>
    </message>
    <message>
        <source>Names, links and cable ids stay. The preview lists the parts that change.</source>
        <translation>Les noms, les liens et les ID de câble sont conservés. L’aperçu liste les références qui changent.</translation>
    </message>
    <message>
        <source>Choose the type to put in.</source>
        <translation>Choisissez le type de remplacement.</translation>
    </message>
    <message>
        <source>Compare Revisions</source>
        <translation>Comparer les révisions</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>&amp;De&#xa0;:</translation>
    </message>
    <message>
        <source>Older F&amp;ile…</source>
        <translation>Fichier &amp;ancien…</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>&amp;Vers&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Newer File…</source>
        <translation>Fichier &amp;récent…</translation>
    </message>
    <message>
        <source>Save &amp;as Plan…</source>
        <translation>&amp;Enregistrer en plan…</translation>
    </message>
    <message>
        <source>&amp;Show on Canvas</source>
        <translation>&amp;Montrer sur le canevas</translation>
    </message>
    <message>
        <source>Change &amp;Order…</source>
        <translation>&amp;Ordre de modification…</translation>
    </message>
    <message>
        <source>&amp;Work Sheet…</source>
        <translation>&amp;Fiche de travaux…</translation>
    </message>
    <message>
        <source>Compare with a Plan</source>
        <translation>Comparer à un plan</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Comparaison</translation>
    </message>
    <message>
        <source>The plan has no revision yet. Freeze one from the Site menu, or choose a file to compare with.</source>
        <translation>Le plan n’a pas encore de révision. Figez-en une depuis le menu Site, ou choisissez un fichier auquel le comparer.</translation>
    </message>
    <message>
        <source>Save Revision as Plan</source>
        <translation>Enregistrer la révision en plan</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 écrit.</translation>
    </message>
    <message>
        <source>Remove Revision</source>
        <translation>Supprimer la révision</translation>
    </message>
    <message>
        <source>Changes since %1</source>
        <translation>Changements depuis %1</translation>
    </message>
    <message>
        <source>Change Order</source>
        <translation>Ordre de modification</translation>
    </message>
    <message>
        <source>Work Sheet</source>
        <translation>Fiche de travaux</translation>
    </message>
    <message>
        <source>Freeze Revision</source>
        <translation>Figer une révision</translation>
    </message>
    <message>
        <source>Tender</source>
        <translation>Appel d’offres</translation>
    </message>
    <message>
        <source>As built</source>
        <translation>Tel que construit</translation>
    </message>
    <message>
        <source>Name of the revision</source>
        <translation>Nom de la révision</translation>
    </message>
    <message>
        <source>&amp;Freeze</source>
        <translation>&amp;Figer</translation>
    </message>
    <message>
        <source>Printed pages now name the revision &quot;%1&quot;.</source>
        <translation>Les pages imprimées mentionnent désormais la révision «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Lay a Trunk</source>
        <translation>Poser une rocade</translation>
    </message>
    <message>
        <source>A trunk runs between two patch panels. Drag panels from the catalog into the racks first.</source>
        <translation>Une rocade relie deux panneaux de brassage. Glissez d’abord des panneaux du catalogue dans les baies.</translation>
    </message>
    <message>
        <source>From panel</source>
        <translation>Du panneau</translation>
    </message>
    <message>
        <source>To panel</source>
        <translation>Au panneau</translation>
    </message>
    <message>
        <source>Trunk</source>
        <translation>Rocade</translation>
    </message>
    <message>
        <source>Lead planned fiber between these racks over its free ports</source>
        <translation>Faire passer par ses ports libres les fibres prévues entre ces baies</translation>
    </message>
    <message>
        <source>&amp;Lay</source>
        <translation>&amp;Poser</translation>
    </message>
    <message numerus="yes">
        <source>Trunk %1 is %2 long and carries %n link(s).</source>
        <translation>
            <numerusform>La rocade %1 mesure %2 et porte %n lien.</numerusform>
            <numerusform>La rocade %1 mesure %2 et porte %n liens.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n selected</source>
        <translation>
            <numerusform>%n sélectionné</numerusform>
            <numerusform>Les %n sélectionnés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n selected, on leaves of their own</source>
        <translation>
            <numerusform>%n sélectionné, sur des leafs dédiés</numerusform>
            <numerusform>Les %n sélectionnés, sur des leafs dédiés</numerusform>
        </translation>
    </message>
    <message>
        <source>Hosts on leaves of their own have their own ratio and speed, under the same spines.</source>
        <translation>Les hôtes sur des leafs dédiés ont leur propre taux et leur propre vitesse, sous les mêmes spines.</translation>
    </message>
    <message>
        <source>Links per host</source>
        <translation>Liens par hôte</translation>
    </message>
    <message>
        <source>One that fits</source>
        <translation>Un modèle adapté</translation>
    </message>
    <message>
        <source>Leaves: %1. Spines and cores: %2. Links added: %3, moved: %4, removed: %5.</source>
        <translation>Leafs&#xa0;: %1. Spines et cores&#xa0;: %2. Liens ajoutés&#xa0;: %3, déplacés&#xa0;: %4, supprimés&#xa0;: %5.</translation>
    </message>
    <message>
        <source>Auto-Route</source>
        <translation>Câblage auto</translation>
    </message>
    <message>
        <source>&amp;Route</source>
        <translation>&amp;Câbler</translation>
    </message>
    <message>
        <source>&amp;Add What Is Missing</source>
        <translation>&amp;Ajouter ce qui manque</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>The plan has no switches to route. Drag some into a rack, or design a cluster.</source>
        <translation>Le plan n’a pas de commutateurs à câbler. Glissez-en dans une baie, ou concevez un cluster.</translation>
    </message>
    <message>
        <source>&amp;Hosts and Fabrics</source>
        <translation>&amp;Hôtes et fabrics</translation>
    </message>
    <message>
        <source>Roo&amp;m</source>
        <translation>&amp;Salle</translation>
    </message>
    <message>
        <source>&amp;Names and Spares</source>
        <translation>&amp;Noms et rechanges</translation>
    </message>
    <message>
        <source>The brief as YAML</source>
        <translation>Le descriptif en YAML</translation>
    </message>
    <message>
        <source>&amp;YAML</source>
        <translation>&amp;YAML</translation>
    </message>
    <message>
        <source>Chosen to fit</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Chosen to fit, or like 4x4x4</source>
        <translation>Auto, ou p. ex. 4x4x4</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensions</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Degré</translation>
    </message>
    <message>
        <source>Links per pair</source>
        <translation>Liens par paire</translation>
    </message>
    <message>
        <source>Hosts per leaf</source>
        <translation>Hôtes par leaf</translation>
    </message>
    <message>
        <source>An upper limit.</source>
        <translation>C’est un maximum.</translation>
    </message>
    <message>
        <source>Host ports</source>
        <translation>Ports d’hôte</translation>
    </message>
    <message>
        <source>Which of a host&apos;s built-in ports to use, by name and between commas.</source>
        <translation>Les ports intégrés de l’hôte à utiliser, par leur nom et séparés par des virgules.</translation>
    </message>
    <message>
        <source>As the fabric</source>
        <translation>Comme la fabric</translation>
    </message>
    <message>
        <source>Uplinks per leaf</source>
        <translation>Liens montants/leaf</translation>
    </message>
    <message>
        <source>All the others</source>
        <translation>Tous les autres</translation>
    </message>
    <message>
        <source>Full mesh, two links per pair</source>
        <translation>Maillage complet, deux liens par paire</translation>
    </message>
    <message>
        <source>Subclusters</source>
        <translation>Sous-clusters</translation>
    </message>
    <message>
        <source>Add Subcluster</source>
        <translation>Ajouter un sous-cluster</translation>
    </message>
    <message>
        <source>Joined by</source>
        <translation>Reliés par</translation>
    </message>
    <message>
        <source>Spine switch</source>
        <translation>Commutateur spine</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Le même</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>What the ratio allows</source>
        <translation>Selon le taux</translation>
    </message>
    <message>
        <source>The first that fit</source>
        <translation>Les premiers adaptés</translation>
    </message>
    <message>
        <source>Add Hosts</source>
        <translation>Ajouter des hôtes</translation>
    </message>
    <message>
        <source>A host list as Slurm writes it, like node[001-050],head.</source>
        <translation>Une liste d’hôtes à la manière de Slurm, comme node[001-050],head.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Per rack</source>
        <translation>Par baie</translation>
    </message>
    <message>
        <source>What fits</source>
        <translation>Ce qui tient</translation>
    </message>
    <message>
        <source>In racks</source>
        <translation>Dans les baies</translation>
    </message>
    <message>
        <source>Add Fabric</source>
        <translation>Ajouter une fabric</translation>
    </message>
    <message>
        <source>Cluster name</source>
        <translation>Nom du cluster</translation>
    </message>
    <message>
        <source>Fabrics</source>
        <translation>Fabrics</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>As the room</source>
        <translation>Comme la salle</translation>
    </message>
    <message>
        <source>Occupied units</source>
        <translation>Unités occupées</translation>
    </message>
    <message>
        <source>None, or like 1-10,42</source>
        <translation>Aucune, ou p. ex. 1-10,42</translation>
    </message>
    <message>
        <source>Rack type</source>
        <translation>Type de baie</translation>
    </message>
    <message>
        <source>Racks per row</source>
        <translation>Baies par rangée</translation>
    </message>
    <message>
        <source>A square room</source>
        <translation>Une salle carrée</translation>
    </message>
    <message>
        <source>Power per rack (kW)</source>
        <translation>Puissance/baie (kW)</translation>
    </message>
    <message>
        <source>Fields: {n}, {fabric} and {rack}. {n:02} pads the number with zeros.</source>
        <translation>Champs&#xa0;: {n}, {fabric} et {rack}. {n:02} complète le numéro par des zéros.</translation>
    </message>
    <message>
        <source>Templates for new names</source>
        <translation>Modèles des nouveaux noms</translation>
    </message>
    <message>
        <source>Spare cables and transceivers</source>
        <translation>Câbles et modules optiques de rechange</translation>
    </message>
    <message>
        <source>Spares (%)</source>
        <translation>Rechanges (%)</translation>
    </message>
    <message>
        <source>Blocking ratio</source>
        <translation>Taux de blocage</translation>
    </message>
    <message>
        <source>A ceiling on a leaf&apos;s host bandwidth over its uplink bandwidth, like 2:1, 33:7 or 4.7.</source>
        <translation>Le plafond du rapport entre la bande passante des hôtes d’un leaf et celle de ses liens montants, comme 2:1, 33:7 ou 4.7.</translation>
    </message>
    <message>
        <source>Host speed (Gb/s)</source>
        <translation>Vitesse hôte (Gb/s)</translation>
    </message>
    <message>
        <source>A speed below that of the switch&apos;s ports means splitters.</source>
        <translation>Une vitesse inférieure à celle des ports du commutateur implique des câbles épanouis.</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>Rails</translation>
    </message>
    <message>
        <source>The first link of every host goes to a leaf of the first rail, and so on.</source>
        <translation>Le premier lien de chaque hôte va à un leaf du premier rail, et ainsi de suite.</translation>
    </message>
    <message>
        <source>Spare ports become uplinks</source>
        <translation>Ports libres en liens montants</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>A management fabric joins the management ports of hosts and of managed switches.</source>
        <translation>Une fabric d’administration relie les ports d’administration des hôtes et des commutateurs administrables.</translation>
    </message>
    <message>
        <source>Reserved ports</source>
        <translation>Ports réservés</translation>
    </message>
    <message>
        <source>Left free on each switch that has hosts.</source>
        <translation>Laissés libres sur chaque commutateur portant des hôtes.</translation>
    </message>
    <message>
        <source>Subnet manager</source>
        <translation>Gest. de sous-réseau</translation>
    </message>
    <message>
        <source>A managed switch</source>
        <translation>Commutateur administrable</translation>
    </message>
    <message>
        <source>The hosts or switches that run it, on InfiniBand.</source>
        <translation>Les hôtes ou commutateurs qui exécutent le gestionnaire de sous-réseau, en InfiniBand.</translation>
    </message>
    <message>
        <source>Optical cables only</source>
        <translation>Câbles optiques seuls</translation>
    </message>
    <message>
        <source>Fiber through patch panels</source>
        <translation>Fibre via panneaux de brassage</translation>
    </message>
    <message>
        <source>Fiber between racks runs as a cord, a trunk between two panels, and a cord.</source>
        <translation>Entre baies, la fibre passe par un cordon, une rocade entre deux panneaux, puis un cordon.</translation>
    </message>
    <message>
        <source>Trays</source>
        <translation>Chemins de câbles</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>En hauteur</translation>
    </message>
    <message>
        <source>Under the floor</source>
        <translation>Sous le plancher</translation>
    </message>
    <message>
        <source>Racks between cross trays</source>
        <translation>Baies entre traversées</translation>
    </message>
    <message>
        <source>Slack at each end</source>
        <translation>Mou par extrémité</translation>
    </message>
    <message>
        <source>Number units from the top</source>
        <translation>Numéroter les unités depuis le haut</translation>
    </message>
    <message>
        <source>Room for hosts</source>
        <translation>Capacité en hôtes</translation>
    </message>
    <message>
        <source>Host links</source>
        <translation>Liens d’hôte</translation>
    </message>
    <message>
        <source>Links between switches</source>
        <translation>Liens entre commutateurs</translation>
    </message>
    <message>
        <source>Worst ratio</source>
        <translation>Pire taux</translation>
    </message>
    <message>
        <source>Resulting counts</source>
        <translation>Quantités obtenues</translation>
    </message>
    <message>
        <source>The plan has this gear already. Add hosts or a fabric to grow it.</source>
        <translation>Le plan contient déjà ce matériel. Ajoutez des hôtes ou une fabric pour l’agrandir.</translation>
    </message>
    <message>
        <source>Design a Cluster</source>
        <translation>Concevoir un cluster</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>E&amp;xemples</translation>
    </message>
    <message>
        <source>&amp;Open Brief…</source>
        <translation>&amp;Ouvrir un descriptif…</translation>
    </message>
    <message>
        <source>Open a Brief</source>
        <translation>Ouvrir un descriptif</translation>
    </message>
    <message>
        <source>&amp;Save Brief…</source>
        <translation>&amp;Enregistrer le descriptif…</translation>
    </message>
    <message>
        <source>&amp;Grow the Plan</source>
        <translation>&amp;Agrandir le plan</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <comment>verb, on a button</comment>
        <translation>&amp;Concevoir</translation>
    </message>
    <message>
        <source>Keeps the gear, cables and ids that are there, and adds what is missing.</source>
        <translation>Garde le matériel, les câbles et les ID en place, et ajoute ce qui manque.</translation>
    </message>
    <message>
        <source>Designs afresh. Prices, cabling rules and revisions stay.</source>
        <translation>Reprend la conception de zéro. Les prix, les règles de câblage et les révisions sont conservés.</translation>
    </message>
    <message>
        <source>The brief has changes that are neither designed nor saved.</source>
        <translation>Le descriptif a des modifications ni appliquées ni enregistrées.</translation>
    </message>
    <message>
        <source>The plan can only be replaced. %1</source>
        <translation>Le plan ne peut qu’être remplacé. %1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>A new design drops %n existing, ordered or installed item(s): racks, devices and cables.</source>
        <translation>
            <numerusform>Une nouvelle conception supprime %n élément existant, commandé ou installé&#xa0;: baies, équipements et câbles.</numerusform>
            <numerusform>Une nouvelle conception supprime %n éléments existants, commandés ou installés&#xa0;: baies, équipements et câbles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Agrandissement</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocole</translation>
    </message>
    <message>
        <source>None, or like switch[01-06]</source>
        <translation>Aucun, ou p. ex. switch[01-06]</translation>
    </message>
    <message>
        <source>A fabric is one network: its switches, and the rules by which Auto-Route links them. A new one starts with the selected switches.</source>
        <translation>Une fabric est un réseau&#xa0;: ses commutateurs, et les règles selon lesquelles le câblage auto les relie. Une nouvelle fabric part des commutateurs sélectionnés.</translation>
    </message>
    <message>
        <source>Edit Fabrics</source>
        <translation>Modifier les fabrics</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2. Give its unit, like 300 mm.</source>
        <translation>%1 dépasse la limite de %2. Précisez l’unité, comme dans 300 mm.</translation>
    </message>
    <message>
        <source>Room and cable runs</source>
        <translation>Salle et parcours des câbles</translation>
    </message>
    <message>
        <source>Slack between racks (%)</source>
        <translation>Mou entre baies (%)</translation>
    </message>
    <message>
        <source>Trays follow the racks</source>
        <translation>Les chemins suivent les baies</translation>
    </message>
    <message>
        <source>Turning this on replaces trays that were drawn by hand.</source>
        <translation>Activer cette option remplace les chemins de câbles tracés à la main.</translation>
    </message>
    <message>
        <source>From rack to tray</source>
        <translation>De la baie au chemin</translation>
    </message>
    <message>
        <source>From the roof of the tallest rack up to the tray, or from the floor down to it.</source>
        <translation>Du toit de la plus haute baie, ou du plancher, jusqu’au chemin de câbles.</translation>
    </message>
    <message>
        <source>Preferred stock lengths</source>
        <translation>Longueurs préférées</translation>
    </message>
    <message>
        <source>Any, or like 1, 3, 10</source>
        <translation>Toutes, ou p. ex. 1, 3, 10</translation>
    </message>
    <message>
        <source>Loss budget (dB)</source>
        <translation>Budget optique (dB)</translation>
    </message>
    <message>
        <source>Loss per panel (dB)</source>
        <translation>Perte par panneau (dB)</translation>
    </message>
    <message>
        <source>Room and Cabling Rules</source>
        <translation>Salle et règles de câblage</translation>
    </message>
    <message>
        <source>Planned cables are measured again. Names that were given already stay.</source>
        <translation>Les câbles prévus sont remesurés. Les noms déjà attribués sont conservés.</translation>
    </message>
    <message>
        <source>Change Room and Cabling Rules</source>
        <translation>Modifier la salle et les règles de câblage</translation>
    </message>
    <message>
        <source>Conflicts and remarks</source>
        <translation>Conflits et remarques</translation>
    </message>
    <message>
        <source>As the file and the plan suggest</source>
        <translation>D’après le fichier et le plan</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>&amp;Fabric of new links:</source>
        <translation>&amp;Fabric des nouveaux liens&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Protocol:</source>
        <translation>&amp;Protocole&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>%n conflict(s):</source>
        <translation>
            <numerusform>%n conflit&#xa0;:</numerusform>
            <numerusform>%n conflits&#xa0;:</numerusform>
        </translation>
    </message>
    <message>
        <source>Remarks:</source>
        <translation>Remarques&#xa0;:</translation>
    </message>
    <message>
        <source>There are no conflicts.</source>
        <translation>Il n’y a aucun conflit.</translation>
    </message>
    <message>
        <source>The plan changes only when you press Import.</source>
        <translation>Le plan ne change que si vous cliquez sur Importer.</translation>
    </message>
    <message>
        <source>The list counts rack &amp;units from the top</source>
        <translation>La liste compte les &amp;unités de baie depuis le haut</translation>
    </message>
    <message>
        <source>&amp;Leave out what is in conflict, and import the rest</source>
        <translation>É&amp;carter ce qui est en conflit, et importer le reste</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importer %1</translation>
    </message>
    <message>
        <source>Import a List</source>
        <translation>Importer une liste</translation>
    </message>
    <message>
        <source>Import a Discovered Fabric</source>
        <translation>Importer une fabric découverte</translation>
    </message>
    <message>
        <source>Import NetBox Device Types</source>
        <translation>Importer des types d’équipement NetBox</translation>
    </message>
    <message>
        <source>Your catalog has gained %1.</source>
        <translation>Ajouté à votre catalogue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Not imported</source>
        <translation>Non importé</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>&amp;Sheet:</source>
        <translation>&amp;Feuille&#xa0;:</translation>
    </message>
    <message>
        <source>Its &amp;rows are:</source>
        <translation>Ses &amp;lignes sont&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Header row:</source>
        <translation>Ligne d’&amp;en-tête&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Suivant</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>(ignore)</source>
        <translation>(ignorer)</translation>
    </message>
    <message>
        <source>Choose what the rows are.</source>
        <translation>Choisissez ce que décrivent les lignes.</translation>
    </message>
    <message>
        <source>Choose a column for: %1.</source>
        <translation>Choisissez une colonne pour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>On the sheet %1, choose a column for: %2.</source>
        <translation>Dans la feuille %1, choisissez une colonne pour&#xa0;: %2.</translation>
    </message>
    <message>
        <source>a_ and b_ are the two ends of a cable. Columns that have the same field are joined, such as a slot and a port.</source>
        <translation>a_ et b_ sont les deux extrémités d’un câble. Les colonnes associées au même champ sont réunies, comme un slot et un port.</translation>
    </message>
    <message>
        <source>Verification: %1</source>
        <translation>Vérification&#xa0;: %1</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Conforme</translation>
    </message>
    <message>
        <source>Verify against %1</source>
        <translation>Vérifier d’après %1</translation>
    </message>
    <message>
        <source>All; or a list such as A[01-04]</source>
        <translation>Tout, ou une liste comme A[01-04]</translation>
    </message>
    <message>
        <source>Fix list</source>
        <translation>Liste des corrections</translation>
    </message>
    <message>
        <source>The fabrics that the file shows</source>
        <translation>Les fabrics décrites par le fichier</translation>
    </message>
    <message>
        <source>%1, pod %2</source>
        <translation>%1, pod %2</translation>
    </message>
    <message>
        <source>&amp;Verify:</source>
        <translation>&amp;Vérifier&#xa0;:</translation>
    </message>
    <message>
        <source>Racks or devices:</source>
        <translation>Baies ou équipements&#xa0;:</translation>
    </message>
    <message>
        <source>Verify &amp;Again</source>
        <translation>&amp;Revérifier</translation>
    </message>
    <message>
        <source>&amp;Mark Matched Installed</source>
        <translation>&amp;Marquer les conformes installés</translation>
    </message>
    <message>
        <source>Remember &amp;GUIDs</source>
        <translation>Retenir les &amp;GUID</translation>
    </message>
    <message>
        <source>Remember GUIDs</source>
        <translation>Retenir les GUID</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Enregistrer…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The plan&apos;s links have changed. Verify again.</source>
        <translation>Les liens du plan ont changé. Vérifiez de nouveau.</translation>
    </message>
    <message>
        <source>Mark Matched Cables Installed</source>
        <translation>Marquer les câbles conformes comme installés</translation>
    </message>
    <message numerus="yes">
        <source>Marked %n cable(s) installed.</source>
        <translation>
            <numerusform>%n câble marqué comme installé.</numerusform>
            <numerusform>%n câbles marqués comme installés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exporté vers %1.</translation>
    </message>
    <message>
        <source>Read all LLDP files in its &amp;folder, each named after its device</source>
        <translation>Lire tous les fichiers LLDP de son &amp;dossier, nommés d’après leur équipement</translation>
    </message>
    <message>
        <source>The plan has no links to verify. To make a plan of a discovered fabric, import it.</source>
        <translation>Le plan n’a pas de liens à vérifier. Pour faire un plan d’une fabric découverte, importez-la.</translation>
    </message>
    <message>
        <source>Verify against a Discovered Fabric</source>
        <translation>Vérifier d’après une fabric découverte</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>Generic Switch</source>
        <translation>Commutateur générique</translation>
    </message>
    <message>
        <source>Generic switch…</source>
        <translation>Commutateur générique…</translation>
    </message>
    <message>
        <source>Generic, %1 x %2 Gb/s %3</source>
        <translation>Générique, %1 x %2 Gb/s %3</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Fill in &quot;%1&quot;.</source>
        <translation>Renseignez «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Bill of Materials</source>
        <translation>Nomenclature</translation>
    </message>
    <message>
        <source>Stat&amp;us</source>
        <translation>Stat&amp;ut</translation>
    </message>
    <message>
        <source>&amp;Fabric</source>
        <translation>&amp;Fabric</translation>
    </message>
    <message>
        <source>&amp;Spares</source>
        <translation>&amp;Rechanges</translation>
    </message>
    <message>
        <source>Curre&amp;ncy</source>
        <translation>&amp;Devise</translation>
    </message>
    <message>
        <source>The share of spare cables and transceivers.</source>
        <translation>La part de câbles et de modules optiques de rechange.</translation>
    </message>
    <message>
        <source>Change Spares</source>
        <translation>Modifier les rechanges</translation>
    </message>
    <message>
        <source>Your prices keep their figures; nothing is converted.</source>
        <translation>Vos prix gardent leur valeur&#xa0;; rien n’est converti.</translation>
    </message>
    <message>
        <source>Change Currency</source>
        <translation>Changer de devise</translation>
    </message>
    <message>
        <source>Turn this off where the gear ships with its own.</source>
        <translation>Désactivez cette option si le matériel est livré avec les siens.</translation>
    </message>
    <message>
        <source>By category</source>
        <translation>Par catégorie</translation>
    </message>
    <message>
        <source>By fabric</source>
        <translation>Par fabric</translation>
    </message>
    <message>
        <source>By rack</source>
        <translation>Par baie</translation>
    </message>
    <message>
        <source>&amp;Remove Line</source>
        <translation>&amp;Supprimer la ligne</translation>
    </message>
    <message>
        <source>&amp;Add Line…</source>
        <translation>&amp;Ajouter une ligne…</translation>
    </message>
    <message>
        <source>&amp;Import Prices…</source>
        <translation>&amp;Importer des prix…</translation>
    </message>
    <message>
        <source>&amp;Limit Cable Lengths…</source>
        <translation>&amp;Limiter les longueurs…</translation>
    </message>
    <message>
        <source>Type a price or a number of spares into the table; empty it to go back to the default. Yours are in bold.</source>
        <translation>Saisissez un prix ou un nombre de rechanges dans le tableau&#xa0;; effacez-le pour revenir à la valeur par défaut. Vos valeurs sont en gras.</translation>
    </message>
    <message>
        <source>Total with illustrative prices: %1</source>
        <translation>Total avec prix indicatifs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Total: %1</source>
        <translation>Total&#xa0;: %1</translation>
    </message>
    <message>
        <source>Change Accessories</source>
        <translation>Modifier les accessoires</translation>
    </message>
    <message>
        <source>Add a Line</source>
        <translation>Ajouter une ligne</translation>
    </message>
    <message>
        <source>Add Line</source>
        <translation>Ajouter une ligne</translation>
    </message>
    <message>
        <source>Remove Line</source>
        <translation>Supprimer la ligne</translation>
    </message>
    <message>
        <source>Import Prices</source>
        <translation>Importer des prix</translation>
    </message>
    <message>
        <source>Limit Cable Lengths</source>
        <translation>Limiter les longueurs de câble</translation>
    </message>
    <message>
        <source>&amp;Show the Cost</source>
        <translation>Afficher le &amp;coût</translation>
    </message>
    <message>
        <source>&amp;Use These Lengths</source>
        <translation>&amp;Utiliser ces longueurs</translation>
    </message>
    <message>
        <source>All but existing</source>
        <translation>Tout sauf existant</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Rail &amp;kits</source>
        <translation>&amp;Kits de rails</translation>
    </message>
    <message>
        <source>&amp;Power cords</source>
        <translation>&amp;Cordons secteur</translation>
    </message>
    <message>
        <source>Without prices, for a &amp;tender</source>
        <translation>Sans &amp;prix, pour appel d’offres</translation>
    </message>
    <message>
        <source>Change Price</source>
        <translation>Modifier le prix</translation>
    </message>
    <message>
        <source>Change Line</source>
        <translation>Modifier la ligne</translation>
    </message>
    <message>
        <source>Install Pack</source>
        <translation>Dossier d’installation</translation>
    </message>
    <message>
        <source>&amp;Write the Pack…</source>
        <translation>&amp;Générer le dossier…</translation>
    </message>
    <message>
        <source>One folder with the drawings, pull sheets, port maps, pick lists, labels, bill, bring-up plan, addresses and labor estimate.</source>
        <translation>Un seul dossier avec les dessins, fiches de tirage, plans de ports, listes de préparation, étiquettes, nomenclature, plan de mise en service, adresses et estimation de main-d’œuvre.</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Travaux</translation>
    </message>
    <message>
        <source>Cable labels go on %1. Print Labels changes that.</source>
        <translation>Les étiquettes de câble utilisent le support %1. Changez-le dans Documents &gt; Étiquettes.</translation>
    </message>
    <message>
        <source>Subnets</source>
        <translation>Sous-réseaux</translation>
    </message>
    <message>
        <source>IPoIB on %1</source>
        <translation>IPoIB sur %1</translation>
    </message>
    <message>
        <source>Labor</source>
        <translation>Main-d’œuvre</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Décompte…</translation>
    </message>
    <message>
        <source>To install: %1, %2 and %3.</source>
        <translation>À installer&#xa0;: %1, %2 et %3.</translation>
    </message>
    <message>
        <source>Change Pack Settings</source>
        <translation>Modifier les réglages du dossier</translation>
    </message>
    <message>
        <source>What is left to do</source>
        <translation>Ce qui reste à faire</translation>
    </message>
    <message>
        <source>Correct the Printer</source>
        <translation>Étalonner l’imprimante</translation>
    </message>
    <message>
        <source>Print the test page on plain paper and hold it against a sheet of labels. The correction is kept on this computer, for every stock and plan.</source>
        <translation>Imprimez la page de test sur papier ordinaire et superposez-la à une planche d’étiquettes. La correction est conservée sur cet ordinateur, pour tous les supports et tous les plans.</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Move &amp;right</source>
        <translation>Décaler à &amp;droite</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>Décaler en &amp;bas</translation>
    </message>
    <message>
        <source>Scale &amp;across</source>
        <translation>Échelle &amp;horizontale</translation>
    </message>
    <message>
        <source>Scale do&amp;wn</source>
        <translation>Échelle &amp;verticale</translation>
    </message>
    <message>
        <source>Test page</source>
        <translation>Page de test</translation>
    </message>
    <message>
        <source>&amp;Print Test Page…</source>
        <translation>&amp;Imprimer la page de test…</translation>
    </message>
    <message>
        <source>&amp;Save Test Page…</source>
        <translation>&amp;Enregistrer la page de test…</translation>
    </message>
    <message>
        <source>Print Labels</source>
        <translation>Imprimer les étiquettes</translation>
    </message>
    <message>
        <source>Cables, one for each end</source>
        <translation>Câbles, une par extrémité</translation>
    </message>
    <message>
        <source>Racks, front and rear</source>
        <translation>Baies, avant et arrière</translation>
    </message>
    <message>
        <source>&amp;Labels for</source>
        <translation>Étiquettes &amp;pour</translation>
    </message>
    <message>
        <source>&amp;Stock</source>
        <translation>&amp;Support</translation>
    </message>
    <message>
        <source>Use Su&amp;ggested</source>
        <translation>Support su&amp;ggéré</translation>
    </message>
    <message>
        <source>Your O&amp;wn Stock…</source>
        <translation>&amp;Votre support…</translation>
    </message>
    <message>
        <source>The first free label of a used sheet. You can also click it in the preview.</source>
        <translation>La première étiquette libre d’une planche entamée. Vous pouvez aussi cliquer dessus dans l’aperçu.</translation>
    </message>
    <message>
        <source>Start &amp;at cell</source>
        <translation>Première &amp;case</translation>
    </message>
    <message>
        <source>%1 dpi</source>
        <translation>%1 ppp</translation>
    </message>
    <message>
        <source>&amp;ZPL printer</source>
        <translation>Imprimante &amp;ZPL</translation>
    </message>
    <message>
        <source>Text shrinks to fit. Labels that need smaller text than this are reported.</source>
        <translation>Le texte est réduit pour tenir. Les étiquettes qui exigent un texte plus petit sont signalées.</translation>
    </message>
    <message>
        <source>&amp;QR code with the id</source>
        <translation>Code &amp;QR avec l’ID</translation>
    </message>
    <message>
        <source>S&amp;mallest text</source>
        <translation>Texte &amp;minimal</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Whole sheet</source>
        <translation>Planche entière</translation>
    </message>
    <message>
        <source>Sheet width</source>
        <translation>Pleine largeur</translation>
    </message>
    <message>
        <source>Close up</source>
        <translation>Gros plan</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Planche</translation>
    </message>
    <message>
        <source>Sa&amp;ve As…</source>
        <translation>&amp;Enregistrer sous…</translation>
    </message>
    <message>
        <source>PDF or SVG; CSV or XLSX for a label maker&apos;s software; ZPL for a roll printer</source>
        <translation>PDF ou SVG&#xa0;; CSV ou XLSX pour le logiciel d’une étiqueteuse&#xa0;; ZPL pour une imprimante à rouleau</translation>
    </message>
    <message>
        <source>Correct the P&amp;rinter…</source>
        <translation>Étalonne&amp;r l’imprimante…</translation>
    </message>
    <message>
        <source>Label </source>
        <translation>Étiquette </translation>
    </message>
    <message>
        <source>Sheet </source>
        <translation>Planche </translation>
    </message>
    <message>
        <source>All text fits.</source>
        <translation>Tout le texte tient.</translation>
    </message>
    <message>
        <source>Nothing in the plan matches, so there are no labels.</source>
        <translation>Rien ne correspond dans le plan&#xa0;: il n’y a pas d’étiquettes.</translation>
    </message>
    <message numerus="yes">
        <source>%n label(s)</source>
        <translation>
            <numerusform>%n étiquette</numerusform>
            <numerusform>%n étiquettes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 on %n sheet(s)</source>
        <translation>
            <numerusform>%1 sur %n planche</numerusform>
            <numerusform>%1 sur %n planches</numerusform>
        </translation>
    </message>
    <message>
        <source>Change Label Settings</source>
        <translation>Modifier les réglages des étiquettes</translation>
    </message>
    <message>
        <source>The labels went to the printer.</source>
        <translation>Les étiquettes ont été envoyées à l’imprimante.</translation>
    </message>
    <message>
        <source>Save Labels</source>
        <translation>Enregistrer les étiquettes</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>Your Own Label Stock</source>
        <translation>Votre support d’étiquettes</translation>
    </message>
    <message>
        <source>My labels</source>
        <translation>Mes étiquettes</translation>
    </message>
    <message>
        <source>Lengths take a unit, such as 25.4 mm or 1 in.</source>
        <translation>Les longueurs prennent une unité, comme 25.4 mm ou 1 in.</translation>
    </message>
    <message>
        <source>Mark Cables Installed</source>
        <translation>Marquer les câbles installés</translation>
    </message>
    <message>
        <source>What was marked</source>
        <translation>Ce qui a été marqué</translation>
    </message>
    <message>
        <source>Scan, type or paste cable &amp;ids, and press Enter:</source>
        <translation>Scannez, saisissez ou collez des &amp;ID de câble, puis appuyez sur Entrée&#xa0;:</translation>
    </message>
    <message>
        <source>Mark the &amp;Selection</source>
        <translation>Marquer la &amp;sélection</translation>
    </message>
    <message>
        <source>The selected cables, and those of the selected devices and racks</source>
        <translation>Les câbles sélectionnés, et ceux des équipements et des baies sélectionnés</translation>
    </message>
    <message>
        <source>Installation progress</source>
        <translation>Avancement de l’installation</translation>
    </message>
    <message>
        <source>To install</source>
        <translation>À installer</translation>
    </message>
    <message numerus="yes">
        <source>Installed: %1 of %n cable(s)</source>
        <translation>
            <numerusform>Installés&#xa0;: %1 sur %n câble</numerusform>
            <numerusform>Installés&#xa0;: %1 sur %n câbles</numerusform>
        </translation>
    </message>
    <message>
        <source>The plan has no cable %1. Check the ids.</source>
        <translation>Le plan n’a pas de câble %1. Vérifiez les ID.</translation>
    </message>
    <message>
        <source>The selection has no cables.</source>
        <translation>La sélection ne contient aucun câble.</translation>
    </message>
    <message>
        <source>In place already: %1</source>
        <translation>Déjà en place&#xa0;: %1</translation>
    </message>
    <message>
        <source>All fabrics</source>
        <translation>Toutes les fabrics</translation>
    </message>
    <message>
        <source>Planned or ordered</source>
        <translation>Prévu ou commandé</translation>
    </message>
    <message>
        <source>The whole plan</source>
        <translation>Tout le plan</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>La sélection</translation>
    </message>
    <message>
        <source>Rack %1</source>
        <translation>Baie %1</translation>
    </message>
    <message>
        <source>Changed or not</source>
        <translation>Modifié ou non</translation>
    </message>
    <message>
        <source>Changed since %1</source>
        <translation>Modifié depuis %1</translation>
    </message>
    <message>
        <source>Changed since a saved plan…</source>
        <translation>Modifié depuis un plan enregistré…</translation>
    </message>
    <message>
        <source>&amp;In</source>
        <translation>&amp;Dans</translation>
    </message>
    <message>
        <source>C&amp;hanges</source>
        <translation>C&amp;hangements</translation>
    </message>
    <message>
        <source>The Plan as It Was Labeled</source>
        <translation>Le plan tel qu’il a été étiqueté</translation>
    </message>
    <message>
        <source>Reading the earlier plan</source>
        <translation>Lecture du plan antérieur</translation>
    </message>
    <message>
        <source>Cable id</source>
        <translation>ID du câble</translation>
    </message>
    <message>
        <source>Splitter leg</source>
        <translation>Brin du câble épanoui</translation>
    </message>
    <message>
        <source>Unit and slot</source>
        <translation>Unité et emplacement</translation>
    </message>
    <message>
        <source>Unit number</source>
        <translation>Numéro d’unité</translation>
    </message>
    <message>
        <source>Top unit</source>
        <translation>Unité du haut</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>This end</source>
        <translation>Cette extrémité</translation>
    </message>
    <message>
        <source>The other end</source>
        <translation>L’autre extrémité</translation>
    </message>
    <message>
        <source>Beyond the patch panels</source>
        <translation>Au-delà des panneaux de brassage</translation>
    </message>
    <message>
        <source>Each line is a line of the label. A narrow label may break it at a | sign.</source>
        <translation>Chaque ligne est une ligne de l’étiquette. Une étiquette étroite peut la couper à un signe |.</translation>
    </message>
    <message>
        <source>Insert Fiel&amp;d</source>
        <translation>Insérer un ch&amp;amp</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Texte</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Personnalisé</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>an unknown computer</source>
        <translation>un ordinateur inconnu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Arrêt…</translation>
    </message>
    <message>
        <source>&amp;Change Them Anyway</source>
        <translation>Les &amp;modifier quand même</translation>
    </message>
    <message>
        <source>There is not enough memory for this. Close other programs and try again.</source>
        <translation>La mémoire est insuffisante. Fermez d’autres programmes et réessayez.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Suitable files (%1)</source>
        <translation>Fichiers compatibles (%1)</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>Fichiers %1 (*.%2)</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 existe déjà.</translation>
    </message>
    <message>
        <source>&amp;Replace It</source>
        <translation>Le &amp;remplacer</translation>
    </message>
    <message>
        <source>New folder:</source>
        <translation>Nouveau dossier&#xa0;:</translation>
    </message>
    <message>
        <source>Changes since &quot;%1&quot;.</source>
        <translation>Changements depuis «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Change order</source>
        <translation>Ordre de modification</translation>
    </message>
    <message>
        <source>Quantities to order, with spares</source>
        <translation>Quantités à commander, rechanges compris</translation>
    </message>
    <message>
        <source>Labels to print</source>
        <translation>Étiquettes à imprimer</translation>
    </message>
    <message>
        <source>The plan has no revision to compare it with. Freeze one, or name an older plan file.</source>
        <translation>Le plan n’a pas de révision à laquelle le comparer. Figez-en une, ou indiquez un fichier de plan antérieur.</translation>
    </message>
    <message>
        <source>A revision or an older plan file; by default the last revision.</source>
        <translation>Une révision ou un fichier de plan antérieur&#xa0;; par défaut, la dernière révision.</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s) would be too small to read in one picture. Choose PDF or SVG.</source>
        <translation>
            <numerusform>%n page serait illisible en une seule image. Choisissez PDF ou SVG.</numerusform>
            <numerusform>%n pages seraient illisibles en une seule image. Choisissez PDF ou SVG.</numerusform>
        </translation>
    </message>
    <message>
        <source>Address plan</source>
        <translation>Plan d’adressage</translation>
    </message>
    <message>
        <source>Leave out all prices, for bidders to fill in.</source>
        <translation>Omettre tous les prix, à remplir par les soumissionnaires.</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>Nomenclature</translation>
    </message>
    <message>
        <source>Cable list</source>
        <translation>Liste des câbles</translation>
    </message>
    <message>
        <source>Device list</source>
        <translation>Liste des équipements</translation>
    </message>
    <message>
        <source>Graphviz and PTM graph</source>
        <translation>Graphe Graphviz et PTM</translation>
    </message>
    <message>
        <source>The plan has no racks to draw. Add racks, or place its gear first.</source>
        <translation>Le plan n’a pas de baies à dessiner. Ajoutez d’abord des baies, ou placez son matériel.</translation>
    </message>
    <message>
        <source>Rack elevations</source>
        <translation>Élévations des baies</translation>
    </message>
    <message>
        <source>Only these racks, such as A[01-04].</source>
        <translation>Seulement ces baies, comme A[01-04].</translation>
    </message>
    <message>
        <source>Floor plan</source>
        <translation>Plan de salle</translation>
    </message>
    <message>
        <source>ibsim net file</source>
        <translation>Fichier réseau ibsim</translation>
    </message>
    <message>
        <source>The fabric; by default the first.</source>
        <translation>La fabric&#xa0;; par défaut, la première.</translation>
    </message>
    <message>
        <source>What to label; cables unless given.</source>
        <translation>Ce qu’il faut étiqueter&#xa0;; par défaut, cables.</translation>
    </message>
    <message>
        <source>The first free cell of a used sheet, counted row by row.</source>
        <translation>La première case libre d’une planche entamée, comptée ligne par ligne.</translation>
    </message>
    <message>
        <source>The resolution of a ZPL printer; 203 unless given.</source>
        <translation>La résolution d’une imprimante ZPL&#xa0;; par défaut, 203.</translation>
    </message>
    <message>
        <source>Write a page for correcting the printer&apos;s offset and scale.</source>
        <translation>Écrire une page pour corriger le décalage et l’échelle de l’imprimante.</translation>
    </message>
    <message>
        <source>NetBox import files</source>
        <translation>Fichiers d’import NetBox</translation>
    </message>
    <message>
        <source>NVIDIA point-to-point workbook</source>
        <translation>Classeur point à point NVIDIA</translation>
    </message>
    <message>
        <source>The statuses to cover; unless given, what is planned or ordered.</source>
        <translation>Les statuts à couvrir&#xa0;; par défaut, ce qui est prévu ou commandé.</translation>
    </message>
    <message>
        <source>Your own minutes for the labor estimate, such as label=0.5,plug=1.</source>
        <translation>Vos propres minutes pour l’estimation de main-d’œuvre, comme label=0.5,plug=1.</translation>
    </message>
    <message>
        <source>Install pack</source>
        <translation>Dossier d’installation</translation>
    </message>
    <message>
        <source>Pull sheets</source>
        <translation>Fiches de tirage</translation>
    </message>
    <message>
        <source>Rack list</source>
        <translation>Liste des baies</translation>
    </message>
    <message>
        <source>Cable segments</source>
        <translation>Segments de câble</translation>
    </message>
    <message>
        <source>Slurm topology</source>
        <translation>Topologie Slurm</translation>
    </message>
    <message>
        <source>Ports to configure as split</source>
        <translation>Ports à configurer en mode divisé</translation>
    </message>
    <message>
        <source>No port needs to be split.</source>
        <translation>Aucun port n’est à diviser.</translation>
    </message>
    <message>
        <source>The plan has no fabric to draw. Link or auto-route its gear first.</source>
        <translation>Le plan n’a pas de fabric à dessiner. Reliez d’abord son matériel, ou lancez le câblage auto.</translation>
    </message>
    <message>
        <source>Topology drawing</source>
        <translation>Schéma de topologie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s)</source>
        <translation>
            <numerusform>%Ln lien</numerusform>
            <numerusform>%Ln liens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln host(s)</source>
        <translation>
            <numerusform>%Ln hôte</numerusform>
            <numerusform>%Ln hôtes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln switch(es)</source>
        <translation>
            <numerusform>%Ln commutateur</numerusform>
            <numerusform>%Ln commutateurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Not linked yet</source>
        <translation>Pas encore reliés</translation>
    </message>
    <message>
        <source>Pod %1</source>
        <translation>Pod %1</translation>
    </message>
    <message>
        <source>Cables in trays</source>
        <translation>Câbles dans les chemins</translation>
    </message>
    <message>
        <source>Cold aisle</source>
        <translation>Allée froide</translation>
    </message>
    <message>
        <source>Hot aisle</source>
        <translation>Allée chaude</translation>
    </message>
    <message>
        <source>Over the limit</source>
        <translation>Hors limite</translation>
    </message>
    <message>
        <source>The labels of %1 have no room to print on. Make them larger, or their margin smaller.</source>
        <translation>Les étiquettes de %1 ne laissent aucune place pour imprimer. Agrandissez-les, ou réduisez leur marge.</translation>
    </message>
    <message>
        <source>The print zone of %1 is taller than its labels. Make it smaller.</source>
        <translation>La zone d’impression de %1 est plus haute que ses étiquettes. Réduisez-la.</translation>
    </message>
    <message>
        <source>The labels of %1 overlap. Their pitch must be at least their size.</source>
        <translation>Les étiquettes de %1 se chevauchent. Leur pas doit être au moins égal à leur taille.</translation>
    </message>
    <message>
        <source>The labels of %1 run off the page. Check their number, pitch and margins.</source>
        <translation>Les étiquettes de %1 débordent de la page. Vérifiez leur nombre, leur pas et les marges.</translation>
    </message>
    <message numerus="yes">
        <source>The text of %n label(s) does not fit at the minimum of %1 pt, and is printed whole at down to %2 pt: %3. Choose a larger stock or a shorter template.</source>
        <translation>
            <numerusform>Le texte de %n étiquette ne tient pas au minimum de %1 pt, et est imprimé en entier en descendant jusqu’à %2 pt&#xa0;: %3. Choisissez un support plus grand ou un modèle plus court.</numerusform>
            <numerusform>Le texte de %n étiquettes ne tient pas au minimum de %1 pt, et est imprimé en entier en descendant jusqu’à %2 pt&#xa0;: %3. Choisissez un support plus grand ou un modèle plus court.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The QR code of %n label(s) may be too small to scan: %1. Choose a larger stock.</source>
        <translation>
            <numerusform>Le code QR de %n étiquette risque d’être trop petit pour être scanné&#xa0;: %1. Choisissez un support plus grand.</numerusform>
            <numerusform>Le code QR de %n étiquettes risque d’être trop petit pour être scanné&#xa0;: %1. Choisissez un support plus grand.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cable labels</source>
        <translation>Étiquettes de câble</translation>
    </message>
    <message>
        <source>Device labels</source>
        <translation>Étiquettes d’équipement</translation>
    </message>
    <message>
        <source>Rack labels</source>
        <translation>Étiquettes de baie</translation>
    </message>
    <message>
        <source>%1 · Revision: %2 · %3 · Sheet %4 of %5 · Print at 100%</source>
        <translation>%1 · Révision&#xa0;: %2 · %3 · Planche %4 sur %5 · Imprimer à 100&#xa0;%</translation>
    </message>
    <message>
        <source>Print this on plain paper at 100%, and hold it against a sheet of labels.
1. The rulers should be %1 mm across and %2 mm down. If one is 1% short, add 1 to that scale.
2. They should meet 20 mm from the left and top edges. If they meet at 19 mm, add 1 mm to that offset.
3. Print it again to check: it has your corrections.</source>
        <translation>Imprimez cette page à 100&#xa0;% sur papier ordinaire, et superposez-la à une planche d’étiquettes.
1. Les règles doivent mesurer %1 mm en largeur et %2 mm en hauteur. S’il manque 1&#xa0;% à l’une, ajoutez 1 à son échelle.
2. Elles doivent se croiser à 20 mm des bords gauche et haut. Si c’est à 19 mm, ajoutez 1 mm à ce décalage.
3. Réimprimez-la pour vérifier&#xa0;: elle tient compte de vos corrections.</translation>
    </message>
    <message>
        <source>A sheet of %1 has no cell %2. Start at one from 1 to %3.</source>
        <translation>Une planche de %1 n’a pas de case %2. Commencez à une case de 1 à %3.</translation>
    </message>
    <message>
        <source>A test page is for a printer. End the file&apos;s name in .pdf, .svg or .zpl.</source>
        <translation>Une page de test est destinée à une imprimante. Terminez le nom du fichier par .pdf, .svg ou .zpl.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be put in a QR code (%2). Shorten it, or print without QR codes.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être mis dans un code QR (%2). Raccourcissez-le, ou imprimez sans codes QR.</translation>
    </message>
    <message>
        <source>Printing could not start. Check the printer, or save a PDF instead.</source>
        <translation>L’impression n’a pas pu démarrer. Vérifiez l’imprimante, ou enregistrez plutôt un PDF.</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1 (suite)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Document</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>Imprimé le</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Only what has this status, or one of several with commas between them.</source>
        <translation>Seulement ce qui a ce statut, ou l’un de plusieurs séparés par des virgules.</translation>
    </message>
    <message>
        <source>Only what is in these racks, or has an end there.</source>
        <translation>Seulement ce qui est dans ces baies, ou y a une extrémité.</translation>
    </message>
    <message>
        <source>Only these devices and their cables.</source>
        <translation>Seulement ces équipements et leurs câbles.</translation>
    </message>
    <message>
        <source>Only the cables with these ids.</source>
        <translation>Seulement les câbles portant ces ID.</translation>
    </message>
    <message>
        <source>Only what is new or changed since this revision or plan file.</source>
        <translation>Seulement ce qui est nouveau ou modifié depuis cette révision ou ce fichier de plan.</translation>
    </message>
    <message>
        <source>The label stock; &quot;auto&quot; picks one that suits the cables&apos; diameter.</source>
        <translation>Le support d’étiquettes&#xa0;; «&#xa0;auto&#xa0;» en choisit un adapté au diamètre des câbles.</translation>
    </message>
    <message>
        <source>The labels&apos; text: standard, detailed, tia-606, short, or your own.</source>
        <translation>Le texte des étiquettes&#xa0;: standard, detailed, tia-606, short, ou le vôtre.</translation>
    </message>
    <message>
        <source>Put a QR code with the id on each label.</source>
        <translation>Mettre sur chaque étiquette un code QR avec l’ID.</translation>
    </message>
    <message>
        <source>Leave out the QR codes that the plan&apos;s settings ask for.</source>
        <translation>Omettre les codes QR demandés par les réglages du plan.</translation>
    </message>
    <message>
        <source>Report labels whose text must be smaller than this; 5 unless given.</source>
        <translation>Signaler les étiquettes dont le texte doit être plus petit que cette taille&#xa0;; par défaut, 5.</translation>
    </message>
    <message>
        <source>Move the print to the right.</source>
        <translation>Décaler l’impression vers la droite.</translation>
    </message>
    <message>
        <source>Move the print down.</source>
        <translation>Décaler l’impression vers le bas.</translation>
    </message>
    <message>
        <source>Stretch the print across the sheet.</source>
        <translation>Étirer l’impression en largeur.</translation>
    </message>
    <message>
        <source>Stretch the print down the sheet.</source>
        <translation>Étirer l’impression en hauteur.</translation>
    </message>
    <message numerus="yes">
        <source>The bill&apos;s total leaves out %n unpriced line(s).</source>
        <translation>
            <numerusform>Le total de la nomenclature exclut %n ligne sans prix.</numerusform>
            <numerusform>Le total de la nomenclature exclut %n lignes sans prix.</numerusform>
        </translation>
    </message>
    <message>
        <source>Status: %1. What exists already is never billed.</source>
        <translation>Statut&#xa0;: %1. L’existant n’est jamais chiffré.</translation>
    </message>
    <message>
        <source>Fabric %1 only.</source>
        <translation>Fabric %1 seulement.</translation>
    </message>
    <message>
        <source>Spare cables and transceivers: %1%, rounded up for each part.</source>
        <translation>Câbles et modules optiques de rechange&#xa0;: %1&#xa0;%, arrondis à l’unité supérieure pour chaque référence.</translation>
    </message>
    <message numerus="yes">
        <source>Without %n unpriced line(s).</source>
        <translation>
            <numerusform>Hors %n ligne sans prix.</numerusform>
            <numerusform>Hors %n lignes sans prix.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bill of materials for tender</source>
        <translation>Nomenclature pour appel d’offres</translation>
    </message>
    <message>
        <source>Subtotals</source>
        <translation>Sous-totaux</translation>
    </message>
    <message>
        <source>A cable between two racks counts in the rack of its host, or of its lower switch.</source>
        <translation>Un câble entre deux baies compte dans la baie de son hôte, ou de son commutateur de niveau inférieur.</translation>
    </message>
    <message>
        <source>The bill is empty: nothing matches, and what exists already is never billed.</source>
        <translation>La nomenclature est vide&#xa0;: rien ne correspond, et l’existant n’est jamais chiffré.</translation>
    </message>
    <message>
        <source>A price list in CSV or XLSX, with columns for the part and its price.</source>
        <translation>Une liste de prix en CSV ou XLSX, avec des colonnes pour la référence et son prix.</translation>
    </message>
    <message>
        <source>The currency of the prices, such as EUR.</source>
        <translation>La devise des prix, comme EUR.</translation>
    </message>
    <message>
        <source>The label stock to count sheets of.</source>
        <translation>Le support d’étiquettes dont compter les planches.</translation>
    </message>
    <message>
        <source>%1 is in %2, not %3. Convert it, or leave out --currency.</source>
        <translation>%1 est en %2, et non en %3. Convertissez-le, ou omettez --currency.</translation>
    </message>
    <message>
        <source>Management network</source>
        <translation>Réseau d’administration</translation>
    </message>
    <message>
        <source>Between hosts</source>
        <translation>Entre hôtes</translation>
    </message>
    <message>
        <source>To the cores</source>
        <translation>Vers les cores</translation>
    </message>
    <message>
        <source>%1, fabric %2</source>
        <translation>%1, fabric %2</translation>
    </message>
    <message>
        <source>Bundle #%1</source>
        <translation>Faisceau n° %1</translation>
    </message>
    <message>
        <source>within %1</source>
        <translation>dans %1</translation>
    </message>
    <message>
        <source>pod %1</source>
        <translation>pod %1</translation>
    </message>
    <message>
        <source>transceivers %1</source>
        <translation>modules optiques %1</translation>
    </message>
    <message>
        <source>no part</source>
        <translation>sans référence</translation>
    </message>
    <message>
        <source>same splitter</source>
        <translation>même câble épanoui</translation>
    </message>
    <message>
        <source>free</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>rear: %1 to %2</source>
        <translation>arrière&#xa0;: %1 vers %2</translation>
    </message>
    <message>
        <source>through %1</source>
        <translation>via %1</translation>
    </message>
    <message>
        <source>split</source>
        <translation>divisé</translation>
    </message>
    <message>
        <source>Its port</source>
        <translation>Son port</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>There are no cables to pull.</source>
        <translation>Il n’y a aucun câble à tirer.</translation>
    </message>
    <message>
        <source>A switch does not detect a splitter. Set these ports before you plug them in; some switches need a split-ready profile and a restart first.</source>
        <translation>Un commutateur ne détecte pas un câble épanoui. Configurez ces ports avant de les brancher&#xa0;; certains commutateurs exigent d’abord un profil split-ready et un redémarrage.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Division</translation>
    </message>
    <message>
        <source>Port maps</source>
        <translation>Plans de ports</translation>
    </message>
    <message>
        <source>The milestones in order, each with its cables and what to verify</source>
        <translation>Les jalons dans l’ordre, chacun avec ses câbles et les points à vérifier</translation>
    </message>
    <message>
        <source>The floor plan</source>
        <translation>Le plan de salle</translation>
    </message>
    <message>
        <source>The front and rear of every rack</source>
        <translation>L’avant et l’arrière de chaque baie</translation>
    </message>
    <message>
        <source>The switches and links of each fabric</source>
        <translation>Les commutateurs et les liens de chaque fabric</translation>
    </message>
    <message>
        <source>What to bring to each rack, and the order of mounting</source>
        <translation>Ce qu’il faut apporter à chaque baie, et l’ordre de montage</translation>
    </message>
    <message>
        <source>The cables by pair of racks and bundle</source>
        <translation>Les câbles par paire de baies et par faisceau</translation>
    </message>
    <message>
        <source>The ports to split, and what is in each port of each switch</source>
        <translation>Les ports à diviser, et ce qui est branché sur chaque port de chaque commutateur</translation>
    </message>
    <message>
        <source>The same addresses, for scripts</source>
        <translation>Les mêmes adresses, pour les scripts</translation>
    </message>
    <message>
        <source>The same addresses, for /etc/hosts</source>
        <translation>Les mêmes adresses, pour /etc/hosts</translation>
    </message>
    <message>
        <source>The labor estimate and its arithmetic</source>
        <translation>L’estimation de main-d’œuvre et son calcul</translation>
    </message>
    <message>
        <source>The bill of materials</source>
        <translation>La nomenclature</translation>
    </message>
    <message>
        <source>The bill with formulas, and all lists</source>
        <translation>La nomenclature avec formules, et toutes les listes</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>Cette page</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n on %2</source>
        <translation>
            <numerusform>%1&#xa0;: %n sur %2</numerusform>
            <numerusform>%1&#xa0;: %n sur %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pack leaves out %n cable(s) of another status or fabric.</source>
        <translation>
            <numerusform>Le dossier omet %n câble d’un autre statut ou d’une autre fabric.</numerusform>
            <numerusform>Le dossier omet %n câbles d’un autre statut ou d’une autre fabric.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pack has %n cable(s) without a part. Check the plan before you hand it over.</source>
        <translation>
            <numerusform>Le dossier contient %n câble sans référence. Contrôlez le plan avant de le remettre.</numerusform>
            <numerusform>Le dossier contient %n câbles sans référence. Contrôlez le plan avant de le remettre.</numerusform>
        </translation>
    </message>
    <message>
        <source>These are in no rack, so their labels and pull sheets give no place: %1.</source>
        <translation>Ces équipements sont hors baie&#xa0;; leurs étiquettes et fiches de tirage ne donnent donc pas de position&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The plan&apos;s check finds %n error(s). Look at the findings before you order or install.</source>
        <translation>
            <numerusform>Le contrôle du plan relève %n erreur. Consultez les constats avant de commander ou d’installer.</numerusform>
            <numerusform>Le contrôle du plan relève %n erreurs. Consultez les constats avant de commander ou d’installer.</numerusform>
        </translation>
    </message>
    <message>
        <source>This pack covers what has the status: %1. Drawings, port maps and addresses also show the rest.</source>
        <translation>Ce dossier couvre ce qui a le statut&#xa0;: %1. Les dessins, les plans de ports et les adresses montrent aussi le reste.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>The management network, such as 10.1.0.0/16.</source>
        <translation>Le réseau d’administration, comme 10.1.0.0/16.</translation>
    </message>
    <message>
        <source>One for each InfiniBand or Omni-Path fabric, with commas between them.</source>
        <translation>Un par fabric InfiniBand ou Omni-Path, séparés par des virgules.</translation>
    </message>
    <message numerus="yes">
        <source>The plan needs %n IPoIB subnet(s), one for each InfiniBand or Omni-Path fabric.</source>
        <translation>
            <numerusform>Le plan exige %n sous-réseau IPoIB, un par fabric InfiniBand ou Omni-Path.</numerusform>
            <numerusform>Le plan exige %n sous-réseaux IPoIB, un par fabric InfiniBand ou Omni-Path.</numerusform>
        </translation>
    </message>
    <message>
        <source>ports at the front</source>
        <translation>ports à l’avant</translation>
    </message>
    <message>
        <source>ports at the rear</source>
        <translation>ports à l’arrière</translation>
    </message>
    <message>
        <source>from the front</source>
        <translation>par l’avant</translation>
    </message>
    <message>
        <source>from the rear</source>
        <translation>par l’arrière</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Mounted</source>
        <translation>Montage</translation>
    </message>
    <message>
        <source>Pick lists</source>
        <translation>Listes de préparation</translation>
    </message>
    <message>
        <source>There is nothing to pick.</source>
        <translation>Il n’y a rien à préparer.</translation>
    </message>
    <message>
        <source>A cable between two racks is picked with the rack of its host, or of its lower switch.</source>
        <translation>Un câble entre deux baies est préparé avec la baie de son hôte, ou de son commutateur de niveau inférieur.</translation>
    </message>
    <message>
        <source>Mount in this order</source>
        <translation>Monter dans cet ordre</translation>
    </message>
    <message>
        <source>Bring-up plan</source>
        <translation>Plan de mise en service</translation>
    </message>
    <message>
        <source>Verify each milestone before you start the next. Pull sheets and labels come in this order.</source>
        <translation>Vérifiez chaque jalon avant de passer au suivant. Les fiches de tirage et les étiquettes suivent cet ordre.</translation>
    </message>
    <message>
        <source>Milestone</source>
        <translation>Jalon</translation>
    </message>
    <message>
        <source>Verified by</source>
        <translation>Vérifié par</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Verify: %1</source>
        <translation>À vérifier&#xa0;: %1</translation>
    </message>
    <message>
        <source>IPoIB on fabric %1</source>
        <translation>IPoIB sur la fabric %1</translation>
    </message>
    <message>
        <source>The subnet is %1, and %2 is kept for its gateway.</source>
        <translation>Le sous-réseau est %1, et %2 est réservée à sa passerelle.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Host name</source>
        <translation>Nom d’hôte</translation>
    </message>
    <message>
        <source>Labor estimate</source>
        <translation>Estimation de main-d’œuvre</translation>
    </message>
    <message>
        <source>The minutes are assumptions, not measurements: replace them with your crew&apos;s. Full racks and leaves that are hard to reach take longer. Delivery, unpacking, trays and software are not counted.</source>
        <translation>Les minutes sont des hypothèses, non des mesures&#xa0;: remplacez-les par celles de votre équipe. Les baies pleines et les leafs difficiles d’accès prennent plus de temps. La livraison, le déballage, les chemins de câbles et le logiciel ne sont pas comptés.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 U%2 · %3 · %4</source>
        <translation>%1 U%2 · %3 · %4</translation>
    </message>
    <message>
        <source>Occupied</source>
        <translation>Occupé</translation>
    </message>
    <message>
        <source>%1 front</source>
        <translation>%1 avant</translation>
    </message>
    <message>
        <source>%1 rear</source>
        <translation>%1 arrière</translation>
    </message>
    <message>
        <source>%1 kW · %2 of %3 U</source>
        <translation>%1 kW · %2 sur %3 U</translation>
    </message>
    <message>
        <source>Compared with %1: %2.</source>
        <translation>Comparaison avec %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Unconfirmed: %1</source>
        <translation>Non confirmé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Carries %1 kg</source>
        <translation>Supporte %1 kg</translation>
    </message>
    <message>
        <source>%1U</source>
        <translation>%1U</translation>
    </message>
    <message numerus="yes">
        <source>%n port(s)</source>
        <translation>
            <numerusform>%n port</numerusform>
            <numerusform>%n ports</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in %1U</source>
        <translation>
            <numerusform>%n dans %1U</numerusform>
            <numerusform>%n dans %1U</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 W</source>
        <translation>%1 W</translation>
    </message>
    <message>
        <source>Panels and other gear</source>
        <translation>Panneaux et autre matériel</translation>
    </message>
    <message>
        <source>%1 switches</source>
        <translation>Commutateurs %1</translation>
    </message>
    <message>
        <source>Search, such as 24 ports</source>
        <translation>Rechercher, p. ex. 24 ports</translation>
    </message>
    <message>
        <source>Search the catalog</source>
        <translation>Rechercher dans le catalogue</translation>
    </message>
    <message>
        <source>How many the next drag, or Add, puts into the plan</source>
        <translation>Le nombre d’exemplaires que le prochain glisser, ou Ajouter, met dans le plan</translation>
    </message>
    <message>
        <source>&amp;Count</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add them to the selected rack, or wherever there is room</source>
        <translation>Les ajouter à la baie sélectionnée, ou là où il y a de la place</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Nothing in the plan matches &quot;%1&quot;.</source>
        <translation>Rien dans le plan ne correspond à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Contrôle…</translation>
    </message>
    <message>
        <source>The checks find nothing wrong.</source>
        <translation>Les contrôles ne relèvent aucun problème.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) by list, type, part or GUID</source>
        <translation>
            <numerusform>%Ln élément par liste, type, référence ou GUID</numerusform>
            <numerusform>%Ln éléments par liste, type, référence ou GUID</numerusform>
        </translation>
    </message>
    <message>
        <source>Cheapest that reaches</source>
        <translation>La moins chère qui suffit</translation>
    </message>
    <message>
        <source>Part choice</source>
        <translation>Référence voulue</translation>
    </message>
    <message>
        <source>As measured</source>
        <translation>Tel que mesuré</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) through panels</source>
        <translation>
            <numerusform>%n lien via des panneaux</numerusform>
            <numerusform>%n liens via des panneaux</numerusform>
        </translation>
    </message>
    <message>
        <source>Total length</source>
        <translation>Longueur totale</translation>
    </message>
    <message>
        <source>The last adapter of %1 has a cable. Remove the cable first.</source>
        <translation>Le dernier adaptateur de %1 a un câble. Supprimez d’abord ce câble.</translation>
    </message>
    <message>
        <source>Add or remove…</source>
        <translation>Ajouter ou retirer…</translation>
    </message>
    <message>
        <source>Remove the last one</source>
        <translation>Retirer le dernier</translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation>Installés</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Ratio limit</source>
        <translation>Taux limite</translation>
    </message>
    <message>
        <source>As its fabric</source>
        <translation>Comme sa fabric</translation>
    </message>
    <message>
        <source>Airflow</source>
        <translation>Flux d’air</translation>
    </message>
    <message>
        <source>To suit its position</source>
        <translation>Selon sa position</translation>
    </message>
    <message>
        <source>In at the ports</source>
        <translation>Entrée côté ports</translation>
    </message>
    <message>
        <source>Out at the ports</source>
        <translation>Sortie côté ports</translation>
    </message>
    <message>
        <source>The cable table has the rest.</source>
        <translation>Le reste figure dans le tableau des câbles.</translation>
    </message>
    <message>
        <source>Such as node{n:03}</source>
        <translation>P. ex. node{n:03}</translation>
    </message>
    <message>
        <source>Keep in rack</source>
        <translation>Garder dans la baie</translation>
    </message>
    <message>
        <source>The plan has no racks yet. Drag one in from the catalog.</source>
        <translation>Le plan n’a pas encore de baies. Glissez-en une depuis le catalogue.</translation>
    </message>
    <message>
        <source>Rack %1 has no room for %2.</source>
        <translation>La baie %1 n’a pas de place pour %2.</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Face</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Côté</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Épinglé</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rack(s)</source>
        <translation>
            <numerusform>%Ln baie</numerusform>
            <numerusform>%Ln baies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln device(s)</source>
        <translation>
            <numerusform>%Ln équipement</numerusform>
            <numerusform>%Ln équipements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cable(s)</source>
        <translation>
            <numerusform>%Ln câble</numerusform>
            <numerusform>%Ln câbles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tray(s)</source>
        <translation>
            <numerusform>%Ln chemin de câbles</numerusform>
            <numerusform>%Ln chemins de câbles</numerusform>
        </translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Various</source>
        <translation>Divers</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier «&#xa0;%1&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>Rack %1 has only %n unit(s).</source>
        <translation>
            <numerusform>La baie %1 n’a que %n unité.</numerusform>
            <numerusform>La baie %1 n’a que %n unités.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sits in those units of rack %2. Move it first.</source>
        <translation>%1 occupe ces unités de la baie %2. Déplacez-le d’abord.</translation>
    </message>
    <message>
        <source>Center x</source>
        <translation>Centre x</translation>
    </message>
    <message>
        <source>Center y</source>
        <translation>Centre y</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>No power limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Such as 1-10,42</source>
        <translation>P. ex. 1-10,42</translation>
    </message>
    <message>
        <source>At the bottom</source>
        <translation>En bas</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>En haut</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Used units</source>
        <translation>Unités utilisées</translation>
    </message>
    <message>
        <source>Gear weight</source>
        <translation>Poids du matériel</translation>
    </message>
    <message>
        <source>Such as R{n:02}</source>
        <translation>P. ex. R{n:02}</translation>
    </message>
    <message>
        <source>A size must be from %1 to %2.</source>
        <translation>Une dimension doit être comprise entre %1 et %2.</translation>
    </message>
    <message>
        <source>The slack can be %1 at most.</source>
        <translation>Le mou ne peut pas dépasser %1.</translation>
    </message>
    <message>
        <source>Select racks, devices or cables to see and change them here.</source>
        <translation>Sélectionnez des baies, des équipements ou des câbles pour les voir et les modifier ici.</translation>
    </message>
    <message>
        <source>Fifty servers on six 24-port switches at 2:1</source>
        <translation>Cinquante serveurs sur six commutateurs 24 ports à 2:1</translation>
    </message>
    <message>
        <source>Existing room</source>
        <translation>Salle existante</translation>
    </message>
    <message>
        <source>Narval site</source>
        <translation>Site Narval</translation>
    </message>
    <message>
        <source>Narval with non-blocking storage and a management network</source>
        <translation>Narval avec stockage non bloquant et réseau d’administration</translation>
    </message>
    <message>
        <source>127 DGX H100 on eight optical rails of NDR</source>
        <translation>127 DGX H100 sur huit rails optiques NDR</translation>
    </message>
    <message>
        <source>Four fabrics</source>
        <translation>Quatre fabrics</translation>
    </message>
    <message>
        <source>32 DGX H100 on compute, storage, Ethernet and management networks</source>
        <translation>32 DGX H100 sur réseaux de calcul, de stockage, Ethernet et d’administration</translation>
    </message>
    <message>
        <source>XDR rails</source>
        <translation>Rails XDR</translation>
    </message>
    <message>
        <source>72 GPU servers on four rails of XDR</source>
        <translation>72 serveurs GPU sur quatre rails XDR</translation>
    </message>
    <message>
        <source>32 DGX H100 with trunks and patch panels between their racks</source>
        <translation>32 DGX H100 avec rocades et panneaux de brassage entre baies</translation>
    </message>
    <message>
        <source>Three tiers</source>
        <translation>Trois niveaux</translation>
    </message>
    <message>
        <source>1,296 nodes in pods under a tier of cores</source>
        <translation>1&#xa0;296 nœuds en pods sous un niveau de cores</translation>
    </message>
    <message>
        <source>8,008 nodes under six director switches</source>
        <translation>8&#xa0;008 nœuds sous six commutateurs directeurs</translation>
    </message>
    <message>
        <source>A 4 × 4 × 4 torus, with four hosts on each switch</source>
        <translation>Un tore 4 × 4 × 4, avec quatre hôtes par commutateur</translation>
    </message>
    <message>
        <source>A Kautz graph of 36 small switches: few hops, long cables</source>
        <translation>Un graphe de Kautz de 36 petits commutateurs&#xa0;: peu de sauts, de longs câbles</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Recent plans</source>
        <translation>Plans récents</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>Plans that you save or open appear here.</source>
        <translation>Les plans que vous enregistrez ou ouvrez apparaissent ici.</translation>
    </message>
    <message>
        <source>worst %1</source>
        <translation>pire taux %1</translation>
    </message>
    <message>
        <source>The ratio is that of the most oversubscribed leaf. The power is that of all gear.</source>
        <translation>Le taux de blocage est celui du leaf le plus sursouscrit. La puissance est celle de tout le matériel.</translation>
    </message>
    <message>
        <source>Show the findings</source>
        <translation>Afficher les constats</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n avertissement</numerusform>
            <numerusform>%n avertissements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n remarque</numerusform>
            <numerusform>%n remarques</numerusform>
        </translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>Aucun constat</translation>
    </message>
    <message>
        <source>%1 + unpriced</source>
        <translation>%1 + non chiffré</translation>
    </message>
    <message>
        <source>In parentheses is what the last edit changed. Click to see the bill.</source>
        <translation>Entre parenthèses, l’effet de la dernière modification. Cliquez pour voir la nomenclature.</translation>
    </message>
    <message>
        <source>A device</source>
        <translation>Équipement A</translation>
    </message>
    <message>
        <source>A port</source>
        <translation>Port A</translation>
    </message>
    <message>
        <source>A rack</source>
        <translation>Baie A</translation>
    </message>
    <message>
        <source>A unit</source>
        <translation>Unité A</translation>
    </message>
    <message>
        <source>B device</source>
        <translation>Équipement B</translation>
    </message>
    <message>
        <source>B port</source>
        <translation>Port B</translation>
    </message>
    <message>
        <source>B rack</source>
        <translation>Baie B</translation>
    </message>
    <message>
        <source>B unit</source>
        <translation>Unité B</translation>
    </message>
    <message>
        <source>Run (ft)</source>
        <translation>Parcours (ft)</translation>
    </message>
    <message>
        <source>Run (m)</source>
        <translation>Parcours (m)</translation>
    </message>
    <message>
        <source>Length (ft)</source>
        <translation>Longueur (ft)</translation>
    </message>
    <message>
        <source>Length (m)</source>
        <translation>Longueur (m)</translation>
    </message>
    <message>
        <source>Free units</source>
        <translation>Unités libres</translation>
    </message>
    <message>
        <source>Power limit (kW)</source>
        <translation>Puissance max. (kW)</translation>
    </message>
    <message>
        <source>Gear weight (kg)</source>
        <translation>Poids du matériel (kg)</translation>
    </message>
    <message>
        <source>Total (%1)</source>
        <translation>Total (%1)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrer</translation>
    </message>
    <message>
        <source>Shows the rows that have all of these words. rack:A01 looks in one column.</source>
        <translation>Affiche les lignes qui contiennent tous ces mots. baie:A01 ne cherche que dans les colonnes de ce nom.</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Copie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln ligne</numerusform>
            <numerusform>%Ln lignes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %Ln row(s)</source>
        <translation>
            <numerusform>%1 sur %Ln ligne</numerusform>
            <numerusform>%1 sur %Ln lignes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cable(s), %1 in all</source>
        <translation>
            <numerusform>%Ln câble, %1 au total</numerusform>
            <numerusform>%Ln câbles, %1 au total</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln not in a rack</source>
        <translation>
            <numerusform>%Ln hors baie</numerusform>
            <numerusform>%Ln hors baie</numerusform>
        </translation>
    </message>
    <message>
        <source>Bill</source>
        <translation>Nomenclature</translation>
    </message>
    <message>
        <source>1 leaf</source>
        <translation>1 leaf</translation>
    </message>
    <message>
        <source>%1 leaves</source>
        <translation>%1 leafs</translation>
    </message>
    <message>
        <source>Lost to a spine</source>
        <translation>Perdus (spine)</translation>
    </message>
    <message>
        <source>; </source>
        <translation>&#xa0;; </translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplaires</translation>
    </message>
    <message>
        <source>The plan has %1 and %2.</source>
        <translation>Le plan compte %1 et %2.</translation>
    </message>
    <message>
        <source>Different lengths, at most</source>
        <translation>Longueurs différentes, au plus</translation>
    </message>
    <message>
        <source>Fabric %1: what was changed (%2) applies only to what is added. To change the gear that the plan has, replace its type, or design the plan anew.</source>
        <translation>Fabric %1&#xa0;: ce qui a été modifié (%2) ne vaut que pour les ajouts. Pour changer le matériel du plan, remplacez son type ou refaites la conception.</translation>
    </message>
    <message>
        <source>Empty, but on the bill: %1.</source>
        <translation>Vide, mais dans la nomenclature&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Delete each rack that is not kept for growth.</source>
        <translation>Supprimez les baies qui ne sont pas réservées à une extension.</translation>
    </message>
    <message>
        <source>airflow</source>
        <translation>flux d’air</translation>
    </message>
    <message>
        <source>all figures</source>
        <translation>toutes les valeurs</translation>
    </message>
    <message>
        <source>cable diameters</source>
        <translation>diamètres de câble</translation>
    </message>
    <message>
        <source>cage form</source>
        <translation>format des cages</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>profondeur</translation>
    </message>
    <message>
        <source>front-to-rear part number</source>
        <translation>référence avant-arrière</translation>
    </message>
    <message>
        <source>generic figures</source>
        <translation>valeurs génériques</translation>
    </message>
    <message>
        <source>height</source>
        <translation>hauteur</translation>
    </message>
    <message>
        <source>inlet type</source>
        <translation>type de prise d’alimentation</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>latence</translation>
    </message>
    <message>
        <source>leg spread</source>
        <translation>écartement des brins</translation>
    </message>
    <message>
        <source>lengths</source>
        <translation>longueurs</translation>
    </message>
    <message>
        <source>load</source>
        <translation>charge</translation>
    </message>
    <message>
        <source>management port</source>
        <translation>port d’administration</translation>
    </message>
    <message>
        <source>margins</source>
        <translation>marges</translation>
    </message>
    <message>
        <source>part number</source>
        <translation>référence</translation>
    </message>
    <message>
        <source>part numbers</source>
        <translation>références</translation>
    </message>
    <message>
        <source>port names</source>
        <translation>noms des ports</translation>
    </message>
    <message>
        <source>port positions</source>
        <translation>position des ports</translation>
    </message>
    <message>
        <source>power</source>
        <translation>puissance</translation>
    </message>
    <message>
        <source>power inlets</source>
        <translation>prises d’alimentation</translation>
    </message>
    <message>
        <source>print zone</source>
        <translation>zone d’impression</translation>
    </message>
    <message>
        <source>reach</source>
        <translation>portée</translation>
    </message>
    <message>
        <source>size</source>
        <translation>dimensions</translation>
    </message>
    <message>
        <source>split port names</source>
        <translation>noms des ports divisés</translation>
    </message>
    <message>
        <source>storage port names</source>
        <translation>noms des ports de stockage</translation>
    </message>
    <message>
        <source>use in XDR switches</source>
        <translation>emploi dans les commutateurs XDR</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>poids</translation>
    </message>
    <message>
        <source>As a new design</source>
        <translation>En conception neuve</translation>
    </message>
    <message>
        <source>Once grown</source>
        <translation>Après extension</translation>
    </message>
    <message>
        <source>1,340 nodes on split HDR ports, at up to 33:7</source>
        <translation>1&#xa0;340 nœuds sur ports HDR divisés, jusqu’à 33:7</translation>
    </message>
    <message>
        <source>Fabric %1 has patch_panels, but %2 runs directly between racks: the catalog has no transceivers, fiber and trunk for its ports.</source>
        <translation>La fabric %1 a patch_panels, mais %2 va directement d’une baie à l’autre&#xa0;: le catalogue n’a pas de modules optiques, de fibre et de rocade pour ses ports.</translation>
    </message>
    <message>
        <source>Add such parts to your catalog, or turn patch_panels off.</source>
        <translation>Ajoutez ces pièces à votre catalogue, ou désactivez patch_panels.</translation>
    </message>
    <message>
        <source>Ordered, no longer needed</source>
        <translation>Commandé, devenu inutile</translation>
    </message>
    <message>
        <source>Taken out</source>
        <translation>Déposé</translation>
    </message>
    <message>
        <source>The template &quot;%1&quot; would give the same name more than once. Put {n} in it.</source>
        <translation>Le modèle «&#xa0;%1&#xa0;» donnerait plusieurs fois le même nom. Mettez-y {n}.</translation>
    </message>
    <message>
        <source>These ports have several neighbors, and only the first with a name counts: %1.</source>
        <translation>Ces ports ont plusieurs voisins, et seul le premier qui a un nom compte&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Several chassis have each of these names, so two devices may be taken for one: %1.</source>
        <translation>Plusieurs châssis portent chacun de ces noms&#xa0;; deux équipements peuvent donc être pris pour un seul&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These ports have other names in their own device&apos;s file, so their links may count twice. Set the devices to send the interface name as the LLDP port id: %1.</source>
        <translation>Ces ports portent un autre nom dans le fichier de leur équipement&#xa0;; leurs liens peuvent donc compter deux fois. Réglez les équipements pour qu’ils envoient le nom de l’interface comme identifiant de port LLDP&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These have a unit but no rack, so they are left unplaced: %1.</source>
        <translation>Ceux-ci ont une unité mais pas de baie, et restent donc non placés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, a spreadsheet&apos;s error. Correct the cell.</source>
        <translation>%1 vaut «&#xa0;%2&#xa0;», une erreur de tableur. Corrigez la cellule.</translation>
    </message>
    <message>
        <source>The power &quot;%1&quot; needs the unit W or kW, in its cell or in the header.</source>
        <translation>La puissance «&#xa0;%1&#xa0;» doit avoir l’unité W ou kW, dans sa cellule ou dans l’en-tête.</translation>
    </message>
    <message>
        <source>The columns were read as %1.</source>
        <translation>Les colonnes ont été lues ainsi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These were ignored: %1.</source>
        <translation>Celles-ci ont été ignorées&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n cable id(s) retired, where one cable now carries the links of several: %1.</source>
        <translation>
            <numerusform>%n identifiant de câble retiré, là où un seul câble porte désormais les liens de plusieurs&#xa0;: %1.</numerusform>
            <numerusform>%n identifiants de câble retirés, là où un seul câble porte désormais les liens de plusieurs&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable id(s) added, where links no longer share a cable: %1.</source>
        <translation>
            <numerusform>%n identifiant de câble ajouté, là où des liens ne partagent plus un câble&#xa0;: %1.</numerusform>
            <numerusform>%n identifiants de câble ajoutés, là où des liens ne partagent plus un câble&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say which currency it is, and the plan is in %2. Give the currency&apos;s code, or change the plan&apos;s currency first.</source>
        <translation>«&#xa0;%1&#xa0;» n’indique pas de quelle devise il s’agit, et le plan est en %2. Indiquez le code de la devise, ou changez d’abord la devise du plan.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; counts in thousands. Give the prices in full.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» compte en milliers. Indiquez les prix en entier.</translation>
    </message>
    <message>
        <source>It has %1 cells, and the header has %2. Put quotation marks around a cell that holds &quot;%3&quot;, or give every column a header.</source>
        <translation>Elle a %1 cellules, et l’en-tête en a %2. Mettez entre guillemets toute cellule qui contient «&#xa0;%3&#xa0;», ou donnez un en-tête à chaque colonne.</translation>
    </message>
    <message>
        <source>Fabric %1: %2 leaves are too many for three tiers of spines with %3 ports at %4 Gb/s. Set spine_switch to a type with more such ports; two tiers take at least %2.</source>
        <translation>Fabric %1&#xa0;: %2 leafs, c’est trop pour trois niveaux de spines à %3 ports de %4 Gb/s. Donnez à spine_switch un type qui a plus de ces ports&#xa0;; deux niveaux en demandent au moins %2.</translation>
    </message>
    <message>
        <source>A looser blocking takes fewer leaves.</source>
        <translation>Un taux de blocage plus souple demande moins de leafs.</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Il n’y a pas de commande «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--help lists the commands.</source>
        <translation>--help donne la liste des commandes.</translation>
    </message>
    <message>
        <source>%1 has no option --%2.</source>
        <translation>%1 n’a pas d’option --%2.</translation>
    </message>
    <message>
        <source>Switches and cables that fail together, separated by commas.</source>
        <translation>Commutateurs et câbles qui tombent en panne ensemble, séparés par des virgules.</translation>
    </message>
    <message>
        <source>The bill has no part &quot;%1&quot;.</source>
        <translation>La nomenclature n’a pas de référence «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>To add a line, give --quantity.</source>
        <translation>Pour ajouter une ligne, indiquez --quantity.</translation>
    </message>
    <message>
        <source>The line that the next five options change.</source>
        <translation>La ligne que modifient les cinq options suivantes.</translation>
    </message>
    <message>
        <source>Make it an accessory: that quantity for each device of this type, or each &quot;rack&quot;.</source>
        <translation>En faire un accessoire&#xa0;: cette quantité par équipement de ce type, ou par baie («&#xa0;rack&#xa0;»).</translation>
    </message>
    <message>
        <source>Candidate switch types, separated by commas; by default the brief&apos;s.</source>
        <translation>Types de commutateurs candidats, séparés par des virgules&#xa0;; par défaut, celui du descriptif.</translation>
    </message>
    <message>
        <source>The number of switches available; by default the brief&apos;s max_switches.</source>
        <translation>Le nombre de commutateurs disponibles&#xa0;; par défaut, le max_switches du descriptif.</translation>
    </message>
    <message>
        <source>Only these topologies, separated by commas.</source>
        <translation>Seulement ces topologies, séparées par des virgules.</translation>
    </message>
    <message>
        <source>Where the file and that plan differ, use the file&apos;s value.</source>
        <translation>Si le fichier et ce plan diffèrent, prendre la valeur du fichier.</translation>
    </message>
    <message>
        <source>Corrections to NetBox device types, such as kind=host,power_w=900.</source>
        <translation>Corrections des types d’équipement NetBox, par exemple kind=host,power_w=900.</translation>
    </message>
    <message>
        <source>FILE is a list of racks, devices or cables in CSV or XLSX, or anything that verify reads. A NetBox device type in YAML, or a folder of them, goes into your catalog and needs no -o.</source>
        <translation>FILE est une liste de baies, d’équipements ou de câbles en CSV ou XLSX, ou tout ce que lit verify. Un type d’équipement NetBox en YAML, ou un dossier de ces types, va dans votre catalogue et se passe de -o.</translation>
    </message>
    <message>
        <source>Do not move racks.</source>
        <translation>Ne pas déplacer les baies.</translation>
    </message>
    <message>
        <source>Give racks their PDUs, and plug every open inlet into an outlet.</source>
        <translation>Équiper les baies de PDU et brancher chaque entrée libre sur une prise.</translation>
    </message>
    <message>
        <source>The type of PDU to add. By default the plan&apos;s, or else none is added.</source>
        <translation>Le type de PDU à ajouter. Par défaut celui du plan&#xa0;; sinon aucun n’est ajouté.</translation>
    </message>
    <message>
        <source>Independent sources of power; by default 2.</source>
        <translation>Sources d’alimentation indépendantes&#xa0;; 2 par défaut.</translation>
    </message>
    <message>
        <source>The most PDUs that a rack gets on each feed; by default 1.</source>
        <translation>Le nombre maximal de PDU par baie sur chaque voie&#xa0;; 1 par défaut.</translation>
    </message>
    <message>
        <source>The share of each nameplate to plan for; by default 100.</source>
        <translation>La part de chaque puissance nominale à prévoir&#xa0;; 100 par défaut.</translation>
    </message>
    <message>
        <source>Choose new outlets for cords that are planned and not pinned.</source>
        <translation>Choisir de nouvelles prises pour les cordons prévus et non épinglés.</translation>
    </message>
    <message>
        <source>Give each fabric&apos;s size, ratio, hops, free ports, largest non-blocking job and weak points.</source>
        <translation>Donne pour chaque fabric sa taille, son rapport, ses sauts, ses ports libres, son plus grand calcul non bloquant et ses points faibles.</translation>
    </message>
    <message>
        <source>Keep the current plan under this name.</source>
        <translation>Garder le plan actuel sous ce nom.</translation>
    </message>
    <message>
        <source>Give these hosts free ports, each link on another leaf.</source>
        <translation>Donner à ces hôtes des ports libres, chaque lien sur un autre leaf.</translation>
    </message>
    <message>
        <source>Give half of a host&apos;s links to each leaf of a pair.</source>
        <translation>Donner la moitié des liens d’un hôte à chaque leaf d’une paire.</translation>
    </message>
    <message>
        <source>Links between the two leaves of a pair.</source>
        <translation>Les liens entre les deux leafs d’une paire.</translation>
    </message>
    <message>
        <source>Make this many like trees that share no switch.</source>
        <translation>Créer ce nombre d’arbres identiques, sans commutateur commun.</translation>
    </message>
    <message>
        <source>Make three tiers, with pods of this many leaves.</source>
        <translation>Créer trois niveaux, avec des pods de ce nombre de leafs.</translation>
    </message>
    <message>
        <source>Let a pod hold the leaves of one rail only.</source>
        <translation>Ne mettre dans un pod que les leafs d’un seul rail.</translation>
    </message>
    <message>
        <source>-o goes with --write-off. To write the stock as a list, use: export stock.</source>
        <translation>-o accompagne --write-off. Pour écrire la liste du stock, utilisez&#xa0;: export stock.</translation>
    </message>
    <message>
        <source>Nothing lies in stock.</source>
        <translation>Le stock est vide.</translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) written off.</source>
        <translation>
            <numerusform>%n pièce sortie du stock.</numerusform>
            <numerusform>%n pièces sorties du stock.</numerusform>
        </translation>
    </message>
    <message>
        <source>List the parts that are bought and no longer used, or write them off.</source>
        <translation>Lister les pièces achetées qui ne servent plus, ou les sortir du stock.</translation>
    </message>
    <message>
        <source>Remove these part numbers from the stock, or all.</source>
        <translation>Retirer du stock ces références, ou toutes avec all.</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Client</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projet</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Approver</source>
        <translation>Approbateur</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Hypothèses</translation>
    </message>
    <message>
        <source>Show or change the title block of the drawings and the proposal.</source>
        <translation>Afficher ou modifier le cartouche des dessins et de la proposition.</translation>
    </message>
    <message>
        <source>Compare a plan with the real cabling, and say how to fix the differences.</source>
        <translation>Comparer un plan au câblage réel, et dire comment corriger les écarts.</translation>
    </message>
    <message>
        <source>Skip the links of switches that were not found at all.</source>
        <translation>Ignorer les liens des commutateurs introuvables.</translation>
    </message>
    <message>
        <source>DISCOVERY is saved output of ibnetdiscover, iblinkinfo, lldpctl or &quot;show lldp neighbors&quot;, a folder of LLDP files, or a PTM graph. With -o, the plan is saved with the GUIDs that were seen. The exit status is 1 if there is a difference.</source>
        <translation>DISCOVERY est la sortie enregistrée d’ibnetdiscover, d’iblinkinfo, de lldpctl ou de «&#xa0;show lldp neighbors&#xa0;», un dossier de fichiers LLDP ou un graphe PTM. Avec -o, le plan est enregistré avec les GUID observés. Le code de sortie est 1 en cas d’écart.</translation>
    </message>
    <message>
        <source>%1 has the type %2 too.</source>
        <translation>%1 contient aussi le type %2.</translation>
    </message>
    <message>
        <source>With --update, the file replaces it.</source>
        <translation>Avec --update, le fichier le remplace.</translation>
    </message>
    <message>
        <source>To correct what was assumed, import again with --update and, for example, --set %1:power_w=900.</source>
        <translation>Pour corriger une hypothèse, importez de nouveau avec --update et, par exemple, --set %1:power_w=900.</translation>
    </message>
    <message>
        <source>Power cords: %1.</source>
        <translation>Cordons d’alimentation&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Stoc&amp;k…</source>
        <translation>Stoc&amp;k…</translation>
    </message>
    <message>
        <source>Scan Seri&amp;al Numbers…</source>
        <translation>Sc&amp;anner les numéros de série…</translation>
    </message>
    <message>
        <source>F&amp;older of LLDP Files…</source>
        <translation>Dossier de fichiers LLD&amp;P…</translation>
    </message>
    <message>
        <source>&amp;Folder of NetBox Device Types…</source>
        <translation>D&amp;ossier de types d’équipement NetBox…</translation>
    </message>
    <message>
        <source>P&amp;roposal…</source>
        <translation>P&amp;roposition…</translation>
    </message>
    <message>
        <source>&amp;Title Block…</source>
        <translation>Carto&amp;uche…</translation>
    </message>
    <message>
        <source>Auto-P&amp;lug Power…</source>
        <translation>Brancher l’a&amp;limentation automatiquement…</translation>
    </message>
    <message>
        <source>Design %1 as a new plan, or grow the open plan to it?</source>
        <translation>Concevoir %1 comme nouveau plan, ou étendre le plan ouvert d’après lui&#xa0;?</translation>
    </message>
    <message>
        <source>&amp;Grow This Plan</source>
        <translation>É&amp;tendre ce plan</translation>
    </message>
    <message>
        <source>Grow to %1</source>
        <translation>Étendre d’après %1</translation>
    </message>
    <message>
        <source>%1 has unequal uplinks: from %2 to %3 links to each switch above it, so some paths fill before others.</source>
        <translation>%1 a des liens montants inégaux&#xa0;: de %2 à %3 liens vers chaque commutateur supérieur, si bien que certains chemins saturent avant les autres.</translation>
    </message>
    <message>
        <source>Use a number of spines that divides the uplinks, or auto-route the fabric.</source>
        <translation>Prenez un nombre de spines qui divise celui des liens montants, ou lancez le câblage auto.</translation>
    </message>
    <message>
        <source>OpenSM&apos;s ftree engine refuses such a tree without a list of roots.</source>
        <translation>Le moteur ftree d’OpenSM refuse un tel arbre sans liste de racines.</translation>
    </message>
    <message>
        <source>Circuit %1 of %2 carries %3, past its limit of %4.</source>
        <translation>Le circuit %1 de %2 porte %3, au-delà de sa limite de %4.</translation>
    </message>
    <message>
        <source>With feed %5 lost, circuit %1 of %2 carries %3, past its limit of %4.</source>
        <translation>Si la voie %5 est perdue, le circuit %1 de %2 porte %3, au-delà de sa limite de %4.</translation>
    </message>
    <message>
        <source>Move cords to other banks, add PDUs, or move gear to another rack. Auto-Plug can replug planned cords.</source>
        <translation>Déplacez des cordons vers d’autres groupes, ajoutez des PDU ou déplacez du matériel vers une autre baie. Le branchement automatique peut rebrancher les cordons prévus.</translation>
    </message>
    <message>
        <source>%1 carries %2 on %3, but only %4 on %5.</source>
        <translation>%1 porte %2 sur %3, mais seulement %4 sur %5.</translation>
    </message>
    <message>
        <source>Move cords to banks on the other phases.</source>
        <translation>Déplacez des cordons vers des groupes sur les autres phases.</translation>
    </message>
    <message>
        <source>rack %1</source>
        <translation>la baie %1</translation>
    </message>
    <message>
        <source>Rack %1 is not within the room&apos;s walls.</source>
        <translation>La baie %1 n’est pas entre les murs de la salle.</translation>
    </message>
    <message>
        <source>Rack %1 has less than %2 between its front and %3.</source>
        <translation>La baie %1 a moins de %2 entre sa face avant et %3.</translation>
    </message>
    <message>
        <source>Rack %1 has less than %2 between its rear and %3.</source>
        <translation>La baie %1 a moins de %2 entre sa face arrière et %3.</translation>
    </message>
    <message>
        <source>Move or turn the rack, or set the room&apos;s aisles to their real widths.</source>
        <translation>Déplacez ou tournez la baie, ou donnez aux allées de la salle leur largeur réelle.</translation>
    </message>
    <message>
        <source>Choose another part or outlet.</source>
        <translation>Choisissez une autre référence ou une autre prise.</translation>
    </message>
    <message>
        <source>No cord in the catalog serves for %1: it needs %2 from a %3 outlet to a %4 inlet.</source>
        <translation>Aucun cordon du catalogue ne convient à %1&#xa0;: il faut %2 d’une prise %3 à une entrée %4.</translation>
    </message>
    <message>
        <source>Choose a nearer outlet, or add such a cord to the catalog.</source>
        <translation>Choisissez une prise plus proche ou ajoutez un tel cordon au catalogue.</translation>
    </message>
    <message>
        <source>The cord %1 is %2 long, and its run is %3.</source>
        <translation>Le cordon %1 mesure %2, et son parcours %3.</translation>
    </message>
    <message>
        <source>The cord %1 is a %2, which does not join a %3 outlet to a %4 inlet.</source>
        <translation>Le cordon %1 est un %2, qui ne relie pas une prise %3 à une entrée %4.</translation>
    </message>
    <message>
        <source>The cord %1 may carry %2, and is rated for %3.</source>
        <translation>Le cordon %1 peut avoir à porter %2, et il est prévu pour %3.</translation>
    </message>
    <message>
        <source>Plug in all the device&apos;s inlets, spread them over more feeds, or choose a heavier cord.</source>
        <translation>Branchez toutes les entrées de l’équipement, répartissez-les sur plus de voies ou choisissez un cordon plus gros.</translation>
    </message>
    <message>
        <source>The built-in type %1 has been corrected since this plan copied it. %2</source>
        <translation>Le type intégré %1 a été corrigé depuis que ce plan l’a copié. %2</translation>
    </message>
    <message>
        <source>Your own catalog replaces this type. Revert your entry in Design &gt; Edit Catalog, then update the plan&apos;s types.</source>
        <translation>Votre catalogue remplace ce type. Rétablissez l’entrée dans l’éditeur du catalogue, puis mettez à jour les types du plan.</translation>
    </message>
    <message>
        <source>Choose Design &gt; Update Types from the Catalog. Until then the plan stays as it is.</source>
        <translation>Mettez à jour les types depuis le catalogue, dans le menu Conception. D’ici là, le plan reste tel quel.</translation>
    </message>
    <message>
        <source>Read the labels again, and correct the wrong one.</source>
        <translation>Relisez les étiquettes, et corrigez la valeur erronée.</translation>
    </message>
    <message>
        <source>Serial numbers that are used more than once: %1.</source>
        <translation>Numéros de série utilisés plusieurs fois&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Asset tags that are used more than once: %1.</source>
        <translation>Numéros d’inventaire utilisés plusieurs fois&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Put fewer hosts in each rack (per_rack), or say where leaves go (leaves_in).</source>
        <translation>Mettez moins d’hôtes par baie (per_rack), ou indiquez où vont les leaves (leaves_in).</translation>
    </message>
    <message>
        <source>Rack %1 has no free unit for it.</source>
        <translation>La baie %1 n’a aucune unité libre pour lui.</translation>
    </message>
    <message>
        <source>It would take rack %1 over its limit of %2 kW.</source>
        <translation>Il ferait dépasser à la baie %1 sa limite de %2 kW.</translation>
    </message>
    <message>
        <source>It would take rack %1 over its limit of %2 kg.</source>
        <translation>Il ferait dépasser à la baie %1 sa limite de %2 kg.</translation>
    </message>
    <message>
        <source>Rack %1 has the units for it now.</source>
        <translation>La baie %1 a maintenant les unités qu’il lui faut.</translation>
    </message>
    <message>
        <source>Move it there, or optimize the plan. If it belongs where it is, set Keep in this rack.</source>
        <translation>Déplacez-le là, ou optimisez le plan. S’il est à sa place, cochez Garder dans cette baie.</translation>
    </message>
    <message>
        <source>%1 stands in rack %2, on average %3 from its hosts, which makes its cables long. %4</source>
        <translation>%1 est dans la baie %2, à %3 de ses hôtes en moyenne, ce qui allonge ses câbles. %4</translation>
    </message>
    <message>
        <source>Rack %1 weighs %2 kg, which is %3 kg/m² under it. The floor carries %4 kg/m².</source>
        <translation>La baie %1 pèse %2 kg, soit %3 kg/m² sous elle. Le plancher supporte %4 kg/m².</translation>
    </message>
    <message>
        <source>Spread the gear over more racks, or have the floor strengthened and raise its limit.</source>
        <translation>Répartissez le matériel sur plus de baies, ou faites renforcer le plancher et relevez sa limite.</translation>
    </message>
    <message>
        <source>Move these cables to other ports, or design or auto-route the fabric again.</source>
        <translation>Déplacez ces câbles vers d’autres ports, ou relancez la conception ou le routage automatique du réseau.</translation>
    </message>
    <message>
        <source>Fabric %1 is not meant to reach %2.</source>
        <translation>Le réseau %1 n’est pas censé atteindre %2.</translation>
    </message>
    <message>
        <source>If they should be on it, add them to the fabric&apos;s hosts.</source>
        <translation>S’ils doivent y être, ajoutez-les aux hôtes du réseau.</translation>
    </message>
    <message>
        <source>Fabric %1 is split into islands, so %2 pairs of hosts cannot reach each other. Cut off from the rest: %3.</source>
        <translation>La fabric %1 est coupée en îlots&#xa0;: %2 paires d’hôtes ne peuvent pas se joindre. Isolés du reste&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Remove it, or give both leaves the same pair number if they are an MLAG pair.</source>
        <translation>Retirez-le, ou donnez aux deux leaves le même numéro de paire s’ils forment une paire MLAG.</translation>
    </message>
    <message>
        <source>Leaf %1 is oversubscribed %2, over its limit of %3: %4 Gb/s of hosts share %5 Gb/s of uplinks.</source>
        <translation>Le leaf %1 est sursouscrit à %2, au-delà de sa limite de %3&#xa0;: %4 Gb/s d’hôtes se partagent %5 Gb/s de liens montants.</translation>
    </message>
    <message>
        <source>Use fewer panels or a shorter route, or raise the budget if the optics allow it.</source>
        <translation>Utilisez moins de panneaux ou un trajet plus court, ou relevez le budget si les optiques le permettent.</translation>
    </message>
    <message>
        <source>Unless the spare ports are meant for growth, leave those numbers out and design the plan anew.</source>
        <translation>Si les ports libres ne sont pas destinés à une extension, omettez ces nombres et concevez le plan à nouveau.</translation>
    </message>
    <message>
        <source>The MPO plugs of %1 do not mate: where two meet, both or neither have pins.</source>
        <translation>Les connecteurs MPO de %1 ne s’accouplent pas&#xa0;: à une jonction, les deux ont des broches, ou aucun.</translation>
    </message>
    <message>
        <source>Transceivers have pins. Use unpinned cords, and pinned trunks between them.</source>
        <translation>Les modules optiques ont des broches. Utilisez des cordons sans broches, et entre eux des rocades à broches.</translation>
    </message>
    <message>
        <source>every other port from %1 to %2 (%3 ways each)</source>
        <translation>un port sur deux de %1 à %2 (chacun en %3)</translation>
    </message>
    <message>
        <source>%1 is linked to fabric %2, but does not support %3.</source>
        <translation>%1 est relié à la fabric %2, mais ne prend pas en charge %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n more case(s) like it.</source>
        <translation>
            <numerusform>%n autre cas semblable.</numerusform>
            <numerusform>%n autres cas semblables.</numerusform>
        </translation>
    </message>
    <message>
        <source>Also affected: %1.</source>
        <translation>Également concernés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>If these hosts must survive its loss, set leaf_pairs on the fabric or on their group.</source>
        <translation>Si ces hôtes doivent survivre à sa perte, activez leaf_pairs sur la fabric ou sur leur groupe.</translation>
    </message>
    <message>
        <source>If these hosts must survive its loss, use a fat tree with leaf_pairs, or a dragonfly.</source>
        <translation>Si ces hôtes doivent survivre à sa perte, utilisez un fat tree avec leaf_pairs, ou un dragonfly.</translation>
    </message>
    <message>
        <source>On fabric %1, one cable carries all the links of %2. For %3 it is %4.</source>
        <translation>Sur la fabric %1, un seul câble porte tous les liens de %2. Pour %3, c’est %4.</translation>
    </message>
    <message>
        <source>On fabric %1, one switch carries all the links of %2. For %3 it is %4.</source>
        <translation>Sur la fabric %1, un seul commutateur porte tous les liens de %2. Pour %3, c’est %4.</translation>
    </message>
    <message>
        <source>Each plane is a subnet, and needs a subnet manager of its own.</source>
        <translation>Chaque plan réseau est un sous-réseau, et il lui faut son propre gestionnaire de sous-réseau.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n inlet(s) without a cord, in a rack with PDUs.</source>
        <translation>
            <numerusform>%1 a %n entrée sans cordon, dans une baie équipée de PDU.</numerusform>
            <numerusform>%1 a %n entrées sans cordon, dans une baie équipée de PDU.</numerusform>
        </translation>
    </message>
    <message>
        <source>Auto-plug the rack, or drag from each inlet to an outlet.</source>
        <translation>Branchez la baie automatiquement, ou faites glisser de chaque entrée vers une prise.</translation>
    </message>
    <message>
        <source>%1 draws %2 W but has no inlets, so no current includes it.</source>
        <translation>%1 consomme %2 W mais n’a pas d’entrée&#xa0;: aucun courant n’en tient compte.</translation>
    </message>
    <message>
        <source>Give the type %1 its power inlets in the catalog.</source>
        <translation>Indiquez les entrées d’alimentation du type %1 dans le catalogue.</translation>
    </message>
    <message>
        <source>All cords of %1 are on feed %2.</source>
        <translation>Tous les cordons de %1 sont sur la voie %2.</translation>
    </message>
    <message>
        <source>Move half of them to a PDU on another feed.</source>
        <translation>Déplacez-en la moitié vers un PDU d’une autre voie.</translation>
    </message>
    <message>
        <source>With feed %1 lost, %2 has %3 of its %4 supplies live, and its full load needs %5.</source>
        <translation>Si la voie %1 est perdue, %2 garde %3 de ses %4 alimentations, et sa pleine charge en demande %5.</translation>
    </message>
    <message>
        <source>Spread its cords evenly over %1 feeds, or accept that it slows or stops.</source>
        <translation>Répartissez ses cordons également sur %1 voies, ou acceptez qu’il ralentisse ou s’arrête.</translation>
    </message>
    <message>
        <source>More feeds do not help this type. Back the feeds up, or accept that it slows or stops.</source>
        <translation>Des voies en plus n’aident pas ce type. Secourez les voies, ou acceptez qu’il ralentisse ou s’arrête.</translation>
    </message>
    <message>
        <source>%1 weighs %2 kg and sits in the upper half of rack %3, above lighter gear.</source>
        <translation>%1 pèse %2 kg et se trouve dans la moitié haute de la baie %3, au-dessus de matériel plus léger.</translation>
    </message>
    <message>
        <source>Move it below the lighter gear, so that the rack cannot tip.</source>
        <translation>Placez-le sous le matériel plus léger, pour que la baie ne puisse pas basculer.</translation>
    </message>
    <message>
        <source>%1: the tray from (%2) to (%3) runs through %4.</source>
        <translation>%1&#xa0;: le chemin de câbles de (%2) à (%3) traverse %4.</translation>
    </message>
    <message>
        <source>Draw the tray around it, or give the obstacle a height that the tray passes over.</source>
        <translation>Faites-lui contourner l’obstacle, ou donnez à celui-ci une hauteur que le chemin de câbles dépasse.</translation>
    </message>
    <message>
        <source>Rack %1 is %2 from the nearest tray for its cables. Their runs assume a straight way to it.</source>
        <translation>La baie %1 est à %2 du chemin le plus proche pour ses câbles. Leurs parcours supposent un trajet direct jusqu’à lui.</translation>
    </message>
    <message>
        <source>Draw a tray to the rack, or move the rack under one.</source>
        <translation>Tracez un chemin de câbles jusqu’à la baie, ou placez la baie sous l’un d’eux.</translation>
    </message>
    <message>
        <source>Without a link, but on the bill: %1.</source>
        <translation>Sans lien, mais dans la nomenclature&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Link each switch, or delete it unless it is a spare.</source>
        <translation>Reliez chaque commutateur, ou supprimez-le s’il ne sert pas de rechange.</translation>
    </message>
    <message>
        <source>Not in a rack, so their cable lengths are unknown: %1.</source>
        <translation>Hors baie, donc aux longueurs de câble inconnues&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Drag the gear into racks, or choose Design &gt; Place Unplaced Devices.</source>
        <translation>Faites glisser le matériel dans les baies, ou choisissez Conception &gt; Placer les équipements hors baie.</translation>
    </message>
    <message>
        <source>External gear has no distance, so its cables reach only to the trays: %1.</source>
        <translation>Du matériel externe n’a pas de distance, donc ses câbles ne vont que jusqu’aux chemins de câbles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Select it, and enter its distance in Properties.</source>
        <translation>Sélectionnez-le, et saisissez sa distance dans Propriétés.</translation>
    </message>
    <message>
        <source>Add a second cable between these switches.</source>
        <translation>Ajoutez un second câble entre ces commutateurs.</translation>
    </message>
    <message>
        <source>Add a second spine, or another path around this switch.</source>
        <translation>Ajoutez un second spine, ou un autre chemin qui évite ce commutateur.</translation>
    </message>
    <message>
        <source>%1, and %2 as routed</source>
        <translation>%1, et %2 selon le routage</translation>
    </message>
    <message>
        <source>Fabric %1 has no switch or cable &quot;%2&quot;. Give a switch&apos;s name, a cable&apos;s id or a rack&apos;s name.</source>
        <translation>La fabric %1 n’a ni commutateur ni câble «&#xa0;%2&#xa0;». Donnez le nom d’un commutateur, l’identifiant d’un câble ou le nom d’une baie.</translation>
    </message>
    <message numerus="yes">
        <source>%1 cuts off %Ln host(s)</source>
        <translation>
            <numerusform>%1 isole %Ln hôte</numerusform>
            <numerusform>%1 isole %Ln hôtes</numerusform>
        </translation>
    </message>
    <message>
        <source>No host is cut off</source>
        <translation>Aucun hôte n’est isolé</translation>
    </message>
    <message>
        <source>If one switch fails</source>
        <translation>Si un commutateur tombe en panne</translation>
    </message>
    <message>
        <source>If one cable fails</source>
        <translation>Si un câble tombe en panne</translation>
    </message>
    <message>
        <source>If one rack fails</source>
        <translation>Si une baie tombe en panne</translation>
    </message>
    <message>
        <source>No host in another rack is cut off</source>
        <translation>Aucun hôte d’une autre baie n’est isolé</translation>
    </message>
    <message>
        <source>Routing is assumed to be adaptive: traffic spreads over all links between two pods, and takes a detour through a third pod or switch where that relieves the busiest link. Static routes give less.</source>
        <translation>Le routage est supposé adaptatif&#xa0;: le trafic se répartit sur tous les liens entre deux pods, et fait un détour par un troisième pod ou commutateur si cela soulage le lien le plus chargé. Des routes statiques donnent moins.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln host(s) cut off</source>
        <translation>
            <numerusform>%Ln hôte isolé</numerusform>
            <numerusform>%Ln hôtes isolés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln host(s) slowed (at worst to %1)</source>
        <translation>
            <numerusform>%Ln hôte ralenti (au pire à %1)</numerusform>
            <numerusform>%Ln hôtes ralentis (au pire à %1)</numerusform>
        </translation>
    </message>
    <message>
        <source>%2 on %1.</source>
        <translation>%2 sur %1.</translation>
    </message>
    <message>
        <source> and </source>
        <translation> et </translation>
    </message>
    <message>
        <source>no other host is cut off or slowed.</source>
        <translation>aucun autre hôte n’est isolé ni ralenti.</translation>
    </message>
    <message>
        <source>No pathway joins the rooms %1 and %2, so cable %3 has no route. Add a pathway between them.</source>
        <translation>Aucun passage ne relie les salles %1 et %2&#xa0;: le câble %3 n’a donc pas de parcours. Ajoutez un passage entre elles.</translation>
    </message>
    <message>
        <source>links_per_host counts in each of the planes.</source>
        <translation>links_per_host vaut pour chacun des plans réseau.</translation>
    </message>
    <message>
        <source>%1 is not a patch panel that fits %2. Choose another panel or trunk.</source>
        <translation>%1 n’est pas un panneau de brassage adapté à %2. Choisissez un autre panneau ou une autre rocade.</translation>
    </message>
    <message>
        <source>%1 does not support %2. Choose another switch.</source>
        <translation>%1 ne prend pas en charge %2. Choisissez un autre commutateur.</translation>
    </message>
    <message>
        <source>Between trays of different heights</source>
        <translation>Entre chemins de hauteurs différentes</translation>
    </message>
    <message>
        <source>Pathways between rooms</source>
        <translation>Passages entre salles</translation>
    </message>
    <message>
        <source>The stock has no part &quot;%1&quot;. It holds: %2.</source>
        <translation>Le stock n’a pas de pièce «&#xa0;%1&#xa0;». Il contient&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The range &quot;%1&quot; runs backward. Put its lower unit first.</source>
        <translation>La plage «&#xa0;%1&#xa0;» est à l’envers. Mettez l’unité la plus basse en premier.</translation>
    </message>
    <message>
        <source>%1 is %2U high, so it cannot fill the units %3.</source>
        <translation>%1 fait %2U de haut et ne peut donc pas remplir les unités %3.</translation>
    </message>
    <message>
        <source>Give %1 its units, like &quot;1-8,12&quot;.</source>
        <translation>Indiquez les unités de %1, par exemple «&#xa0;1-8,12&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no slot %2.</source>
        <translation>%1 n’a pas d’emplacement %2.</translation>
    </message>
    <message>
        <source>%1 cannot be mounted in a rack.</source>
        <translation>%1 ne peut pas être monté dans une baie.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has slots for %n adapter(s).</source>
        <translation>
            <numerusform>%1 peut recevoir %n adaptateur.</numerusform>
            <numerusform>%1 peut recevoir %n adaptateurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at unit %2 sticks out of its rack, which has %3 units.</source>
        <translation>%1, à l’unité %2, dépasse de sa baie, qui a %3 unités.</translation>
    </message>
    <message>
        <source>%1 and %2 overlap at unit %3. Give each its own units.</source>
        <translation>%1 et %2 se chevauchent à l’unité %3. Donnez à chacun ses propres unités.</translation>
    </message>
    <message>
        <source>A link ends at &quot;%1&quot;, where there is no gear. Give the gear&apos;s lowest unit and its port, like &quot;12:bmc&quot;.</source>
        <translation>Un lien aboutit à «&#xa0;%1&#xa0;», où il n’y a aucun équipement. Indiquez l’unité la plus basse de l’équipement et son port, par exemple «&#xa0;12:bmc&#xa0;».</translation>
    </message>
    <message>
        <source>A link ends at &quot;%1&quot;, but %2 has no such port.</source>
        <translation>Un lien aboutit à «&#xa0;%1&#xa0;», mais %2 n’a pas ce port.</translation>
    </message>
    <message>
        <source>A device or rack has this id too. Give the assembly its own.</source>
        <translation>Un équipement ou une baie a aussi cet identifiant. Donnez-en un autre à la baie intégrée.</translation>
    </message>
    <message>
        <source>Its contents are billed one by one, so its price would go unused. Give it a part number, or set sold_whole.</source>
        <translation>Son contenu est chiffré pièce par pièce, son prix ne servirait donc pas. Donnez-lui une référence, ou activez sold_whole.</translation>
    </message>
    <message>
        <source>Give both power_inputs and input, like 8 and {volts: 415, amps: 60, phases: 3}, or neither.</source>
        <translation>Indiquez à la fois power_inputs et input, par exemple 8 et {volts: 415, amps: 60, phases: 3}, ou aucun des deux.</translation>
    </message>
    <message>
        <source>The catalog has no &quot;%1&quot;.</source>
        <translation>Le catalogue ne contient pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It has a rule for cages that are split %1 ways. Give port_names for %1 ways too.</source>
        <translation>Il a une règle pour les cages divisées en %1. Donnez aussi port_names pour %1.</translation>
    </message>
    <message>
        <source>Give the module %1 a quantity. If it is a line card, give cages_per_module instead.</source>
        <translation>Donnez une quantité au module %1. Si c’est une carte de ligne, donnez plutôt cages_per_module.</translation>
    </message>
    <message>
        <source>Only a PDU has banks. Give it the kind &quot;pdu&quot;.</source>
        <translation>Seul un PDU a des groupes de prises. Donnez-lui le genre «&#xa0;pdu&#xa0;».</translation>
    </message>
    <message>
        <source>Give the PDU its input, like {volts: 230, amps: 32}.</source>
        <translation>Indiquez l’arrivée du PDU, comme {volts: 230, amps: 32}.</translation>
    </message>
    <message>
        <source>An input has 1 or 3 phases. A plug with two live wires counts as one phase.</source>
        <translation>Une arrivée a 1 ou 3 phases. Une fiche à deux conducteurs actifs compte pour une phase.</translation>
    </message>
    <message>
        <source>Give the PDU banks with 1 to %1 outlets in all.</source>
        <translation>Donnez au PDU des groupes totalisant de 1 à %1 prises.</translation>
    </message>
    <message>
        <source>Its banks are on different phases. Give its input &quot;phases: 3&quot;.</source>
        <translation>Ses groupes sont sur des phases différentes. Donnez «&#xa0;phases: 3&#xa0;» à son arrivée.</translation>
    </message>
    <message>
        <source>A group has %1 ports, and %2 names for them in the operating system. Give one for each port, or none.</source>
        <translation>Un groupe a %1 ports, et %2 noms pour eux dans le système d’exploitation. Donnez-en un par port, ou aucun.</translation>
    </message>
    <message>
        <source>Two ports are named &quot;%1&quot; in the operating system. Give each its own name.</source>
        <translation>Deux ports s’appellent «&#xa0;%1&#xa0;» dans le système d’exploitation. Donnez à chacun son propre nom.</translation>
    </message>
    <message>
        <source>It needs more supplies than it has inlets. Check power_needed and power_inlets.</source>
        <translation>Il demande plus d’alimentations qu’il n’a d’entrées. Vérifiez power_needed et power_inlets.</translation>
    </message>
    <message>
        <source>Give a name_prefix of one word, without brackets or commas.</source>
        <translation>Donnez un name_prefix d’un seul mot, sans crochets, accolades ni virgules.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a color. Write it like &quot;#b89b5e&quot;, with the quotes.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une couleur. Écrivez-la comme &quot;#b89b5e&quot;, avec les guillemets.</translation>
    </message>
    <message>
        <source>A picture must be a PNG or JPEG file in Base64. The catalog editor can add one.</source>
        <translation>Une image doit être un fichier PNG ou JPEG en Base64. L’éditeur du catalogue peut en ajouter une.</translation>
    </message>
    <message>
        <source>Give the outlets like {c13: 12, c19: 2}.</source>
        <translation>Indiquez les prises comme {c13: 12, c19: 2}.</translation>
    </message>
    <message>
        <source>A feed is a letter from A to %1.</source>
        <translation>Une voie d’alimentation est une lettre de A à %1.</translation>
    </message>
    <message>
        <source>breakout command</source>
        <translation>commande de division</translation>
    </message>
    <message>
        <source>breakers</source>
        <translation>disjoncteurs</translation>
    </message>
    <message>
        <source>outlet positions</source>
        <translation>positions des prises</translation>
    </message>
    <message>
        <source>positions of the contents</source>
        <translation>positions du contenu</translation>
    </message>
    <message>
        <source>split rules</source>
        <translation>règles de division</translation>
    </message>
    <message>
        <source>use at 100G</source>
        <translation>usage à 100G</translation>
    </message>
    <message>
        <source>use on Ethernet</source>
        <translation>usage en Ethernet</translation>
    </message>
    <message>
        <source>Power cords</source>
        <translation>Cordons d’alimentation</translation>
    </message>
    <message numerus="yes">
        <source>%n management link(s) removed, since %1 has no management port.</source>
        <translation>
            <numerusform>%n lien de gestion supprimé, car %1 n’a pas de port de gestion.</numerusform>
            <numerusform>%n liens de gestion supprimés, car %1 n’a pas de port de gestion.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n device(s) turned around, to take in air from the cold aisle.</source>
        <translation>
            <numerusform>%n équipement retourné, pour aspirer l’air de l’allée froide.</numerusform>
            <numerusform>%n équipements retournés, pour aspirer l’air de l’allée froide.</numerusform>
        </translation>
    </message>
    <message>
        <source>The device has too few live supplies meanwhile.</source>
        <translation>Pendant ce temps, l’équipement a trop peu d’alimentations sous tension.</translation>
    </message>
    <message>
        <source>Power cords, one at a time</source>
        <translation>Cordons d’alimentation, un par un</translation>
    </message>
    <message>
        <source>a folder has that name.</source>
        <translation>un dossier porte ce nom.</translation>
    </message>
    <message>
        <source>The result would overwrite %1, from which it is made. Give it another name.</source>
        <translation>Le résultat écraserait %1, dont il est tiré. Donnez-lui un autre nom.</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Vouliez-vous dire «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;.</source>
        <translation>Clé «&#xa0;%1&#xa0;» inconnue.</translation>
    </message>
    <message>
        <source>The keys here are: %1.</source>
        <translation>Les clés possibles ici sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 has no item &quot;%2&quot;. Give a number from 1 to %3.</source>
        <translation>%1 n’a pas d’élément «&#xa0;%2&#xa0;». Donnez un numéro de 1 à %3.</translation>
    </message>
    <message>
        <source>%1 is in the plan already, as another kind of gear. Give the host another name.</source>
        <translation>%1 est déjà dans le plan, comme un autre genre de matériel. Donnez un autre nom à l’hôte.</translation>
    </message>
    <message>
        <source>%1 is in %2 in the plan but in %3 in the brief. Change the brief, or move it first.</source>
        <translation>%1 est dans %2 sur le plan, mais dans %3 dans le descriptif. Modifiez celui-ci, ou déplacez-le d’abord.</translation>
    </message>
    <message>
        <source>%1 holds no hosts. Add it to the floor by hand instead.</source>
        <translation>%1 ne contient aucun hôte. Placez-la à la main dans la salle.</translation>
    </message>
    <message>
        <source>Hosts %1: a %2 holds %3 hosts, so %4 do not fill whole racks. Make them %5 or %6.</source>
        <translation>Hôtes %1&#xa0;: une %2 contient %3 hôtes, donc %4 ne remplissent pas des baies entières. Mettez-en %5 ou %6.</translation>
    </message>
    <message>
        <source>Hosts %1: each %2 brings its own rack, so racks must give %3 names that the plan does not have yet. It gives %4.</source>
        <translation>Hôtes %1&#xa0;: chaque %2 apporte sa propre baie, donc racks doit donner %3 noms absents du plan. Il en donne %4.</translation>
    </message>
    <message>
        <source>A %1 always holds %2 hosts. Leave per_rack out.</source>
        <translation>Une %1 contient toujours %2 hôtes. Omettez per_rack.</translation>
    </message>
    <message>
        <source>Only gear of the type external has a distance. Leave it out, or set type: external.</source>
        <translation>Seul le matériel de type external a une distance. Omettez-la, ou indiquez type: external.</translation>
    </message>
    <message>
        <source>%1 is in the plan already, but not as a host of a %2. Give it an entry of its own type, or give the new hosts other names.</source>
        <translation>%1 est déjà dans le plan, mais pas comme hôte d’une %2. Donnez-lui une entrée de son propre type, ou nommez autrement les nouveaux hôtes.</translation>
    </message>
    <message>
        <source>Choose the hosts that are to form the group.</source>
        <translation>Choisissez les hôtes qui formeront le groupe.</translation>
    </message>
    <message>
        <source>Only a management fabric can take all ports of a host. Give a number of links.</source>
        <translation>Seule une fabric de gestion peut prendre tous les ports d’un hôte. Indiquez un nombre de liens.</translation>
    </message>
    <message>
        <source>Pods of one rail each need rails. Ask for rails too.</source>
        <translation>Des pods d’un seul rail exigent des rails. Demandez aussi des rails.</translation>
    </message>
    <message>
        <source>%1 is a switch, and not a host.</source>
        <translation>%1 est un commutateur, pas un hôte.</translation>
    </message>
    <message>
        <source>Peer links join the two leaves of a pair. Ask for leaf pairs too.</source>
        <translation>Les liens de paire relient les deux leafs d’une paire. Demandez aussi des paires de leafs.</translation>
    </message>
    <message>
        <source>%1 is a plan, not a brief. A brief is a YAML file that describes the cluster.</source>
        <translation>%1 est un plan, et non un descriptif. Un descriptif est un fichier YAML qui décrit le cluster.</translation>
    </message>
    <message>
        <source>The catalog has no host &quot;%1&quot;.</source>
        <translation>Le catalogue n’a pas d’hôte «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The catalog has no switch &quot;%1&quot;.</source>
        <translation>Le catalogue n’a pas de commutateur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The brief has no room &quot;%1&quot;. List it under rooms.</source>
        <translation>Le descriptif n’a pas de salle «&#xa0;%1&#xa0;». Ajoutez-la sous rooms.</translation>
    </message>
    <message>
        <source>The brief has no room &quot;%1&quot;.</source>
        <translation>Le descriptif n’a pas de salle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A pathway joins two different rooms.</source>
        <translation>Un passage relie deux salles différentes.</translation>
    </message>
    <message>
        <source>Another pathway joins %1 and %2 already. Keep the one that cables take.</source>
        <translation>Un autre passage relie déjà %1 et %2. Gardez celui que prennent les câbles.</translation>
    </message>
    <message>
        <source>The brief has both room and rooms. Move the keys of room into one of the rooms.</source>
        <translation>Le descriptif a à la fois room et rooms. Déplacez les clés de room dans l’une des salles.</translation>
    </message>
    <message>
        <source>A room needs a name.</source>
        <translation>Une salle doit avoir un nom.</translation>
    </message>
    <message>
        <source>The room has no rack &quot;%1&quot;.</source>
        <translation>La salle n’a pas de baie «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>External gear needs a distance: the way to it from the trays, like 40 m.</source>
        <translation>Le matériel externe demande une distance&#xa0;: le trajet depuis les chemins de câbles, comme 40 m.</translation>
    </message>
    <message>
        <source>External gear takes no rack. Leave per_rack and racks out.</source>
        <translation>Le matériel externe n’occupe pas de baie. Omettez per_rack et racks.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the hosts that can be listed here.</source>
        <translation>«&#xa0;%1&#xa0;» ne fait pas partie des hôtes qui peuvent figurer ici.</translation>
    </message>
    <message>
        <source>spines_in takes network-racks or a list of racks, and not %1.</source>
        <translation>spines_in accepte network-racks ou une liste de baies, pas %1.</translation>
    </message>
    <message>
        <source>Unknown place &quot;%1&quot;. Use host-racks, each-rack, network-racks or a list of racks.</source>
        <translation>Emplacement «&#xa0;%1&#xa0;» inconnu. Utilisez host-racks, each-rack, network-racks ou une liste de baies.</translation>
    </message>
    <message>
        <source>links_per_host can be all only with role: management. Give a number, such as 1.</source>
        <translation>links_per_host ne peut valoir all qu’avec role: management. Indiquez un nombre, par exemple 1.</translation>
    </message>
    <message>
        <source>peer_links join the two leaves of a pair. Set leaf_pairs to true, or peer_links to 0.</source>
        <translation>peer_links relie les deux leafs d’une paire. Mettez leaf_pairs à true, ou peer_links à 0.</translation>
    </message>
    <message>
        <source>rail_pods makes pods of one rail each. Set rails to true, or rail_pods to false.</source>
        <translation>rail_pods crée des pods d’un seul rail. Mettez rails à true, ou rail_pods à false.</translation>
    </message>
    <message>
        <source>planes needs a fat tree with role: data. Change topology or role, or set planes to 1.</source>
        <translation>planes exige un fat tree avec role: data. Changez topology ou role, ou mettez planes à 1.</translation>
    </message>
    <message>
        <source>Pods need spines. Leave out spines: none, or leaves_per_pod and rail_pods.</source>
        <translation>Les pods exigent des spines. Omettez spines: none, ou bien leaves_per_pod et rail_pods.</translation>
    </message>
    <message>
        <source>The fabric has no host or switch &quot;%1&quot;.</source>
        <translation>La fabric n’a pas d’hôte ni de commutateur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Fabric %1: %2 is in plane %3, so planes cannot be %4. Delete that plane&apos;s switches, or design the plan anew.</source>
        <translation>Fabric %1&#xa0;: %2 est dans le plan réseau %3, donc planes ne peut valoir %4. Supprimez les commutateurs de ce plan réseau, ou refaites la conception.</translation>
    </message>
    <message>
        <source>Fabric %1: these keys have no effect on this %2 as the brief describes it: %3.</source>
        <translation>Fabric %1&#xa0;: ces clés sont sans effet sur cette topologie %2 telle qu’elle est décrite&#xa0;: %3.</translation>
    </message>
    <message>
        <source>These new hosts are on no fabric, so they have no cables: %1. To link them, add them to a fabric&apos;s hosts.</source>
        <translation>Ces nouveaux hôtes ne sont sur aucune fabric et n’ont donc pas de câbles&#xa0;: %1. Pour les relier, ajoutez-les aux hôtes d’une fabric.</translation>
    </message>
    <message>
        <source>No patch panel can be added to an assembly, so its cables run directly.</source>
        <translation>Aucun panneau de brassage ne peut être ajouté à une baie intégrée, ses câbles sont donc directs.</translation>
    </message>
    <message>
        <source>Fabric %1: leaf_pairs gives half of a host&apos;s links to each leaf, but links_per_host is %2. Set links_per_host to %3, or leaf_pairs to false.</source>
        <translation>Fabric %1&#xa0;: leaf_pairs donne la moitié des liens d’un hôte à chaque leaf, mais links_per_host vaut %2. Mettez links_per_host à %3, ou leaf_pairs à false.</translation>
    </message>
    <message>
        <source>%1 has no free port left for a link that it needs.</source>
        <translation>%1 n’a plus de port libre pour un lien dont il a besoin.</translation>
    </message>
    <message>
        <source>Unpin or remove some of its cables, or use more or larger switches.</source>
        <translation>Désépinglez ou retirez certains de ses câbles, ou utilisez des commutateurs plus nombreux ou plus grands.</translation>
    </message>
    <message>
        <source>Use more or larger switches.</source>
        <translation>Utilisez des commutateurs plus nombreux ou plus grands.</translation>
    </message>
    <message>
        <source>Fabric %1: a leaf takes %2 host links, which is fewer than one host needs. Raise hosts_per_leaf or the blocking, or choose a larger switch.</source>
        <translation>Fabric %1&#xa0;: un leaf accepte %2 liens d’hôte, moins qu’il n’en faut à un seul hôte. Augmentez hosts_per_leaf ou le ratio, ou choisissez un commutateur plus grand.</translation>
    </message>
    <message>
        <source>Fabric %1: the spines of two planes share no rack, so with planes at %2, spines_in must name %2 racks or more.</source>
        <translation>Fabric %1&#xa0;: les spines de deux plans réseau ne partagent pas de baie&#xa0;; avec planes à %2, spines_in doit donc citer au moins %2 baies.</translation>
    </message>
    <message>
        <source>%1 has a cord already.</source>
        <translation>%1 a déjà un cordon.</translation>
    </message>
    <message>
        <source>No cord in the catalog joins a %1 inlet to a %2 outlet. Choose another outlet.</source>
        <translation>Aucun cordon du catalogue ne relie une entrée %1 à une prise %2. Choisissez une autre prise.</translation>
    </message>
    <message>
        <source>The catalog has no cord &quot;%1&quot;.</source>
        <translation>Le catalogue n’a pas de cordon «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The plan has no PDUs yet. Choose a type of PDU to add.</source>
        <translation>Le plan n’a pas encore de PDU. Choisissez un type de PDU à ajouter.</translation>
    </message>
    <message>
        <source>%1 is not a switch. Hosts join a fabric through their links.</source>
        <translation>%1 n’est pas un commutateur. Les hôtes rejoignent une fabric par leurs liens.</translation>
    </message>
    <message>
        <source>%1 is on fabric %2 and %3 is on fabric %4, so they cannot be linked. Move one of them to the other&apos;s fabric first.</source>
        <translation>%1 est sur la fabric %2 et %3 sur la fabric %4&#xa0;: ils ne peuvent pas être reliés. Passez d’abord l’un d’eux sur la fabric de l’autre.</translation>
    </message>
    <message>
        <source>%1 and %2 have no protocol in common.</source>
        <translation>%1 et %2 n’ont aucun protocole en commun.</translation>
    </message>
    <message>
        <source>The row has no place for the copies before the wall. Move the racks, or enlarge the room.</source>
        <translation>La rangée n’a pas de place pour les copies avant le mur. Déplacez les baies, ou agrandissez la salle.</translation>
    </message>
    <message>
        <source>Rack %1 is in the way. Choose another spot.</source>
        <translation>La baie %1 gêne. Choisissez un autre emplacement.</translation>
    </message>
    <message>
        <source>That is not within the room&apos;s walls. Choose another spot.</source>
        <translation>Ce n’est pas entre les murs de la salle. Choisissez un autre emplacement.</translation>
    </message>
    <message>
        <source>Another room is named %1 already. Choose a different name.</source>
        <translation>Une autre salle s’appelle déjà %1. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 is the plan&apos;s first room, which cannot be removed. Rename it instead.</source>
        <translation>%1 est la première salle du plan et ne peut pas être supprimée. Renommez-la plutôt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n rack(s). Delete them, or move them to another room first.</source>
        <translation>
            <numerusform>%1 contient %n baie. Supprimez-la, ou déplacez-la d’abord dans une autre salle.</numerusform>
            <numerusform>%1 contient %n baies. Supprimez-les, ou déplacez-les d’abord dans une autre salle.</numerusform>
        </translation>
    </message>
    <message>
        <source>These racks would not be within the walls: %1. Move them first, or change the outline.</source>
        <translation>Ces baies ne seraient pas entre les murs&#xa0;: %1. Déplacez-les d’abord, ou modifiez le contour.</translation>
    </message>
    <message>
        <source>An aisle must be from %1 to %2 wide.</source>
        <translation>Une allée doit mesurer de %1 à %2 de large.</translation>
    </message>
    <message>
        <source>A pathway needs a length, of %1 at most.</source>
        <translation>Un passage doit avoir une longueur, de %1 au plus.</translation>
    </message>
    <message>
        <source>No pathway would join the rooms %1 and %2, and cables run between them. Add a pathway first, or remove those cables.</source>
        <translation>Aucun passage ne relierait les salles %1 et %2, alors que des câbles vont de l’une à l’autre. Ajoutez d’abord un passage, ou supprimez ces câbles.</translation>
    </message>
    <message>
        <source>Rack %1 is empty. Put its gear in first.</source>
        <translation>La baie %1 est vide. Placez-y d’abord ses équipements.</translation>
    </message>
    <message>
        <source>Give the assembly an id of one word, such as my-pod.</source>
        <translation>Donnez à la baie intégrée un identifiant d’un seul mot, comme my-pod.</translation>
    </message>
    <message>
        <source>%1 has another status than rack %2, so they cannot be one line on the bill. Give them the same status, or leave the part number out.</source>
        <translation>%1 n’a pas le même statut que la baie %2, ils ne peuvent donc pas former une seule ligne de la nomenclature. Donnez-leur le même statut, ou omettez la référence.</translation>
    </message>
    <message>
        <source>Rack %1 does not hold the contents of %2.</source>
        <translation>Le contenu de la baie %1 n’est pas celui de %2.</translation>
    </message>
    <message>
        <source>These racks have the units, power and weight for only %1 of the %2 devices. Select more racks, or add fewer devices.</source>
        <translation>Ces baies n’ont la place, la puissance et la charge que pour %1 des %2 équipements. Sélectionnez plus de baies, ou ajoutez moins d’équipements.</translation>
    </message>
    <message>
        <source>Two ports share each cage, as %1 and %2 do.</source>
        <translation>Chaque cage porte deux ports, comme %1 et %2.</translation>
    </message>
    <message>
        <source>It also has these ports, which the file lacks: %1.</source>
        <translation>Il a aussi ces ports, absents du fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file lists cages, such as %1, and each has two ports.</source>
        <translation>Le fichier énumère des cages, comme %1, et chacune a deux ports.</translation>
    </message>
    <message>
        <source>Two ports share each cage, so %1 and %2 are called 1/1 and 1/2.</source>
        <translation>Chaque cage porte deux ports&#xa0;: %1 et %2 s’appellent donc 1/1 et 1/2.</translation>
    </message>
    <message>
        <source>Its %1 cages split as those of the %2 do.</source>
        <translation>Ses cages %1 se divisent comme celles du %2.</translation>
    </message>
    <message>
        <source>Its %1 cages cannot be split. NetBox does not say.</source>
        <translation>Ses cages %1 ne se divisent pas. NetBox ne le précise pas.</translation>
    </message>
    <message>
        <source>No built-in cable or transceiver fits its %1 cages at %2 Gb/s.</source>
        <translation>Aucun câble ni module optique intégré ne convient à ses cages %1 à %2 Gb/s.</translation>
    </message>
    <message>
        <source>The file gives no height, so it takes one unit.</source>
        <translation>Le fichier ne donne pas de hauteur&#xa0;: il occupe une unité.</translation>
    </message>
    <message>
        <source>It takes no rack unit in NetBox. Here it takes half a unit, or can be left unplaced.</source>
        <translation>Il n’occupe aucune unité dans NetBox. Ici, il en occupe une demie, ou peut rester non placé.</translation>
    </message>
    <message>
        <source>Its depth is that of the built-in type.</source>
        <translation>Sa profondeur est celle du type intégré.</translation>
    </message>
    <message>
        <source>It fills the rack&apos;s depth.</source>
        <translation>Il occupe toute la profondeur de la baie.</translation>
    </message>
    <message>
        <source>It is 450 mm deep. The file says only that it is not of full depth.</source>
        <translation>Sa profondeur est de 450 mm. Le fichier dit seulement qu’il n’occupe pas toute la profondeur.</translation>
    </message>
    <message>
        <source>Its weight is that of the built-in type.</source>
        <translation>Son poids est celui du type intégré.</translation>
    </message>
    <message>
        <source>The file gives no weight, so it adds nothing to a rack&apos;s load.</source>
        <translation>Le fichier ne donne pas de poids&#xa0;: il n’ajoute rien à la charge d’une baie.</translation>
    </message>
    <message>
        <source>Its airflow, %1.</source>
        <translation>Son flux d’air, %1.</translation>
    </message>
    <message>
        <source>The file lists no PCIe slot, so it has one slot for an adapter.</source>
        <translation>Le fichier ne cite aucun emplacement PCIe&#xa0;: il a un seul emplacement d’adaptateur.</translation>
    </message>
    <message>
        <source>Device bays: %1.</source>
        <translation>Logements d’équipement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Module bays, with any ports on their modules: %1.</source>
        <translation>Logements de module, avec les ports de leurs modules&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Console ports: %1.</source>
        <translation>Ports console&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Outlets: %1.</source>
        <translation>Prises&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Pass-through ports: %1.</source>
        <translation>Ports traversants&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It stands in a rack by itself. In NetBox it sits in another device.</source>
        <translation>Il se monte seul dans une baie. Dans NetBox, il loge dans un autre équipement.</translation>
    </message>
    <message>
        <source>%1 lists more than the limit of %2.</source>
        <translation>%1 dépasse la limite de %2 éléments.</translation>
    </message>
    <message>
        <source>It is of the kind &quot;%1&quot;. NetBox does not say.</source>
        <translation>Il est du genre «&#xa0;%1&#xa0;». NetBox ne le précise pas.</translation>
    </message>
    <message>
        <source>The picture %1, which cannot be read.</source>
        <translation>L’image %1, qui est illisible.</translation>
    </message>
    <message>
        <source>The picture %1, which is neither beside the file nor in the library&apos;s elevation-images.</source>
        <translation>L’image %1, qui n’est ni à côté du fichier ni dans le dossier elevation-images de la bibliothèque.</translation>
    </message>
    <message>
        <source>This is a NetBox rack type. Only device types can be imported.</source>
        <translation>Ceci est un type de baie NetBox. Seuls les types d’équipement s’importent.</translation>
    </message>
    <message>
        <source>Ports of the type %1: %2.</source>
        <translation>Ports du type %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>These ports have the cage form %1: %2.</source>
        <translation>Ces ports ont le format de cage %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Copper ports of 2.5 or 5 Gb/s count as 1 Gb/s.</source>
        <translation>Les ports cuivre de 2,5 ou 5 Gb/s comptent pour 1 Gb/s.</translation>
    </message>
    <message>
        <source>These ports are for management, and no design links a host to them: %1.</source>
        <translation>Ces ports servent à l’administration, et aucune conception n’y relie d’hôte&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Its ports speak InfiniBand, though the file types them as Ethernet.</source>
        <translation>Ses ports sont InfiniBand, bien que le fichier les déclare Ethernet.</translation>
    </message>
    <message>
        <source>These faster ports are for uplinks: %1.</source>
        <translation>Ces ports plus rapides servent aux liens montants&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These slower ports are linked only by hand: %1.</source>
        <translation>Ces ports plus lents ne se relient qu’à la main&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Power inlets, which get no cords: %1.</source>
        <translation>Entrées d’alimentation, qui ne reçoivent pas de cordon&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Each of its bays for a supply holds one, with a C14 inlet.</source>
        <translation>Chacun de ses logements d’alimentation en contient une, avec une entrée C14.</translation>
    </message>
    <message numerus="yes">
        <source>Going by its plug, it takes %1 V and %2 A on %n phase(s), of which %3 % may be drawn.</source>
        <translation>
            <numerusform>D’après sa fiche, il reçoit %1 V et %2 A sur %n phase, dont %3 % sont utilisables.</numerusform>
            <numerusform>D’après sa fiche, il reçoit %1 V et %2 A sur %n phases, dont %3 % sont utilisables.</numerusform>
        </translation>
    </message>
    <message>
        <source>Inputs after the first: %1.</source>
        <translation>Arrivées après la première&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It draws %1 W, as the built-in type does. The file does not say.</source>
        <translation>Il consomme %1 W, comme le type intégré. Le fichier ne le précise pas.</translation>
    </message>
    <message>
        <source>The file gives no power, so it adds nothing to a rack&apos;s draw.</source>
        <translation>Le fichier ne donne pas de puissance&#xa0;: il n’ajoute rien à la consommation d’une baie.</translation>
    </message>
    <message>
        <source>It runs on %2 of its %1 supplies and the rest are spare, so it draws %3 W.</source>
        <translation>Il fonctionne sur %2 de ses %1 alimentations, le reste étant en secours&#xa0;: il consomme donc %3 W.</translation>
    </message>
    <message>
        <source>The built-in type draws %1 W.</source>
        <translation>Le type intégré consomme %1 W.</translation>
    </message>
    <message>
        <source>Its outlets are spread over the three phases in turn. The file does not say which is on which.</source>
        <translation>Ses prises sont réparties tour à tour sur les trois phases. Le fichier ne précise pas leur répartition.</translation>
    </message>
    <message>
        <source>Its banks have no breakers of their own. NetBox does not say.</source>
        <translation>Ses groupes de prises n’ont pas de disjoncteur propre. NetBox ne le précise pas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no correction. Write it like power_w=900, or acme-box:kind=host.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une correction. Écrivez par exemple power_w=900, ou acme-box:kind=host.</translation>
    </message>
    <message>
        <source>There is no type &quot;%1&quot; to correct. The types are: %2.</source>
        <translation>Il n’y a pas de type «&#xa0;%1&#xa0;» à corriger. Les types sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The built-in type %1 seems to be this model, and knows more about it.</source>
        <translation>Le type intégré %1 semble être ce modèle, et le décrit mieux.</translation>
    </message>
    <message>
        <source>Assumed (%1): %2</source>
        <translation>Hypothèse (%1)&#xa0;: %2</translation>
    </message>
    <message>
        <source>Assumed: %1</source>
        <translation>Hypothèse&#xa0;: %1</translation>
    </message>
    <message>
        <source>A catalog holds up to %1 MB, so these types come without their pictures: %2.</source>
        <translation>Un catalogue contient au plus %1 Mo&#xa0;: ces types arrivent donc sans leurs images&#xa0;: %2.</translation>
    </message>
    <message>
        <source>These files hold no LLDP neighbors, and are left out: %1.</source>
        <translation>Ces fichiers ne contiennent aucun voisin LLDP et sont ignorés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 shows no fabric. Give saved output of ibnetdiscover, iblinkinfo, lldpctl or &quot;show lldp neighbors&quot;, or a PTM graph.</source>
        <translation>%1 ne décrit aucune fabric. Donnez la sortie enregistrée d’ibnetdiscover, d’iblinkinfo, de lldpctl ou de «&#xa0;show lldp neighbors&#xa0;», ou un graphe PTM.</translation>
    </message>
    <message>
        <source>%1 is output of &quot;%2&quot;, which cannot be read. Save the output of &quot;%3&quot; instead.</source>
        <translation>%1 est une sortie de «&#xa0;%2&#xa0;», qui n’est pas prise en charge. Enregistrez plutôt la sortie de «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>The neighbors of these ports tell no name or no port, and are left out: %1.</source>
        <translation>Les voisins de ces ports n’annoncent pas de nom ou pas de port, et sont ignorés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1, line %2: this is not valid JSON (%3). Save the output of one command again.</source>
        <translation>%1, ligne %2&#xa0;: ce JSON n’est pas valide (%3). Enregistrez de nouveau la sortie d’une seule commande.</translation>
    </message>
    <message>
        <source>%1 has LLDP data in an unknown form. Save the output of &quot;lldpctl -f json&quot;, of &quot;nv show interface -o json&quot;, or of &quot;show lldp neighbors detail | json&quot;.</source>
        <translation>%1 contient des données LLDP sous une forme inconnue. Enregistrez la sortie de «&#xa0;lldpctl -f json&#xa0;», de «&#xa0;nv show interface -o json&#xa0;» ou de «&#xa0;show lldp neighbors detail | json&#xa0;».</translation>
    </message>
    <message>
        <source>The planes of these ports lead to different ports, and only the widest link counts: %1.</source>
        <translation>Les plans de commutation de ces ports mènent à des ports différents, et seul le lien le plus large compte&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 ends before its graph does. The file may be cut short.</source>
        <translation>%1 se termine avant son graphe. Le fichier est peut-être tronqué.</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) of another protocol are left out. Give a graph for each fabric.</source>
        <translation>
            <numerusform>%n lien d’un autre protocole est ignoré. Donnez un graphe par fabric.</numerusform>
            <numerusform>%n liens d’un autre protocole sont ignorés. Donnez un graphe par fabric.</numerusform>
        </translation>
    </message>
    <message>
        <source>The catalog has no Ethernet interfaces for hosts of type %1, so their ports have their faceplate names. PTM needs the interfaces: give them in the catalog.</source>
        <translation>Le catalogue n’a pas d’interfaces Ethernet pour les hôtes de type %1&#xa0;: leurs ports gardent leur nom de façade. PTM a besoin des interfaces&#xa0;: indiquez-les dans le catalogue.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>%1 kW, %2 kg</source>
        <translation>%1 kW, %2 kg</translation>
    </message>
    <message numerus="yes">
        <source>The fabric %1 has only %n plane(s).</source>
        <translation>
            <numerusform>La fabric %1 n’a que %n plan réseau.</numerusform>
            <numerusform>La fabric %1 n’a que %n plans réseau.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each plane is a subnet of its own, and OpenSM finds only the first. Export one plane at a time to simulate the others.</source>
        <translation>Chaque plan réseau est un sous-réseau distinct, et OpenSM ne trouve que le premier. Exportez un plan réseau à la fois pour simuler les autres.</translation>
    </message>
    <message>
        <source>The name of %1 does not tell what it lists. Put one of these in it: %2.</source>
        <translation>Le nom de %1 n’indique pas ce qu’il énumère. Mettez-y l’un de ces mots&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 needs these columns: %2.</source>
        <translation>%1 doit avoir ces colonnes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is no file of an earlier export to NetBox.</source>
        <translation>%1 ne provient pas d’un export antérieur vers NetBox.</translation>
    </message>
    <message>
        <source>%1 holds no earlier export and no list from NetBox, apart from what this export would replace.</source>
        <translation>%1 ne contient ni export antérieur ni liste de NetBox, hormis ce que cet export remplacerait.</translation>
    </message>
    <message>
        <source>NetBox has other devices with these names: %1. Give a prefix for this plan&apos;s names.</source>
        <translation>NetBox a d’autres équipements portant ces noms&#xa0;: %1. Donnez un préfixe aux noms de ce plan.</translation>
    </message>
    <message>
        <source>Left out, since NetBox has them: %1.</source>
        <translation>Omis, car déjà dans NetBox&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These have another type, place or status than in the earlier export. Change them in NetBox, or give a prefix if they are other gear: %1.</source>
        <translation>Ces éléments n’ont plus le type, l’emplacement ou l’état de l’export antérieur. Modifiez-les dans NetBox, ou donnez un préfixe s’il s’agit d’un autre matériel&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These cables of the earlier export are on ports that the plan now uses otherwise. Delete them in NetBox first: %1.</source>
        <translation>Ces câbles de l’export antérieur occupent des ports que le plan utilise désormais autrement. Supprimez-les d’abord dans NetBox&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The catalog has no RDMA devices for hosts of type %1, so their ports are taken to be mlx5_0, mlx5_1 and so on. Give the right names in the catalog if they differ.</source>
        <translation>Le catalogue n’a pas de périphériques RDMA pour les hôtes de type %1&#xa0;: leurs ports sont supposés être mlx5_0, mlx5_1, etc. Indiquez les bons noms dans le catalogue s’ils diffèrent.</translation>
    </message>
    <message>
        <source>The plan has no NVLink domain, such as an NVL72 rack. Export the tree topology instead.</source>
        <translation>Le plan n’a aucun domaine NVLink, tel qu’une baie NVL72. Exportez plutôt la topologie tree.</translation>
    </message>
    <message>
        <source>This file needs TopologyPlugin=topology/block in slurm.conf.</source>
        <translation>Ce fichier demande TopologyPlugin=topology/block dans slurm.conf.</translation>
    </message>
    <message>
        <source>These hosts are in no NVLink domain, so no block has them: %1.</source>
        <translation>Ces hôtes ne sont dans aucun domaine NVLink, et donc dans aucun bloc&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These links run on only some of their planes, which is often a bad cable: %1.</source>
        <translation>Ces liens ne fonctionnent que sur certains de leurs plans de commutation, ce qui signale souvent un câble défectueux&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Plugged in: %n power cord(s).</source>
        <translation>
            <numerusform>Branché&#xa0;: %n cordon d’alimentation.</numerusform>
            <numerusform>Branchés&#xa0;: %n cordons d’alimentation.</numerusform>
        </translation>
    </message>
    <message>
        <source>The catalog has no assembly &quot;%1&quot;, so %2 is an ordinary rack.</source>
        <translation>Le catalogue n’a pas de baie intégrée «&#xa0;%1&#xa0;», %2 est donc une baie ordinaire.</translation>
    </message>
    <message>
        <source>These assemblies get their inner cables from a list of cables: %1.</source>
        <translation>Ces baies intégrées reçoivent leurs câbles internes d’une liste de câbles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The plan has no device %1. Import the list of devices first, and then this one onto it.</source>
        <translation>Le plan n’a pas d’équipement %1. Importez d’abord la liste des équipements, puis celle-ci par-dessus.</translation>
    </message>
    <message>
        <source>%1 is plugged into %2 already.</source>
        <translation>%1 est déjà branché sur %2.</translation>
    </message>
    <message>
        <source>The list has no feed for these PDUs, so they got the one in brackets: %1.</source>
        <translation>La liste n’indique pas de voie pour ces PDU, qui ont reçu celle entre parenthèses&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 would overlap %2.</source>
        <translation>%1 chevaucherait %2.</translation>
    </message>
    <message>
        <source>No pathway leads to these rooms: %1. Add pathways, so that cables between rooms can be measured.</source>
        <translation>Aucun passage ne mène à ces salles&#xa0;: %1. Ajoutez-en, pour que les câbles entre salles puissent être mesurés.</translation>
    </message>
    <message>
        <source>These transceivers are not in the catalog or do not fit, so others were chosen: %1.</source>
        <translation>Ces émetteurs-récepteurs sont absents du catalogue ou ne conviennent pas&#xa0;; d’autres ont été choisis&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, a long number that a spreadsheet has rounded. Format the column as text, and enter it again.</source>
        <translation>%1 vaut «&#xa0;%2&#xa0;», un long nombre arrondi par un tableur. Mettez la colonne au format texte, et saisissez-le à nouveau.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of units. Write it like 1-10,42.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une liste d’unités. Écrivez-la comme 1-10,42.</translation>
    </message>
    <message>
        <source>The trunk %1 cannot join %2 to %3 with the ports that via_trunks gives it.</source>
        <translation>La rocade %1 ne peut pas relier %2 à %3 avec les ports que lui donne via_trunks.</translation>
    </message>
    <message>
        <source>These trunks are left out, since their panel ports are missing or taken: %1.</source>
        <translation>Ces rocades sont écartées, car leurs ports de panneau sont absents ou occupés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This kind of list has no field &quot;%1&quot;. Its fields are: %2. For a field of your own, write field:NAME.</source>
        <translation>Ce genre de liste n’a pas de champ «&#xa0;%1&#xa0;». Ses champs sont&#xa0;: %2. Pour un champ à vous, écrivez field:NOM.</translation>
    </message>
    <message>
        <source>The cord of %1 needs an inlet, a PDU and an outlet.</source>
        <translation>Le cordon de %1 demande une entrée, un PDU et une prise.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a panel port. Write it like panel01:7.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un port de panneau. Écrivez-le comme panel01:7.</translation>
    </message>
    <message>
        <source>These hosts number their adapters differently from the catalog, so a fault that most of them share would not show: %1.</source>
        <translation>Ces hôtes numérotent leurs adaptateurs autrement que le catalogue&#xa0;: une erreur commune à la plupart passerait inaperçue&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file shows only %1 of %2 planes, so a fault in the others would not show.</source>
        <translation>Le fichier ne montre que %1 des %2 plans de commutation&#xa0;: un défaut dans les autres passerait inaperçu.</translation>
    </message>
    <message>
        <source>A whole plane of these switches is missing. Check the switch before its cables: %1.</source>
        <translation>Il manque tout un plan de commutation à ces commutateurs. Vérifiez le commutateur avant ses câbles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A %1 draws %2 kW, but rack_power_kw is %3. Raise it, or leave it out.</source>
        <translation>Une %1 consomme %2 kW, mais rack_power_kw vaut %3. Augmentez-le, ou omettez-le.</translation>
    </message>
    <message>
        <source>Hosts %1: a rack with %2 of them cannot be powered. %3</source>
        <translation>Hôtes %1&#xa0;: une baie qui en contient %2 ne peut pas être alimentée. %3</translation>
    </message>
    <message>
        <source>Rack %1 cannot power %2 of them. %3</source>
        <translation>La baie %1 ne peut pas en alimenter %2. %3</translation>
    </message>
    <message>
        <source>Not even an empty rack can power %1. %2</source>
        <translation>Même une baie vide ne peut pas alimenter %1. %2</translation>
    </message>
    <message>
        <source>Rack %1 cannot be powered. %2</source>
        <translation>La baie %1 ne peut pas être alimentée. %2</translation>
    </message>
    <message>
        <source>Fabric %1: leaves_in is each-rack, but %2 is in an assembly that has too few switches of the type %3, and nothing can be added to it. Use its own switches&apos; type, or leaves_in: network-racks.</source>
        <translation>Fabric %1&#xa0;: leaves_in vaut each-rack, mais %2 est dans une baie intégrée qui a trop peu de commutateurs du type %3, et rien ne peut y être ajouté. Utilisez le type de ses propres commutateurs, ou leaves_in: network-racks.</translation>
    </message>
    <message>
        <source>Fabric %1: leaves_in is each-rack, but the rack of %2 has no units, power or weight left for a %3. Lower per_rack, or use leaves_in: host-racks.</source>
        <translation>Fabric %1&#xa0;: leaves_in vaut each-rack, mais la baie de %2 n’a plus les unités, la puissance ou la charge pour un %3. Réduisez per_rack, ou utilisez leaves_in: host-racks.</translation>
    </message>
    <message>
        <source>No rack without hosts has the units, power and weight for a %1. Add a rack to the room, or use leaves_in: host-racks.</source>
        <translation>Aucune baie sans hôtes n’a les unités, la puissance et la charge pour un %1. Ajoutez une baie à la salle, ou utilisez leaves_in: host-racks.</translation>
    </message>
    <message>
        <source>The racks that %1 names (%2) have the units, power and weight for only %3 of %4 switches. Name more racks.</source>
        <translation>Les baies citées par %1 (%2) n’ont les unités, la puissance et la charge que pour %3 commutateurs sur %4. Citez d’autres baies.</translation>
    </message>
    <message>
        <source>%1 kW of hosts do not fit in %2 kW of racks. Add racks, or raise their power limit.</source>
        <translation>%1 kW d’hôtes ne tiennent pas dans %2 kW de baies. Ajoutez des baies, ou relevez leur limite de puissance.</translation>
    </message>
    <message>
        <source>%1 U of hosts do not fit in %2 U of racks. Add racks, or free some units.</source>
        <translation>%1 U d’hôtes ne tiennent pas dans %2 U de baies. Ajoutez des baies, ou libérez des unités.</translation>
    </message>
    <message>
        <source>%1 kg of hosts do not fit in racks that carry %2 kg. Add racks, or use stronger ones.</source>
        <translation>%1 kg d’hôtes ne tiennent pas dans des baies qui portent %2 kg. Ajoutez des baies, ou prenez-en de plus robustes.</translation>
    </message>
    <message>
        <source>An accessory is counted per &quot;rack&quot; or per device type, and &quot;%1&quot; is neither.</source>
        <translation>Un accessoire se compte par baie («&#xa0;rack&#xa0;») ou par type d’équipement, et «&#xa0;%1&#xa0;» n’est ni l’un ni l’autre.</translation>
    </message>
    <message>
        <source>Rack %1 is an assembly (%2), so its contents are fixed. To change them, break the assembly up first.</source>
        <translation>%1 est une baie intégrée (%2), son contenu est donc fixe. Pour le modifier, dissociez-la d’abord.</translation>
    </message>
    <message numerus="yes">
        <source>%n ordered cable(s) with other ends, and so new labels: %1.</source>
        <translation>
            <numerusform>%n câble commandé change d’extrémités, donc d’étiquettes&#xa0;: %1.</numerusform>
            <numerusform>%n câbles commandés changent d’extrémités, donc d’étiquettes&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ordered power cord(s) moved, or kept in stock: %1.</source>
        <translation>
            <numerusform>%n cordon d’alimentation commandé est déplacé ou gardé en stock&#xa0;: %1.</numerusform>
            <numerusform>%n cordons d’alimentation commandés sont déplacés ou gardés en stock&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ordered gear that is moved, replaced or removed: %1.</source>
        <translation>Matériel commandé qui est déplacé, remplacé ou retiré&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n ordered transceiver(s) and adapter(s) no longer needed, and kept in stock.</source>
        <translation>
            <numerusform>%n module optique ou adaptateur commandé devenu inutile, gardé en stock.</numerusform>
            <numerusform>%n modules optiques et adaptateurs commandés devenus inutiles, gardés en stock.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no hosts yet. Link them first: a ratio belongs to a group of hosts.</source>
        <translation>%1 n’a pas encore d’hôtes. Reliez-les d’abord&#xa0;: un ratio appartient à un groupe d’hôtes.</translation>
    </message>
    <message>
        <source>PDU</source>
        <translation>PDU</translation>
    </message>
    <message>
        <source>External</source>
        <translation>Externe</translation>
    </message>
    <message>
        <source>The plan has no rack &quot;%1&quot;.</source>
        <translation>Le plan n’a pas de baie «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The plan has no device &quot;%1&quot;.</source>
        <translation>Le plan n’a pas d’équipement «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The plan has no cable &quot;%1&quot;.</source>
        <translation>Le plan n’a pas de câble «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The plan has no fabric &quot;%1&quot;.</source>
        <translation>Le plan n’a pas de fabric «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The list has more than the limit of %1 names.</source>
        <translation>La liste dépasse la limite de %1 noms.</translation>
    </message>
    <message>
        <source>The list is empty. Write it like n[001-050],head.</source>
        <translation>La liste est vide. Écrivez-la comme n[001-050],head.</translation>
    </message>
    <message>
        <source>Serial number</source>
        <translation>N° de série</translation>
    </message>
    <message>
        <source>Asset tag</source>
        <translation>N° d’inventaire</translation>
    </message>
    <message>
        <source>Give the field a name, such as Owner.</source>
        <translation>Donnez un nom au champ, par exemple Propriétaire.</translation>
    </message>
    <message>
        <source>A plan can have at most %1 fields of your own.</source>
        <translation>Un plan peut avoir au plus %1 champs personnalisés.</translation>
    </message>
    <message>
        <source>The plan already has a field &quot;%1&quot;. Choose another name.</source>
        <translation>Le plan a déjà un champ «&#xa0;%1&#xa0;». Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Gear outside the plan takes no rack. Give it a distance from the trays instead.</source>
        <translation>Le matériel hors du plan n’occupe pas de baie. Donnez-lui plutôt une distance aux chemins de câbles.</translation>
    </message>
    <message>
        <source>Rack %1 has no room for another PDU at that side.</source>
        <translation>La baie %1 n’a plus de place pour un PDU de ce côté.</translation>
    </message>
    <message>
        <source>%1 is taller than rack %2. Choose a shorter PDU.</source>
        <translation>%1 est plus haut que la baie %2. Choisissez un PDU plus court.</translation>
    </message>
    <message>
        <source>outside, %1 away</source>
        <translation>externe, à %1</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>externe</translation>
    </message>
    <message>
        <source>Divide the cluster into several plans.</source>
        <translation>Répartissez le cluster sur plusieurs plans.</translation>
    </message>
    <message>
        <source>The plan would have %1 hosts, and the limit is %2.</source>
        <translation>Le plan aurait %1 hôtes, et la limite est de %2.</translation>
    </message>
    <message>
        <source>The plan would have %1 switches, and the limit is %2.</source>
        <translation>Le plan aurait %1 commutateurs, et la limite est de %2.</translation>
    </message>
    <message>
        <source>The plan would have %1 links, and the limit is %2.</source>
        <translation>Le plan aurait %1 liens, et la limite est de %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is full: there is no place for %n more rack(s). Enlarge its outline, narrow its aisles, fill the racks more densely, or put some hosts in another room.</source>
        <translation>
            <numerusform>%1 est pleine&#xa0;: il manque la place de %n baie. Agrandissez son contour, rétrécissez ses allées, remplissez davantage les baies, ou mettez des hôtes dans une autre salle.</numerusform>
            <numerusform>%1 est pleine&#xa0;: il manque la place de %n baies. Agrandissez son contour, rétrécissez ses allées, remplissez davantage les baies, ou mettez des hôtes dans une autre salle.</numerusform>
        </translation>
    </message>
    <message>
        <source>a wall</source>
        <translation>un mur</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>Salle %1</translation>
    </message>
    <message>
        <source>Rack %1 in %2</source>
        <translation>Baie %1, salle %2</translation>
    </message>
    <message>
        <source>An outline needs from 3 to %1 corners.</source>
        <translation>Un contour doit avoir de 3 à %1 angles.</translation>
    </message>
    <message>
        <source>Corner %1 of the outline is too far from the room&apos;s origin.</source>
        <translation>L’angle %1 du contour est trop loin de l’origine de la salle.</translation>
    </message>
    <message>
        <source>The outline doubles back at corner %1. Move or remove that corner.</source>
        <translation>Le contour revient sur lui-même à l’angle %1. Déplacez ou supprimez cet angle.</translation>
    </message>
    <message>
        <source>The outline crosses itself: the wall after corner %1 meets the wall after corner %2. Give the corners in order around the room.</source>
        <translation>Le contour se croise&#xa0;: le mur après l’angle %1 rencontre le mur après l’angle %2. Donnez les angles dans l’ordre, autour de la salle.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>Cooling unit</source>
        <translation>Climatiseur</translation>
    </message>
    <message>
        <source>CDU</source>
        <translation>CDU</translation>
    </message>
    <message>
        <source>Dimension line</source>
        <translation>Ligne de cote</translation>
    </message>
    <message>
        <source>Any cable</source>
        <translation>Tout câble</translation>
    </message>
    <message>
        <source>Copper only</source>
        <translation>Cuivre seulement</translation>
    </message>
    <message>
        <source>Fiber only</source>
        <translation>Fibre seulement</translation>
    </message>
    <message>
        <source>Power only</source>
        <translation>Alimentation seulement</translation>
    </message>
    <message>
        <source>%1 cannot be split %2 ways: on this switch only odd-numbered ports can.</source>
        <translation>%1 ne peut pas être divisé en %2&#xa0;: sur ce commutateur, seuls les ports impairs le peuvent.</translation>
    </message>
    <message>
        <source>%1 cannot be split %2 ways: on this switch only even-numbered ports can.</source>
        <translation>%1 ne peut pas être divisé en %2&#xa0;: sur ce commutateur, seuls les ports pairs le peuvent.</translation>
    </message>
    <message>
        <source>%1 is disabled while %2 is split %3 ways.</source>
        <translation>%1 est désactivé tant que %2 est divisé en %3.</translation>
    </message>
    <message>
        <source>Splitting %1 %2 ways disables %3, which has a link.</source>
        <translation>Diviser %1 en %2 désactive %3, qui porte un lien.</translation>
    </message>
    <message>
        <source>A pathway</source>
        <translation>Un passage</translation>
    </message>
    <message>
        <source>A cord</source>
        <translation>Un cordon</translation>
    </message>
    <message>
        <source>The cord %1 has no inlet or outlet of its own on %2.</source>
        <translation>Le cordon %1 n’a pas d’entrée ou de prise à lui sur %2.</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>Le stock</translation>
    </message>
    <message>
        <source>There was nothing to plug in.</source>
        <translation>Il n’y avait rien à brancher.</translation>
    </message>
    <message>
        <source>Added %1 and %2.</source>
        <translation>Ajout de %1 et de %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n PDU(s)</source>
        <translation>
            <numerusform>%n PDU</numerusform>
            <numerusform>%n PDU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cord(s)</source>
        <translation>
            <numerusform>%n cordon</numerusform>
            <numerusform>%n cordons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %n cord(s).</source>
        <translation>
            <numerusform>%n cordon déplacé.</numerusform>
            <numerusform>%n cordons déplacés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rack %1 has no free units for another %2. Free some, or choose a PDU that takes none.</source>
        <translation>La baie %1 n’a plus d’unités libres pour un autre %2. Libérez-en, ou choisissez un PDU qui n’en prend pas.</translation>
    </message>
    <message>
        <source>%1 is not a PDU. Give it a type of the kind &quot;pdu&quot; from the catalog.</source>
        <translation>%1 n’est pas un PDU. Donnez-lui un type du catalogue du genre «&#xa0;pdu&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>%1 has no inlet %2. Its type has %n inlet(s).</source>
        <translation>
            <numerusform>%1 n’a pas d’entrée %2. Son type a %n entrée.</numerusform>
            <numerusform>%1 n’a pas d’entrée %2. Son type a %n entrées.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no outlet %2. Its outlets are 1 to %3.</source>
        <translation>%1 n’a pas de prise %2. Ses prises vont de 1 à %3.</translation>
    </message>
    <message>
        <source>%1 already feeds %2.</source>
        <translation>%1 alimente déjà %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a feed. Feeds are named A to %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une voie. Les voies se nomment de A à %2.</translation>
    </message>
    <message>
        <source>black</source>
        <translation>noir</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rouge</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vert</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>jaune</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanc</translation>
    </message>
    <message>
        <source>%1 V, %2, one phase</source>
        <translation>%1 V, %2, monophasé</translation>
    </message>
    <message>
        <source>%1 V, %2, three phases</source>
        <translation>%1 V, %2, triphasé</translation>
    </message>
    <message>
        <source>These are planning figures, from nameplates at a power factor of 1. An electrician must confirm them.</source>
        <translation>Ce sont des valeurs d’étude, tirées des plaques signalétiques avec un facteur de puissance de 1. Un électricien doit les confirmer.</translation>
    </message>
    <message>
        <source>No cord in the catalog joins a %1 inlet to an outlet of its PDUs.</source>
        <translation>Aucun cordon du catalogue ne relie une entrée %1 à une prise de ses PDU.</translation>
    </message>
    <message>
        <source>Feed %1 has too few outlets for its %2 inlets.</source>
        <translation>La voie %1 a trop peu de prises pour ses entrées %2.</translation>
    </message>
    <message>
        <source>Circuit %1 on feed %2 would carry %3 when another feed is lost, and its limit is %4.</source>
        <translation>Le circuit %1 de la voie %2 porterait %3 si une autre voie est perdue, et sa limite est de %4.</translation>
    </message>
    <message>
        <source>Circuit %1 on feed %2 would carry %3, and its limit is %4.</source>
        <translation>Le circuit %1 de la voie %2 porterait %3, et sa limite est de %4.</translation>
    </message>
    <message>
        <source>%1 is not a PDU.</source>
        <translation>%1 n’est pas un PDU.</translation>
    </message>
    <message>
        <source>%1 PDUs on each feed (pdus_per_feed: %1)</source>
        <translation>%1 PDU sur chaque voie (pdus_per_feed: %1)</translation>
    </message>
    <message>
        <source>another PDU, such as %1</source>
        <translation>un autre PDU, tel que %1</translation>
    </message>
    <message>
        <source>Choose another PDU, or add such a cord to the catalog.</source>
        <translation>Choisissez un autre PDU ou ajoutez un tel cordon au catalogue.</translation>
    </message>
    <message>
        <source>It needs more PDUs (pdus_per_feed), larger ones, or more feeds.</source>
        <translation>Il faut plus de PDU (pdus_per_feed), des PDU plus puissants ou plus de voies.</translation>
    </message>
    <message>
        <source>This template cannot tell PDUs apart. Add {n} to it.</source>
        <translation>Ce modèle ne distingue pas les PDU. Ajoutez-y {n}.</translation>
    </message>
    <message>
        <source>A rack takes at most %1 PDUs at its sides, on all feeds together.</source>
        <translation>Une baie reçoit au plus %1 PDU sur ses côtés, toutes voies confondues.</translation>
    </message>
    <message>
        <source>%1 outlet %2</source>
        <translation>%1 prise %2</translation>
    </message>
    <message>
        <source>Pairs joined outside the plan</source>
        <translation>Paires reliées hors du plan</translation>
    </message>
    <message>
        <source>Set by the network that joins the leaves</source>
        <translation>Dépend du réseau qui relie les leaves</translation>
    </message>
    <message>
        <source>Sent through a third pod</source>
        <translation>Envoyé par un troisième pod</translation>
    </message>
    <message>
        <source>no host lost, %1 of the throughput left</source>
        <translation>aucun hôte perdu, %1 du débit conservé</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Réseaux</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Ratio</translation>
    </message>
    <message>
        <source>If one switch fails, at worst</source>
        <translation>Au pire, si un commutateur tombe</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Périmètre</translation>
    </message>
    <message>
        <source>The figures and drawings show the finished system, with any equipment that is already there. The bill holds only what is to be supplied.</source>
        <translation>Les chiffres et les dessins décrivent le système achevé, équipements existants compris. La nomenclature ne contient que ce qui est à fournir.</translation>
    </message>
    <message>
        <source>Power and heat</source>
        <translation>Puissance et chaleur</translation>
    </message>
    <message>
        <source>Equipment counts at %1 of its rated power, and all of that becomes heat. These are planning figures, which the site&apos;s engineers must confirm.</source>
        <translation>Les équipements comptent pour %1 de leur puissance nominale, entièrement dissipée en chaleur. Ce sont des valeurs d’étude, à confirmer par les ingénieurs du site.</translation>
    </message>
    <message>
        <source>Floor and weight</source>
        <translation>Surface et poids</translation>
    </message>
    <message>
        <source>The floor area is the rectangle around the racks and their aisles. Weights include the racks, but no cables, trays or coolant.</source>
        <translation>La surface est celle du rectangle qui entoure les baies et leurs allées. Les poids incluent les baies, mais ni les câbles, ni les chemins de câbles, ni le liquide de refroidissement.</translation>
    </message>
    <message>
        <source>Cables are measured from port to port along the trays, with %1 of slack at each end, and rounded up to a stock length. Moving a rack changes them.</source>
        <translation>Les câbles sont mesurés de port à port le long des chemins de câbles, avec %1 de mou à chaque extrémité, puis arrondis à la longueur standard supérieure. Déplacer une baie les modifie.</translation>
    </message>
    <message>
        <source>Quantities include %1 of spare cables, transceivers and power cords, rounded up for each part.</source>
        <translation>Les quantités incluent %1 de câbles, de modules optiques et de cordons de rechange, arrondis à l’unité supérieure par référence.</translation>
    </message>
    <message>
        <source>The ratio is that of host bandwidth to uplink bandwidth on the fullest leaf switch. Failures are calculated for traffic between all hosts, once routes have been worked out anew.</source>
        <translation>Le ratio compare la bande passante des hôtes à celle des liens montants sur le commutateur leaf le plus chargé. Les pannes sont calculées pour un trafic entre tous les hôtes, après recalcul des routes.</translation>
    </message>
    <message>
        <source>type B polarity</source>
        <translation>polarité de type B</translation>
    </message>
    <message>
        <source>type A polarity</source>
        <translation>polarité de type A</translation>
    </message>
    <message>
        <source>pinned (male)</source>
        <translation>à broches (mâle)</translation>
    </message>
    <message>
        <source>unpinned (female)</source>
        <translation>sans broches (femelle)</translation>
    </message>
    <message>
        <source>The bill has no part or manufacturer &quot;%1&quot; to name a supplier for.</source>
        <translation>La nomenclature n’a ni référence ni fabricant «&#xa0;%1&#xa0;» à qui attribuer un fournisseur.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a currency. Give its three-letter code, such as EUR.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une devise. Donnez son code à trois lettres, comme EUR.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>1U horizontal cable manager</source>
        <translation>Passe-câbles horizontal 1U</translation>
    </message>
    <message>
        <source>1U blanking panel</source>
        <translation>Obturateur 1U</translation>
    </message>
    <message>
        <source>Cable tray, %1 × %2 mm, by the meter</source>
        <translation>Chemin de câbles, %1 × %2 mm, au mètre</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n unknown part(s): %1.</source>
        <translation>
            <numerusform>%n référence inconnue ignorée&#xa0;: %1.</numerusform>
            <numerusform>%n références inconnues ignorées&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>An exchange rate needs the customer&apos;s currency, and one other than %1.</source>
        <translation>Un taux de change demande la devise du client, différente de %1.</translation>
    </message>
    <message>
        <source>To quote in %1, give the exchange rate: the %1 for 1 %2.</source>
        <translation>Pour un devis en %1, indiquez le taux de change&#xa0;: le montant en %1 pour 1 %2.</translation>
    </message>
    <message>
        <source>The quotation&apos;s total is too large. Check the exchange rate and the prices.</source>
        <translation>Le total du devis est trop élevé. Vérifiez le taux de change et les prix.</translation>
    </message>
    <message>
        <source>Quotation: %1. Your margin after discounts: %2.</source>
        <translation>Devis&#xa0;: %1. Votre marge après remises&#xa0;: %2.</translation>
    </message>
    <message>
        <source>on request</source>
        <translation>sur demande</translation>
    </message>
    <message>
        <source>List price (%1)</source>
        <translation>Prix brut (%1)</translation>
    </message>
    <message>
        <source>Discount (%)</source>
        <translation>Remise (%)</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimation</translation>
    </message>
    <message>
        <source>Margin (%)</source>
        <translation>Marge (%)</translation>
    </message>
    <message>
        <source>%1 for 1 %2</source>
        <translation>%1 pour 1 %2</translation>
    </message>
    <message>
        <source>Margin (%1)</source>
        <translation>Marge (%1)</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Salle</translation>
    </message>
    <message>
        <source>Assemblies</source>
        <translation>Baies intégrées</translation>
    </message>
    <message>
        <source>PDUs</source>
        <translation>PDU</translation>
    </message>
    <message>
        <source>Accessories</source>
        <translation>Accessoires</translation>
    </message>
    <message>
        <source>No supplier named</source>
        <translation>Sans fournisseur désigné</translation>
    </message>
    <message>
        <source>Price before</source>
        <translation>Prix avant</translation>
    </message>
    <message>
        <source>Price after</source>
        <translation>Prix après</translation>
    </message>
    <message>
        <source>not split</source>
        <translation>non divisé</translation>
    </message>
    <message>
        <source>Split ports</source>
        <translation>Ports divisés</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an IPv4 subnet. Write it like 10.1.0.0/16.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un sous-réseau IPv4. Écrivez-le comme 10.1.0.0/16.</translation>
    </message>
    <message>
        <source>Mount and label the PDUs while the racks are empty.</source>
        <translation>Montez et étiquetez les PDU tant que les baies sont vides.</translation>
    </message>
    <message>
        <source>Cords</source>
        <translation>Cordons</translation>
    </message>
    <message>
        <source>Have an electrician confirm the facilities sheet, and connect each PDU to its feed.</source>
        <translation>Faites confirmer la fiche des servitudes par un électricien, et raccorder chaque PDU à sa voie.</translation>
    </message>
    <message>
        <source>Plug each cord into the outlet that its label names. Another outlet may be on another phase.</source>
        <translation>Branchez chaque cordon sur la prise qu’indique son étiquette. Une autre prise peut être sur une autre phase.</translation>
    </message>
    <message>
        <source>Each rack matches its outlet map, and no PDU shows more current than the map does.</source>
        <translation>Chaque baie correspond à son plan des prises, et aucun PDU n’affiche plus de courant que ce plan.</translation>
    </message>
    <message>
        <source>With each feed switched off in turn, the gear that should stay up does.</source>
        <translation>Quand on coupe chaque voie tour à tour, le matériel qui doit rester en marche le reste.</translation>
    </message>
    <message>
        <source>Start with the peer links, and configure each pair of leaves before its uplinks come up: %1.</source>
        <translation>Commencez par les liens de paire, et configurez chaque paire de leaves avant d’activer ses liens montants&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Each plane is a subnet: run one instance for each, with its own subnet prefix.</source>
        <translation>Chaque plan réseau est un sous-réseau&#xa0;: lancez une instance pour chacun, avec son propre préfixe.</translation>
    </message>
    <message>
        <source>The same test passes on each plane alone, with the others disabled.</source>
        <translation>Le même test réussit sur chaque plan réseau seul, les autres étant désactivés.</translation>
    </message>
    <message>
        <source>With each leaf of a pair switched off in turn, the pair&apos;s hosts stay reachable.</source>
        <translation>Quand on éteint tour à tour chaque leaf d’une paire, ses hôtes restent joignables.</translation>
    </message>
    <message>
        <source>Mount a PDU and plug it into its feed</source>
        <translation>Monter un PDU et le raccorder à sa voie</translation>
    </message>
    <message>
        <source>Switches of these types get no configuration, since they run neither Cumulus Linux nor Arista EOS: %1.</source>
        <translation>Les commutateurs de ces types n’ont pas de configuration, car ils n’utilisent ni Cumulus Linux ni Arista EOS&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The catalog has no usable breakout command for %1, so split these ports by hand.</source>
        <translation>Le catalogue n’a pas de commande de division utilisable pour %1&#xa0;; divisez ces ports à la main.</translation>
    </message>
    <message>
        <source>In port descriptions, these names are shortened, or have _ for characters that a switch would not take as text: %1.</source>
        <translation>Dans les descriptions de ports, ces noms sont raccourcis, ou ont _ à la place des caractères qu’un commutateur ne prendrait pas pour du texte&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Label stock by cable diameter</source>
        <translation>Support d’étiquettes par diamètre de câble</translation>
    </message>
    <message>
        <source>Diameter (mm)</source>
        <translation>Diamètre (mm)</translation>
    </message>
    <message>
        <source>Suggested stock</source>
        <translation>Support suggéré</translation>
    </message>
    <message>
        <source>The label template has {%1}, but the plan has no field &quot;%2&quot;.</source>
        <translation>Le modèle d’étiquette contient {%1}, mais le plan n’a pas de champ «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>With rooms</source>
        <translation>Avec les salles</translation>
    </message>
    <message>
        <source>Feed %1</source>
        <translation>Voie %1</translation>
    </message>
    <message>
        <source>Letter or A4, as the locale has it</source>
        <translation>Lettre ou A4, selon la région</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Lettre</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read. Write it like %2.</source>
        <translation>«&#xa0;%1&#xa0;» est illisible. Écrivez-le comme %2.</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Stock</translation>
    </message>
    <message>
        <source>Came free as</source>
        <translation>Libéré à l’état</translation>
    </message>
    <message>
        <source>Former ids</source>
        <translation>Anciens identifiants</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s)</source>
        <translation>
            <numerusform>%n pod</numerusform>
            <numerusform>%n pods</numerusform>
        </translation>
    </message>
    <message>
        <source>A dragonfly is assumed to route adaptively, with detours.</source>
        <translation>Un dragonfly est supposé avoir un routage adaptatif, avec détours.</translation>
    </message>
    <message>
        <source>It has no drawback compared with the others.</source>
        <translation>Elle n’a aucun inconvénient par rapport aux autres.</translation>
    </message>
    <message>
        <source>%1 is being written by another command or window. Try again when that has finished.</source>
        <translation>Une autre commande ou fenêtre est en train d’écrire %1. Réessayez quand elle aura terminé.</translation>
    </message>
    <message>
        <source>%1 was changed by another program meanwhile, and is left as it is. Try again.</source>
        <translation>%1 a été modifié entre-temps par un autre programme et reste tel quel. Réessayez.</translation>
    </message>
    <message>
        <source>%1 is left as it is, because its copy %2 could not be written: %3</source>
        <translation>%1 reste tel quel, car sa copie %2 n’a pas pu être écrite&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1 held a plan with revisions, or with gear that is ordered, installed or existing. That plan is kept as %2.</source>
        <translation>%1 contenait un plan avec des révisions, ou avec du matériel commandé, installé ou existant. Ce plan est conservé sous %2.</translation>
    </message>
    <message>
        <source>Fabric %1: a dragonfly with %2 is a full mesh. Use 2 or more, or topology: mesh.</source>
        <translation>Fabric %1&#xa0;: un dragonfly avec %2 est un maillage complet. Mettez 2 ou plus, ou topology: mesh.</translation>
    </message>
    <message>
        <source>Fabric %1: a host&apos;s links go to different switches of one pod, so links_per_host: %2 needs switches: %2 or more, not %3.</source>
        <translation>Fabric %1&#xa0;: les liens d’un hôte vont à des commutateurs différents d’un même pod, donc links_per_host: %2 demande switches: %2 ou plus, et non %3.</translation>
    </message>
    <message>
        <source>Fabric %1: a dragonfly with %2 needs more than the %3 ports of a switch for %4 hosts and the links between switches. It fits with %5.</source>
        <translation>Fabric %1&#xa0;: un dragonfly avec %2 demande plus que les %3 ports d’un commutateur pour %4 hôtes et les liens entre commutateurs. Il tient avec %5.</translation>
    </message>
    <message>
        <source>Fabric %1: some leaves have too few uplinks to reach each of the %2 spines of a pod. Give them more uplinks or a larger switch, or set spines to %3 or fewer.</source>
        <translation>Fabric %1&#xa0;: certains leafs ont trop peu de liens montants pour atteindre chacun des %2 spines d’un pod. Donnez-leur plus de liens montants ou un commutateur plus grand, ou mettez spines à %3 au plus.</translation>
    </message>
    <message>
        <source>Fabric %1: leaves_per_pod and rail_pods make more pods than the %2 that a core can join.</source>
        <translation>Fabric %1&#xa0;: leaves_per_pod et rail_pods donnent plus de pods que les %2 qu’un core peut relier.</translation>
    </message>
    <message>
        <source>Fabric %1: with leaves_per_pod at %2, the %3 spines of a pod have too few ports for its leaves and their links to the cores.</source>
        <translation>Fabric %1&#xa0;: avec leaves_per_pod à %2, les %3 spines d’un pod ont trop peu de ports pour ses leafs et leurs liens vers les cores.</translation>
    </message>
    <message>
        <source>Leave spines, leaves_per_pod and rail_pods out, or choose a larger spine_switch.</source>
        <translation>Omettez spines, leaves_per_pod et rail_pods, ou choisissez un spine_switch plus grand.</translation>
    </message>
    <message>
        <source>A leaves_per_pod of %1 would work.</source>
        <translation>Un leaves_per_pod de %1 conviendrait.</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>Dragonfly</translation>
    </message>
    <message>
        <source>Pods that are full meshes of switches with hosts, each pod linked directly to every other.</source>
        <translation>Des pods qui sont des maillages complets de commutateurs avec hôtes, chacun relié directement à tous les autres.</translation>
    </message>
    <message>
        <source>There is no topology &quot;%1&quot;. The topologies are: %2.</source>
        <translation>Il n’y a pas de topologie «&#xa0;%1&#xa0;». Les topologies sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Murs</translation>
    </message>
    <message>
        <source>Click each corner of the room, and the first again to close the walls.</source>
        <translation>Cliquez sur chaque angle de la salle, puis de nouveau sur le premier pour fermer les murs.</translation>
    </message>
    <message>
        <source>Columns, doors, cooling units, notes and more</source>
        <translation>Poteaux, portes, climatiseurs, notes, etc.</translation>
    </message>
    <message>
        <source>Color Devices By</source>
        <translation>Colorer les équipements par</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Rail</translation>
    </message>
    <message>
        <source>PDU headroom</source>
        <translation>Marge des PDU</translation>
    </message>
    <message>
        <source>Lose feed %1</source>
        <translation>Perte de la voie %1</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Calque</translation>
    </message>
    <message>
        <source>Spread %1 devices over the %2 selected racks</source>
        <translation>Répartir %1 équipements dans les %2 baies sélectionnées</translation>
    </message>
    <message>
        <source>Rack %1 goes into your catalog with %2 and %3. Drag it from there onto the floor, or give its id as the hosts&apos; type in a brief.</source>
        <translation>La baie %1 entre dans votre catalogue avec %2 et %3. Faites-la glisser de là vers la salle, ou donnez son identifiant comme type des hôtes dans un cahier des charges.</translation>
    </message>
    <message numerus="yes">
        <source>%n inner cable(s)</source>
        <translation>
            <numerusform>%n câble interne</numerusform>
            <numerusform>%n câbles internes</numerusform>
        </translation>
    </message>
    <message>
        <source>Save Rack as Assembly</source>
        <translation>Enregistrer comme baie intégrée</translation>
    </message>
    <message>
        <source>None: billed piece by piece</source>
        <translation>Aucune&#xa0;: chiffrée pièce par pièce</translation>
    </message>
    <message>
        <source>Break Up Assembly</source>
        <translation>Dissocier la baie intégrée</translation>
    </message>
    <message>
        <source>Save Rack as Asse&amp;mbly…</source>
        <translation>&amp;Enregistrer comme baie intégrée…</translation>
    </message>
    <message>
        <source>&amp;Break Up Assembly</source>
        <translation>&amp;Dissocier la baie intégrée</translation>
    </message>
    <message numerus="yes">
        <source>%n installed device(s)</source>
        <translation>
            <numerusform>%n équipement installé</numerusform>
            <numerusform>%n équipements installés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n installed cable(s)</source>
        <translation>
            <numerusform>%n câble installé</numerusform>
            <numerusform>%n câbles installés</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete %1, with %2 and %3?</source>
        <translation>Supprimer %1, avec %2 et %3&#xa0;?</translation>
    </message>
    <message>
        <source>Delete %1, with %2?</source>
        <translation>Supprimer %1, avec %2&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %1 and its %n installed cable(s)?</source>
        <translation>
            <numerusform>Supprimer %1 et son %n câble installé&#xa0;?</numerusform>
            <numerusform>Supprimer %1 et ses %n câbles installés&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete %1, which is installed?</source>
        <translation>Supprimer %1, déjà en place&#xa0;?</translation>
    </message>
    <message>
        <source>Delete %1, including what is installed?</source>
        <translation>Supprimer %1, y compris ce qui est installé&#xa0;?</translation>
    </message>
    <message>
        <source>Select a switch, a cable or a rack to see what its failure would do.</source>
        <translation>Sélectionnez un commutateur, un câble ou une baie pour voir l’effet de sa panne.</translation>
    </message>
    <message>
        <source>Without %1: %2</source>
        <translation>Sans %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Slowed</source>
        <translation>Ralenti</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Isolé</translation>
    </message>
    <message>
        <source>&amp;What If This Fails?</source>
        <translation>Et en cas de panne&#xa0;?</translation>
    </message>
    <message>
        <source>Turns to suit its row</source>
        <translation>Se tourne selon sa rangée</translation>
    </message>
    <message>
        <source>Reading a PDF takes the program pdftoppm. Install poppler-utils, or save the drawing as PNG.</source>
        <translation>La lecture d’un PDF demande le programme pdftoppm. Installez poppler-utils, ou enregistrez le dessin en PNG.</translation>
    </message>
    <message>
        <source>Page %1 of %2 cannot be read. %3</source>
        <translation>La page %1 de %2 est illisible. %3</translation>
    </message>
    <message>
        <source>This room has no picture.</source>
        <translation>Cette salle n’a pas d’image.</translation>
    </message>
    <message>
        <source>It is laid under %1.</source>
        <translation>Elle est placée sous %1.</translation>
    </message>
    <message>
        <source>Drag from one end to the other. Esc cancels.</source>
        <translation>Faites glisser d’une extrémité à l’autre. Échap annule.</translation>
    </message>
    <message>
        <source>Click for the usual size, or drag. Esc cancels.</source>
        <translation>Cliquez pour la taille habituelle, ou faites glisser. Échap annule.</translation>
    </message>
    <message>
        <source>Drag from one end to the other.</source>
        <translation>Faites glisser d’une extrémité à l’autre.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter&#xa0;: %1</translation>
    </message>
    <message>
        <source>Add Room</source>
        <translation>Ajouter une salle</translation>
    </message>
    <message>
        <source>Pathway to %1</source>
        <translation>Passage vers %1</translation>
    </message>
    <message>
        <source>None, or like 40 m</source>
        <translation>Aucun, ou par exemple 40 m</translation>
    </message>
    <message>
        <source>Remove Room</source>
        <translation>Supprimer la salle</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Salles</translation>
    </message>
    <message>
        <source>&amp;Remove This Room</source>
        <translation>&amp;Supprimer cette salle</translation>
    </message>
    <message>
        <source>&amp;Add Room…</source>
        <translation>&amp;Ajouter une salle…</translation>
    </message>
    <message>
        <source>All Rooms</source>
        <translation>Toutes les salles</translation>
    </message>
    <message>
        <source>Click each corner, and the first again to close the walls. Shift moves freely. Esc cancels.</source>
        <translation>Cliquez sur chaque angle, puis de nouveau sur le premier pour fermer les murs. Maj déplace librement. Échap annule.</translation>
    </message>
    <message>
        <source>Close the walls</source>
        <translation>Fermer les murs</translation>
    </message>
    <message>
        <source>Draw Walls</source>
        <translation>Tracer les murs</translation>
    </message>
    <message>
        <source>Move Corner</source>
        <translation>Déplacer l’angle</translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation>Échap annule.</translation>
    </message>
    <message>
        <source>Let go on an inlet</source>
        <translation>Relâchez sur une entrée</translation>
    </message>
    <message>
        <source>Let go on an outlet</source>
        <translation>Relâchez sur une prise</translation>
    </message>
    <message>
        <source>Move Cord</source>
        <translation>Déplacer le cordon</translation>
    </message>
    <message>
        <source>Plug In Cord</source>
        <translation>Brancher un cordon</translation>
    </message>
    <message>
        <source>Left and right are as seen from the rear. Esc cancels.</source>
        <translation>Gauche et droite s’entendent vues de l’arrière. Échap annule.</translation>
    </message>
    <message>
        <source>This PDU stands at the side of a rack. Let go over one.</source>
        <translation>Ce PDU se fixe sur le côté d’une baie. Relâchez sur une baie.</translation>
    </message>
    <message numerus="yes">
        <source>%n cord(s) come out</source>
        <translation>
            <numerusform>%n cordon est débranché</numerusform>
            <numerusform>%n cordons sont débranchés</numerusform>
        </translation>
    </message>
    <message>
        <source>Add PDU</source>
        <translation>Ajouter un PDU</translation>
    </message>
    <message>
        <source>%1 of %2 is overloaded</source>
        <translation>%1 de %2 est en surcharge</translation>
    </message>
    <message>
        <source>Not plugged in. Drag to an outlet.</source>
        <translation>Non branchée. Faites glisser vers une prise.</translation>
    </message>
    <message>
        <source>Free. Drag to an inlet.</source>
        <translation>Libre. Faites glisser vers une entrée.</translation>
    </message>
    <message>
        <source>To spread them evenly, select several racks first and drop on one of those.</source>
        <translation>Pour les répartir, sélectionnez d’abord plusieurs baies et déposez sur l’une d’elles.</translation>
    </message>
    <message numerus="yes">
        <source>%n cable(s) have no route now.</source>
        <translation>
            <numerusform>%n câble n’a plus de parcours.</numerusform>
            <numerusform>%n câbles n’ont plus de parcours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable(s) rerouted, %1 shorter in total.</source>
        <translation>
            <numerusform>%n câble réacheminé, %1 de moins au total.</numerusform>
            <numerusform>%n câbles réacheminés, %1 de moins au total.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable(s) rerouted, %1 longer in total.</source>
        <translation>
            <numerusform>%n câble réacheminé, %1 de plus au total.</numerusform>
            <numerusform>%n câbles réacheminés, %1 de plus au total.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable(s) got a different part.</source>
        <translation>
            <numerusform>%n câble a changé de référence.</numerusform>
            <numerusform>%n câbles ont changé de référence.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turned: %1.</source>
        <translation>Rotation de&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Switches or cable ids, separated by commas</source>
        <translation>Commutateurs ou identifiants de câbles, séparés par des virgules</translation>
    </message>
    <message>
        <source>&amp;Switches available:</source>
        <translation>&amp;Commutateurs disponibles&#xa0;:</translation>
    </message>
    <message>
        <source>No design is both cheaper and faster</source>
        <translation>Aucune conception n’est à la fois moins chère et plus rapide</translation>
    </message>
    <message>
        <source>Add Gear</source>
        <translation>Ajouter un équipement</translation>
    </message>
    <message>
        <source>The ranges that it fills, counted from the bottom, or the lowest unit of one piece.</source>
        <translation>Les plages qu’il remplit, comptées depuis le bas, ou l’unité la plus basse d’un seul exemplaire.</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Comme d’habitude</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Emplacements</translation>
    </message>
    <message>
        <source>Bays of a chassis, sides for half-width gear, or a PDU&apos;s places at the side.</source>
        <translation>Les logements d’un châssis, les côtés d’un équipement demi-largeur, ou les places latérales d’un PDU.</translation>
    </message>
    <message>
        <source>The fabric that a switch is meant for.</source>
        <translation>La fabric à laquelle un commutateur est destiné.</translation>
    </message>
    <message>
        <source>Feed of a PDU</source>
        <translation>Voie d’un PDU</translation>
    </message>
    <message>
        <source>The gear&apos;s lowest unit and its port, like 12:bmc.</source>
        <translation>L’unité la plus basse de l’équipement et son port, par exemple 12:bmc.</translation>
    </message>
    <message>
        <source>Add Link</source>
        <translation>Ajouter un lien</translation>
    </message>
    <message>
        <source>Inner links</source>
        <translation>Liens internes</translation>
    </message>
    <message>
        <source>One line on the bill, even without a part number</source>
        <translation>Une seule ligne de nomenclature, même sans référence</translation>
    </message>
    <message>
        <source>Its hosts are one NVLink domain</source>
        <translation>Ses hôtes forment un domaine NVLink</translation>
    </message>
    <message>
        <source>Power inputs</source>
        <translation>Entrées d’alimentation</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>None: its gear has cords</source>
        <translation>Aucune&#xa0;: ses équipements ont des cordons</translation>
    </message>
    <message>
        <source>Plug</source>
        <translation>Fiche</translation>
    </message>
    <message>
        <source>Voltage (V)</source>
        <translation>Tension (V)</translation>
    </message>
    <message>
        <source>Current (A)</source>
        <translation>Courant (A)</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phases</translation>
    </message>
    <message>
        <source>Usable share (%)</source>
        <translation>Part utilisable (%)</translation>
    </message>
    <message>
        <source>What a host&apos;s operating system calls each port, in order, such as mlx5_0, ibp24s0 or enp24s0np0.</source>
        <translation>Le nom de chaque port dans le système d’exploitation de l’hôte, dans l’ordre, par exemple mlx5_0, ibp24s0 ou enp24s0np0.</translation>
    </message>
    <message>
        <source>Add Split Rule</source>
        <translation>Ajouter une règle de division</translation>
    </message>
    <message>
        <source>Split ways</source>
        <translation>Division en</translation>
    </message>
    <message>
        <source>Cages that can</source>
        <translation>Cages qui le peuvent</translation>
    </message>
    <message>
        <source>Odd</source>
        <translation>Impaires</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Next cages disabled</source>
        <translation>Cages suivantes désactivées</translation>
    </message>
    <message>
        <source>Split rules</source>
        <translation>Règles de division</translation>
    </message>
    <message>
        <source>Add Module</source>
        <translation>Ajouter un module</translation>
    </message>
    <message>
        <source>Line cards in use</source>
        <translation>Cartes de ligne utilisées</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Modules</translation>
    </message>
    <message>
        <source>Names of eighths</source>
        <translation>Noms des huitièmes</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Voies</translation>
    </message>
    <message>
        <source>The electrical lanes of a whole cage.</source>
        <translation>Les voies électriques d’une cage entière.</translation>
    </message>
    <message>
        <source>Slowest InfiniBand (Gb/s)</source>
        <translation>InfiniBand minimal (Gb/s)</translation>
    </message>
    <message>
        <source>Command to split</source>
        <translation>Commande de division</translation>
    </message>
    <message>
        <source>For the list of split ports. Fields: {n}, {port}, {ways}, {speed}, {lanes} and {dash_lanes}.</source>
        <translation>Pour la liste des ports divisés. Champs&#xa0;: {n}, {port}, {ways}, {speed}, {lanes} et {dash_lanes}.</translation>
    </message>
    <message>
        <source>RDMA devices</source>
        <translation>Périphériques RDMA</translation>
    </message>
    <message>
        <source>InfiniBand interfaces</source>
        <translation>Interfaces InfiniBand</translation>
    </message>
    <message>
        <source>Ethernet interfaces</source>
        <translation>Interfaces Ethernet</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>Disques</translation>
    </message>
    <message>
        <source>Fans</source>
        <translation>Ventilateurs</translation>
    </message>
    <message>
        <source>Power supplies</source>
        <translation>Alimentations</translation>
    </message>
    <message>
        <source>Vents</source>
        <translation>Grilles d’aération</translation>
    </message>
    <message>
        <source>Bezel</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Écran</translation>
    </message>
    <message>
        <source>Cable rings</source>
        <translation>Anneaux passe-câbles</translation>
    </message>
    <message>
        <source>Add Part</source>
        <translation>Ajouter un élément</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Représente</translation>
    </message>
    <message>
        <source>Faceplate</source>
        <translation>Façade</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>GPU model</source>
        <translation>Modèle de GPU</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Automatic, or like #b89b5e</source>
        <translation>Automatique, ou comme #b89b5e</translation>
    </message>
    <message>
        <source>Supplies needed</source>
        <translation>Alimentations nécessaires</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>La moitié</translation>
    </message>
    <message>
        <source>The supplies that carry its full load.</source>
        <translation>Les alimentations qui portent sa pleine charge.</translation>
    </message>
    <message>
        <source>Heat to liquid (%)</source>
        <translation>Chaleur vers le liquide (%)</translation>
    </message>
    <message>
        <source>In the box</source>
        <translation>Fourni avec</translation>
    </message>
    <message>
        <source>What ships with it, and is left off the bill: %1</source>
        <translation>Ce qui est livré avec, et ne figure pas dans la nomenclature&#xa0;: %1</translation>
    </message>
    <message>
        <source>Names start with</source>
        <translation>Début des noms</translation>
    </message>
    <message>
        <source>With kvm, new devices are named kvm01, kvm02 and so on.</source>
        <translation>Avec kvm, les nouveaux équipements s’appellent kvm01, kvm02, etc.</translation>
    </message>
    <message>
        <source>Planes</source>
        <translation>Plans de commutation</translation>
    </message>
    <message>
        <source>Chips side by side, each of which carries a share of every link.</source>
        <translation>Des puces côte à côte, dont chacune porte une part de chaque lien.</translation>
    </message>
    <message>
        <source>Inner ports</source>
        <translation>Ports internes</translation>
    </message>
    <message>
        <source>The port numbers that InfiniBand tools show after those of the cages.</source>
        <translation>Les numéros de port que les outils InfiniBand affichent après ceux des cages.</translation>
    </message>
    <message>
        <source>Adapters&apos; RDMA devices</source>
        <translation>Périphériques RDMA des adaptateurs</translation>
    </message>
    <message>
        <source>Adapters&apos; InfiniBand interfaces</source>
        <translation>Interfaces InfiniBand des adaptateurs</translation>
    </message>
    <message>
        <source>Adapters&apos; Ethernet interfaces</source>
        <translation>Interfaces Ethernet des adaptateurs</translation>
    </message>
    <message>
        <source>Optic of the tails</source>
        <translation>Optique des branches</translation>
    </message>
    <message>
        <source>Fiber grade</source>
        <translation>Catégorie de fibre</translation>
    </message>
    <message>
        <source>MPO pins</source>
        <translation>Broches MPO</translation>
    </message>
    <message>
        <source>Unknown or no MPO</source>
        <translation>Inconnu ou sans MPO</translation>
    </message>
    <message>
        <source>Pinned (male)</source>
        <translation>À broches (mâle)</translation>
    </message>
    <message>
        <source>Unpinned (female)</source>
        <translation>Sans broches (femelle)</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Baie intégrée</translation>
    </message>
    <message>
        <source>Picture of the Device</source>
        <translation>Image de l’équipement</translation>
    </message>
    <message>
        <source>Drag ports and parts into place, and their edges to resize them.</source>
        <translation>Faites glisser les ports et les éléments, ou leurs bords.</translation>
    </message>
    <message>
        <source>Front Picture</source>
        <translation>Image avant</translation>
    </message>
    <message>
        <source>Rear Picture</source>
        <translation>Image arrière</translation>
    </message>
    <message>
        <source>Space picks the next group. Arrow keys move it, and with Shift they resize it.</source>
        <translation>Espace choisit le groupe suivant. Les flèches le déplacent, et avec Maj le redimensionnent.</translation>
    </message>
    <message>
        <source>Add Bank</source>
        <translation>Ajouter un groupe</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Breaker (A)</source>
        <translation>Disjoncteur (A)</translation>
    </message>
    <message>
        <source>Outlets, in order</source>
        <translation>Prises, dans l’ordre</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>Input and banks</source>
        <translation>Arrivée et groupes</translation>
    </message>
    <message>
        <source>With three phases, between lines.</source>
        <translation>En triphasé, entre phases.</translation>
    </message>
    <message>
        <source>80 for North American circuits.</source>
        <translation>80 pour les circuits nord-américains.</translation>
    </message>
    <message>
        <source>Like 1830 mm</source>
        <translation>Comme 1830 mm</translation>
    </message>
    <message>
        <source>Of one that stands at the side of a rack, which has a height of 0.</source>
        <translation>Pour un PDU fixé sur le côté d’une baie, dont la hauteur est 0.</translation>
    </message>
    <message>
        <source>Outlet 1 is at the top</source>
        <translation>La prise 1 est en haut</translation>
    </message>
    <message>
        <source>Plugs into the outlet</source>
        <translation>Se branche sur la prise</translation>
    </message>
    <message>
        <source>Fits the inlets</source>
        <translation>Convient aux entrées</translation>
    </message>
    <message>
        <source>Rating (A)</source>
        <translation>Calibre (A)</translation>
    </message>
    <message>
        <source>Colors</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>With several, the color is added to each part number.</source>
        <translation>S’il y en a plusieurs, la couleur s’ajoute à chaque référence.</translation>
    </message>
    <message>
        <source>All fabrics, racks and hosts</source>
        <translation>Toutes les fabrics, baies et hôtes</translation>
    </message>
    <message>
        <source>Change from</source>
        <translation>Passer de</translation>
    </message>
    <message>
        <source>Change to</source>
        <translation>Passer à</translation>
    </message>
    <message>
        <source>Why the change is made; the change order states it</source>
        <translation>Le motif de la modification, repris dans l’avenant</translation>
    </message>
    <message>
        <source>R&amp;eason:</source>
        <translation>&amp;Motif&#xa0;:</translation>
    </message>
    <message>
        <source>The current plan</source>
        <translation>Le plan actuel</translation>
    </message>
    <message>
        <source>Scan Serial Numbers</source>
        <translation>Scanner les numéros de série</translation>
    </message>
    <message>
        <source>Scanned code</source>
        <translation>Code scanné</translation>
    </message>
    <message>
        <source>Scan or type, then Enter</source>
        <translation>Scannez ou tapez, puis Entrée</translation>
    </message>
    <message>
        <source>S&amp;kip</source>
        <translation>&amp;Passer</translation>
    </message>
    <message>
        <source>&amp;Fill in</source>
        <translation>&amp;Remplir</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>That was the last device.</source>
        <translation>C’était le dernier équipement.</translation>
    </message>
    <message>
        <source>Not saved: %1 belongs to %2 already.</source>
        <translation>Non enregistré&#xa0;: %1 appartient déjà à %2.</translation>
    </message>
    <message>
        <source>Not saved: no device is left for %1.</source>
        <translation>Non enregistré&#xa0;: il ne reste aucun équipement pour %1.</translation>
    </message>
    <message>
        <source>Scan %1</source>
        <translation>Scanner %1</translation>
    </message>
    <message>
        <source>Saved %1 for %2.</source>
        <translation>%1 enregistré pour %2.</translation>
    </message>
    <message>
        <source>Skip devices that &amp;have one</source>
        <translation>Passer les équipements qui en &amp;ont un</translation>
    </message>
    <message>
        <source>There are no devices to scan. Select a rack that holds some.</source>
        <translation>Il n’y a aucun équipement à scanner. Sélectionnez une baie qui en contient.</translation>
    </message>
    <message>
        <source>Parts that are bought and that the plan no longer uses. They are used before anything is ordered, so write off what was sent back or is lost.</source>
        <translation>Les pièces achetées que le plan n’utilise plus. Elles servent avant toute commande&#xa0;: sortez donc du stock ce qui a été renvoyé ou perdu.</translation>
    </message>
    <message>
        <source>&amp;Write Off</source>
        <translation>&amp;Sortir du stock</translation>
    </message>
    <message>
        <source>Write Off Stock</source>
        <translation>Sortir du stock</translation>
    </message>
    <message numerus="yes">
        <source>The %n unassigned switch(es)</source>
        <translation>
            <numerusform>Le commutateur non affecté (%n)</numerusform>
            <numerusform>Les %n commutateurs non affectés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n selected, on free ports of the leaves</source>
        <translation>
            <numerusform>L’hôte sélectionné (%n), sur des ports libres des leafs</numerusform>
            <numerusform>Les %n sélectionnés, sur des ports libres des leafs</numerusform>
        </translation>
    </message>
    <message>
        <source>Unchanged, or the switch&apos;s port speed</source>
        <translation>Inchangé, ou le débit des ports du commutateur</translation>
    </message>
    <message>
        <source>Unchanged, or 1</source>
        <translation>Inchangé, ou 1</translation>
    </message>
    <message>
        <source>%1 (whole racks)</source>
        <translation>%1 (baies entières)</translation>
    </message>
    <message>
        <source>Leaves go in</source>
        <translation>Place des leafs</translation>
    </message>
    <message>
        <source>host-racks: amid their hosts. each-rack: every rack has its own. network-racks: racks without hosts. Or name racks, like N[1-4].</source>
        <translation>host-racks&#xa0;: parmi leurs hôtes. each-rack&#xa0;: chaque baie a les siens. network-racks&#xa0;: des baies sans hôtes. Ou citez des baies, comme N[1-4].</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Add Group of Hosts</source>
        <translation>Ajouter un groupe d’hôtes</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>Les siens</translation>
    </message>
    <message>
        <source>Free ports of the fabric&apos;s</source>
        <translation>Ports libres de ceux de la fabric</translation>
    </message>
    <message>
        <source>Leaves in pairs</source>
        <translation>Leafs par paires</translation>
    </message>
    <message>
        <source>As few as possible</source>
        <translation>Le moins possible</translation>
    </message>
    <message>
        <source>Switches available</source>
        <translation>Commutateurs disponibles</translation>
    </message>
    <message>
        <source>Links between two pods</source>
        <translation>Liens entre deux pods</translation>
    </message>
    <message>
        <source>Except</source>
        <translation>Sauf</translation>
    </message>
    <message>
        <source>Hosts that stay off this fabric.</source>
        <translation>Les hôtes qui restent hors de cette fabric.</translation>
    </message>
    <message>
        <source>The switch&apos;s port speed</source>
        <translation>Le débit des ports du commutateur</translation>
    </message>
    <message>
        <source>On a management fabric, &quot;all&quot; takes every management port.</source>
        <translation>Sur une fabric de gestion, «&#xa0;all&#xa0;» prend tous les ports de gestion.</translation>
    </message>
    <message>
        <source>A number, or &quot;none&quot; where a network outside the plan joins the leaves.</source>
        <translation>Un nombre, ou «&#xa0;none&#xa0;» si un réseau hors du plan relie les leafs.</translation>
    </message>
    <message>
        <source>Spines go in</source>
        <translation>Place des spines</translation>
    </message>
    <message>
        <source>Together and central</source>
        <translation>Ensemble, au centre</translation>
    </message>
    <message>
        <source>network-racks, or racks by name, like S[1-2].</source>
        <translation>network-racks, ou des baies par leur nom, comme S[1-2].</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>La première</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>If external</source>
        <translation>Si externe</translation>
    </message>
    <message>
        <source>Of gear outside the plan: the way to it from the trays, like 40 m.</source>
        <translation>Pour le matériel hors du plan&#xa0;: le trajet depuis les chemins de câbles, comme 40 m.</translation>
    </message>
    <message>
        <source>Add Existing Rack</source>
        <translation>Ajouter une baie existante</translation>
    </message>
    <message>
        <source>Existing racks</source>
        <translation>Baies existantes</translation>
    </message>
    <message>
        <source>Corners (m)</source>
        <translation>Angles (m)</translation>
    </message>
    <message>
        <source>Such as 0 0; 12 0; 12 8; 0 8</source>
        <translation>Par exemple 0 0; 12 0; 12 8; 0 8</translation>
    </message>
    <message>
        <source>Floor load (kg/m²)</source>
        <translation>Charge au sol (kg/m²)</translation>
    </message>
    <message>
        <source>Existing racks; gear goes only into these</source>
        <translation>Baies existantes&#xa0;; le matériel ne va que dans celles-ci</translation>
    </message>
    <message>
        <source>Add Pathway</source>
        <translation>Ajouter un passage</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Entre</translation>
    </message>
    <message>
        <source>Several rooms, in place of the one</source>
        <translation>Plusieurs salles, au lieu d’une seule</translation>
    </message>
    <message>
        <source>Fields: {n}, {room}, {row} and {position}. {n:02} pads the number with zeros.</source>
        <translation>Champs&#xa0;: {n}, {room}, {row} et {position}. {n:02} complète le nombre par des zéros.</translation>
    </message>
    <message>
        <source>Accessories that follow a count, such as support and licenses</source>
        <translation>Accessoires liés à un nombre, comme le support et les licences</translation>
    </message>
    <message>
        <source>Add Accessory</source>
        <translation>Ajouter un accessoire</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>Pour chaque</translation>
    </message>
    <message>
        <source>Each leaf of a pair gets half of a host&apos;s links, so that the host survives the loss of one.</source>
        <translation>Chaque leaf d’une paire reçoit la moitié des liens d’un hôte, qui survit ainsi à la perte de l’un d’eux.</translation>
    </message>
    <message>
        <source>Peer links</source>
        <translation>Liens de paire</translation>
    </message>
    <message>
        <source>Links between the two leaves of a pair. MLAG needs some, and EVPN none.</source>
        <translation>Les liens entre les deux leafs d’une paire. MLAG en exige, EVPN non.</translation>
    </message>
    <message>
        <source>Like trees that share no switch. Each host has its links in every plane.</source>
        <translation>Des arbres identiques, sans commutateur commun. Chaque hôte a ses liens dans chaque plan réseau.</translation>
    </message>
    <message>
        <source>Leaves per pod</source>
        <translation>Leafs par pod</translation>
    </message>
    <message>
        <source>Pods only if needed</source>
        <translation>Des pods seulement au besoin</translation>
    </message>
    <message>
        <source>Makes three tiers. The number of spines then counts in each pod.</source>
        <translation>Donne trois niveaux. Le nombre de spines vaut alors pour chaque pod.</translation>
    </message>
    <message>
        <source>A pod holds one rail</source>
        <translation>Un seul rail par pod</translation>
    </message>
    <message>
        <source>The checks report any leaf over this ratio, and auto-route adds uplinks to meet it.</source>
        <translation>Les contrôles signalent tout leaf au-delà de ce ratio, et le câblage auto ajoute des liens montants pour le respecter.</translation>
    </message>
    <message>
        <source>The trays&apos; settings are those of %1; the rest holds for all rooms. Planned cables are measured again.</source>
        <translation>Les réglages des chemins de câbles sont ceux de %1&#xa0;; le reste vaut pour toutes les salles. Les câbles prévus sont remesurés.</translation>
    </message>
    <message>
        <source>Protocol of all ports</source>
        <translation>Protocole de tous les ports</translation>
    </message>
    <message>
        <source>As the file suggests</source>
        <translation>Selon le fichier</translation>
    </message>
    <message>
        <source>Types to import</source>
        <translation>Types à importer</translation>
    </message>
    <message>
        <source>What was assumed or left out</source>
        <translation>Hypothèses et omissions</translation>
    </message>
    <message numerus="yes">
        <source>%n &amp;File(s) Could Not Be Read…</source>
        <translation>
            <numerusform>%n &amp;fichier illisible…</numerusform>
            <numerusform>%n &amp;fichiers illisibles…</numerusform>
        </translation>
    </message>
    <message>
        <source>Your catalog has %1 already. Tick it to replace yours.</source>
        <translation>Votre catalogue contient déjà %1. Cochez-le pour remplacer le vôtre.</translation>
    </message>
    <message>
        <source>Correct what is wrong here. The ticked types join your catalog when you press Import.</source>
        <translation>Corrigez ici ce qui est faux. Les types cochés rejoignent votre catalogue quand vous appuyez sur Importer.</translation>
    </message>
    <message>
        <source>Where the file and the plan differ, &amp;use the file&apos;s value</source>
        <translation>Si le fichier et le plan diffèrent, &amp;prendre la valeur du fichier</translation>
    </message>
    <message>
        <source>There is nothing to fix.</source>
        <translation>Il n’y a rien à corriger.</translation>
    </message>
    <message>
        <source>Skip switches that were not foun&amp;d at all</source>
        <translation>Ignorer les commutateurs &amp;introuvables</translation>
    </message>
    <message>
        <source>Supplier</source>
        <translation>Fournisseur</translation>
    </message>
    <message>
        <source>By room</source>
        <translation>Par salle</translation>
    </message>
    <message>
        <source>A&amp;ccessories…</source>
        <translation>A&amp;ccessoires…</translation>
    </message>
    <message>
        <source>Suppliers…</source>
        <translation>Fournisseurs…</translation>
    </message>
    <message>
        <source>&amp;Margins…</source>
        <translation>&amp;Marges…</translation>
    </message>
    <message>
        <source>As a &amp;quotation, for the customer</source>
        <translation>En de&amp;vis, pour le client</translation>
    </message>
    <message>
        <source>Split &amp;by supplier</source>
        <translation>Par f&amp;ournisseur</translation>
    </message>
    <message>
        <source>Ethernet fabric %1</source>
        <translation>Fabric Ethernet %1</translation>
    </message>
    <message>
        <source>The customer&apos;s currency</source>
        <translation>La devise du client</translation>
    </message>
    <message>
        <source>%1: margin (%)</source>
        <translation>%1&#xa0;: marge (%)</translation>
    </message>
    <message>
        <source>Margins and Discounts</source>
        <translation>Marges et remises</translation>
    </message>
    <message>
        <source>The margin is a share of the list price, and the customer never sees it. The discount is shown, and taken off the list price.</source>
        <translation>La marge est une part du prix brut, que le client ne voit jamais. La remise est affichée, et déduite du prix brut.</translation>
    </message>
    <message>
        <source>Change Margins and Discounts</source>
        <translation>Modifier les marges et remises</translation>
    </message>
    <message>
        <source>Suppliers</source>
        <translation>Fournisseurs</translation>
    </message>
    <message>
        <source>Add Supplier</source>
        <translation>Ajouter un fournisseur</translation>
    </message>
    <message>
        <source>Manufacturer or part</source>
        <translation>Fabricant ou référence</translation>
    </message>
    <message>
        <source>What is not listed here comes from its manufacturer.</source>
        <translation>Ce qui ne figure pas ici vient de son fabricant.</translation>
    </message>
    <message>
        <source>Change Suppliers</source>
        <translation>Modifier les fournisseurs</translation>
    </message>
    <message>
        <source>Counted on request</source>
        <translation>Comptés sur demande</translation>
    </message>
    <message>
        <source>Trays, by the meter</source>
        <translation>Chemins de câbles, au mètre</translation>
    </message>
    <message>
        <source>Blanking panels for free units</source>
        <translation>Obturateurs pour les unités libres</translation>
    </message>
    <message>
        <source>Cable managers for switches and panels</source>
        <translation>Passe-câbles pour commutateurs et panneaux</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Proposition</translation>
    </message>
    <message>
        <source>Pre&amp;vious</source>
        <translation>Pré&amp;cédente</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>Mise en page…</translation>
    </message>
    <message>
        <source>&amp;With prices</source>
        <translation>&amp;Avec les prix</translation>
    </message>
    <message>
        <source>&amp;Save PDF…</source>
        <translation>&amp;Enregistrer le PDF…</translation>
    </message>
    <message>
        <source>With serial number and asset tag</source>
        <translation>Avec numéros de série et d’inventaire</translation>
    </message>
    <message>
        <source>Choose &amp;Logo…</source>
        <translation>Choisir un &amp;logo…</translation>
    </message>
    <message>
        <source>Title Block</source>
        <translation>Cartouche</translation>
    </message>
    <message>
        <source>&amp;Customer</source>
        <translation>&amp;Client</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Projet</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>&amp;Auteur</translation>
    </message>
    <message>
        <source>Appro&amp;ver</source>
        <translation>Appro&amp;bateur</translation>
    </message>
    <message>
        <source>Paper for &amp;drawings</source>
        <translation>Papier des &amp;dessins</translation>
    </message>
    <message>
        <source>Your own, for the last page of the proposal</source>
        <translation>Les vôtres, pour la dernière page de la proposition</translation>
    </message>
    <message>
        <source>A&amp;ssumptions</source>
        <translation>&amp;Hypothèses</translation>
    </message>
    <message>
        <source>Change Title Block</source>
        <translation>Modifier le cartouche</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>Voies</translation>
    </message>
    <message>
        <source>Independent sources, named A, B and so on. Every limit holds with one of them lost.</source>
        <translation>Sources indépendantes, nommées A, B, etc. Chaque limite tient si l’une d’elles est perdue.</translation>
    </message>
    <message>
        <source>Most PDUs per feed</source>
        <translation>PDU par voie, au plus</translation>
    </message>
    <message>
        <source>A rack gets the fewest that do.</source>
        <translation>Une baie en reçoit le moins possible.</translation>
    </message>
    <message>
        <source>Share of nameplate (%)</source>
        <translation>Part de la puissance nominale (%)</translation>
    </message>
    <message>
        <source>Names of PDUs</source>
        <translation>Noms des PDU</translation>
    </message>
    <message>
        <source>Colors of the feeds</source>
        <translation>Couleurs des voies</translation>
    </message>
    <message>
        <source>None: plan no power</source>
        <translation>Aucun&#xa0;: ne pas prévoir l’alimentation</translation>
    </message>
    <message numerus="yes">
        <source>All %n rack(s)</source>
        <translation>
            <numerusform>%n baie</numerusform>
            <numerusform>Les %n baies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n selected rack(s)</source>
        <translation>
            <numerusform>%n baie sélectionnée</numerusform>
            <numerusform>%n baies sélectionnées</numerusform>
        </translation>
    </message>
    <message>
        <source>Add none; use those that the racks have</source>
        <translation>Ne pas en ajouter&#xa0;; utiliser ceux des baies</translation>
    </message>
    <message>
        <source>Choose new outlets for cords that are planned and not pinned</source>
        <translation>Choisir de nouvelles prises pour les cordons prévus et non épinglés</translation>
    </message>
    <message>
        <source>Auto-Plug Power</source>
        <translation>Branchement automatique</translation>
    </message>
    <message>
        <source>&amp;Plug In</source>
        <translation>&amp;Brancher</translation>
    </message>
    <message>
        <source>The plan changed while &quot;%1&quot; was running, so its result was not applied. Run it again.</source>
        <translation>Le plan a changé pendant «&#xa0;%1&#xa0;», dont le résultat n’a donc pas été appliqué. Relancez-le.</translation>
    </message>
    <message>
        <source>This changes what is ordered.</source>
        <translation>Ceci modifie ce qui est commandé.</translation>
    </message>
    <message>
        <source>&amp;Change the Order</source>
        <translation>&amp;Modifier la commande</translation>
    </message>
    <message>
        <source>Rackweave had an internal error (%1). Your plan is unchanged; please report what you did.</source>
        <translation>Rackweave a rencontré une erreur interne (%1). Votre plan est inchangé&#xa0;; merci de signaler ce que vous faisiez.</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>Motif&#xa0;: %1</translation>
    </message>
    <message>
        <source>Why the change is made.</source>
        <translation>Le motif de la modification.</translation>
    </message>
    <message>
        <source>The customer&apos;s copy, with your margins in its prices.</source>
        <translation>L’exemplaire du client, vos marges comprises dans les prix.</translation>
    </message>
    <message>
        <source>A page or a worksheet for each supplier.</source>
        <translation>Une page ou une feuille par fournisseur.</translation>
    </message>
    <message>
        <source>A tender has no prices, and a quotation has. Choose one of the two.</source>
        <translation>Un appel d’offres n’a pas de prix, un devis en a. Choisissez l’un des deux.</translation>
    </message>
    <message>
        <source>There is nothing to configure: this export is for linked Ethernet switches that run Cumulus Linux or Arista EOS.</source>
        <translation>Il n’y a rien à configurer&#xa0;: cet export concerne les commutateurs Ethernet câblés sous Cumulus Linux ou Arista EOS.</translation>
    </message>
    <message>
        <source>Switch configurations</source>
        <translation>Configurations des commutateurs</translation>
    </message>
    <message>
        <source>Draw racks with the same contents only once.</source>
        <translation>Ne dessiner qu’une fois les baies de même contenu.</translation>
    </message>
    <message>
        <source>Draw each row of racks on one sheet.</source>
        <translation>Dessiner chaque rangée de baies sur une feuille.</translation>
    </message>
    <message>
        <source>Facilities sheet</source>
        <translation>Fiche des servitudes</translation>
    </message>
    <message>
        <source>One plane of the fabric; by default all.</source>
        <translation>Un seul plan réseau de la fabric&#xa0;; par défaut, tous.</translation>
    </message>
    <message>
        <source>Loads of PDUs</source>
        <translation>Charges des PDU</translation>
    </message>
    <message>
        <source>Goes before the names of racks and devices, to keep them apart from another plan&apos;s.</source>
        <translation>Précède les noms des baies et des équipements, pour les distinguer de ceux d’un autre plan.</translation>
    </message>
    <message>
        <source>A folder of earlier exports or of NetBox&apos;s CSV lists. What they hold is left out.</source>
        <translation>Un dossier d’exports antérieurs ou de listes CSV de NetBox. Leur contenu est omis.</translation>
    </message>
    <message>
        <source>Kinds that NetBox has already, such as sites,manufacturers,roles,types.</source>
        <translation>Genres d’objets déjà présents dans NetBox, par exemple sites,manufacturers,roles,types.</translation>
    </message>
    <message>
        <source>A splitter is a cable for each leg, a bundle of those (NetBox 4.6), or one cable (NetBox 4.7).</source>
        <translation>Un câble épanoui devient un câble par brin, un faisceau de ceux-ci (NetBox 4.6) ou un seul câble (NetBox 4.7).</translation>
    </message>
    <message>
        <source>Outlet maps</source>
        <translation>Plans des prises</translation>
    </message>
    <message>
        <source>Give the tool %1 as its HCA mapping file.</source>
        <translation>Donnez %1 à l’outil comme fichier de correspondance des HCA.</translation>
    </message>
    <message>
        <source>Power cord list</source>
        <translation>Liste des cordons d’alimentation</translation>
    </message>
    <message>
        <source>Leave out all prices.</source>
        <translation>Omettre tous les prix.</translation>
    </message>
    <message>
        <source>Unknown topology &quot;%1&quot;. Use tree or block.</source>
        <translation>Topologie «&#xa0;%1&#xa0;» inconnue. Utilisez tree ou block.</translation>
    </message>
    <message>
        <source>By default block where the plan has NVLink domains, and else tree.</source>
        <translation>Par défaut block si le plan a des domaines NVLink, sinon tree.</translation>
    </message>
    <message>
        <source>Stock list</source>
        <translation>Liste du stock</translation>
    </message>
    <message>
        <source>%1: %2 × %3</source>
        <translation>%1&#xa0;: %2 × %3</translation>
    </message>
    <message>
        <source>%1 to spines</source>
        <translation>%1 vers les spines</translation>
    </message>
    <message>
        <source>%1 to leaves</source>
        <translation>%1 vers les leaves</translation>
    </message>
    <message>
        <source>%1 to hosts</source>
        <translation>%1 vers les hôtes</translation>
    </message>
    <message>
        <source>%1 between leaves</source>
        <translation>%1 entre leaves</translation>
    </message>
    <message>
        <source>%1 between switches</source>
        <translation>%1 entre commutateurs</translation>
    </message>
    <message>
        <source>Outside the plan: %1</source>
        <translation>Hors du plan&#xa0;: %1</translation>
    </message>
    <message>
        <source>R%1</source>
        <comment>a rail&apos;s number</comment>
        <translation>R%1</translation>
    </message>
    <message>
        <source>Plane %1</source>
        <translation>Plan réseau %1</translation>
    </message>
    <message>
        <source>Pair %1</source>
        <translation>Paire %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>reste %1</translation>
    </message>
    <message>
        <source>To %1, %2</source>
        <translation>Vers %1, %2</translation>
    </message>
    <message>
        <source>Pathway, %1</source>
        <translation>Passage, %1</translation>
    </message>
    <message>
        <source>The flags of %1 are too short to go round a cable of %2 mm. Choose a wider stock or a wrap.</source>
        <translation>Les drapeaux de %1 sont trop courts pour entourer un câble de %2 mm. Choisissez un support plus large ou auto-laminant.</translation>
    </message>
    <message numerus="yes">
        <source>%n label(s) have letters that the printer&apos;s own font may lack: %1. Print one first, or use PDF.</source>
        <translation>
            <numerusform>%n étiquette a des caractères qui peuvent manquer à la police de l’imprimante&#xa0;: %1. Faites un essai, ou utilisez le PDF.</numerusform>
            <numerusform>%n étiquettes ont des caractères qui peuvent manquer à la police de l’imprimante&#xa0;: %1. Faites un essai, ou utilisez le PDF.</numerusform>
        </translation>
    </message>
    <message>
        <source>A bar starts each bundle: %1</source>
        <translation>Une barre ouvre chaque faisceau&#xa0;: %1</translation>
    </message>
    <message>
        <source>The logo %1 is no picture that can be read. Save it as PNG or JPEG.</source>
        <translation>Le logo %1 n’est pas une image lisible. Enregistrez-le en PNG ou en JPEG.</translation>
    </message>
    <message>
        <source>--suppliers takes entries like NVIDIA=Acme, not &quot;%1&quot;.</source>
        <translation>--suppliers attend des entrées comme NVIDIA=Acme, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Whether the trays are billed, by the meter.</source>
        <translation>Si les chemins de câbles sont comptés, au mètre.</translation>
    </message>
    <message>
        <source>Whether each free unit gets a blanking panel.</source>
        <translation>Si chaque unité libre reçoit un obturateur.</translation>
    </message>
    <message>
        <source>Whether each switch and patch panel gets a cable manager.</source>
        <translation>Si chaque commutateur et panneau de brassage reçoit un passe-câbles.</translation>
    </message>
    <message>
        <source>Your margin: 15 for all, or by category, as in switch=12,cable=20.</source>
        <translation>Votre marge&#xa0;: 15 pour tout, ou par catégorie, comme switch=12,cable=20.</translation>
    </message>
    <message>
        <source>The customer&apos;s discount, given in the same way.</source>
        <translation>La remise du client, indiquée de la même façon.</translation>
    </message>
    <message>
        <source>The customer&apos;s currency.</source>
        <translation>La devise du client.</translation>
    </message>
    <message>
        <source>What one unit of the prices&apos; currency is worth in the customer&apos;s.</source>
        <translation>Ce que vaut une unité de la devise des prix dans celle du client.</translation>
    </message>
    <message>
        <source>Who supplies a manufacturer&apos;s parts or one part, as in NVIDIA=Acme.</source>
        <translation>Qui fournit les pièces d’un fabricant ou une référence, comme NVIDIA=Acme.</translation>
    </message>
    <message>
        <source>Only this supplier&apos;s lines.</source>
        <translation>Seulement les lignes de ce fournisseur.</translation>
    </message>
    <message>
        <source>The bill has no supplier &quot;%1&quot;. Its suppliers are: %2.</source>
        <translation>La nomenclature n’a pas de fournisseur «&#xa0;%1&#xa0;». Ses fournisseurs sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Supplier: %1.</source>
        <translation>Fournisseur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Quotation</source>
        <translation>Devis</translation>
    </message>
    <message>
        <source>The customer&apos;s copy names no suppliers, so it cannot be split by them.</source>
        <translation>L’exemplaire du client ne nomme aucun fournisseur et ne peut donc pas être ventilé ainsi.</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>bloqué</translation>
    </message>
    <message>
        <source>%1. This disables %2.</source>
        <translation>%1. Cela désactive %2.</translation>
    </message>
    <message>
        <source>Command for the first</source>
        <translation>Commande pour le premier</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Voie</translation>
    </message>
    <message>
        <source>Circuits</source>
        <translation>Circuits</translation>
    </message>
    <message>
        <source>kW, another feed lost</source>
        <translation>kW, autre voie perdue</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Alimentation</translation>
    </message>
    <message>
        <source>Busiest line</source>
        <translation>Phase la plus chargée</translation>
    </message>
    <message>
        <source>Another feed lost</source>
        <translation>Autre voie perdue</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source>Racks with power inputs of their own</source>
        <translation>Baies dotées de leurs propres entrées d’alimentation</translation>
    </message>
    <message>
        <source>Power, heat and weight</source>
        <translation>Puissance, chaleur et poids</translation>
    </message>
    <message>
        <source>Gear counts at %1% of its nameplate. Weights include the racks, but no cables.</source>
        <translation>Le matériel compte pour %1 % de sa puissance nominale. Les poids comprennent les baies, mais pas les câbles.</translation>
    </message>
    <message>
        <source>To air, kW</source>
        <translation>Dans l’air, kW</translation>
    </message>
    <message>
        <source>To air, BTU/h</source>
        <translation>Dans l’air, BTU/h</translation>
    </message>
    <message>
        <source>To liquid, kW</source>
        <translation>Dans le liquide, kW</translation>
    </message>
    <message>
        <source>Weight, kg</source>
        <translation>Poids, kg</translation>
    </message>
    <message>
        <source>Gear that is plugged into no PDU draws another %1, which the feeds and circuits leave out.</source>
        <translation>Le matériel branché sur aucun PDU consomme %1 de plus, que les voies et les circuits ne comptent pas.</translation>
    </message>
    <message>
        <source>What is in each outlet of each rack, and the currents</source>
        <translation>Ce qui est branché sur chaque prise de chaque baie, et les courants</translation>
    </message>
    <message>
        <source>For facilities: each rack&apos;s circuits, power, heat and weight</source>
        <translation>Pour les services techniques&#xa0;: circuits, puissance, chaleur et poids de chaque baie</translation>
    </message>
    <message>
        <source>Addresses on the management network and on each fabric</source>
        <translation>Les adresses sur le réseau d’administration et sur chaque fabric</translation>
    </message>
    <message>
        <source>A folder with each Ethernet switch&apos;s breakouts and port descriptions</source>
        <translation>Un dossier avec les ports divisés et les descriptions de ports de chaque commutateur Ethernet</translation>
    </message>
    <message>
        <source>One for each Ethernet data fabric, with commas between them.</source>
        <translation>Un par fabric de données Ethernet, séparés par des virgules.</translation>
    </message>
    <message numerus="yes">
        <source>The plan needs %n Ethernet subnet(s), one for each Ethernet data fabric.</source>
        <translation>
            <numerusform>Le plan demande %n sous-réseau Ethernet, un par fabric de données Ethernet.</numerusform>
            <numerusform>Le plan demande %n sous-réseaux Ethernet, un par fabric de données Ethernet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bank %1</source>
        <translation>Groupe %1</translation>
    </message>
    <message>
        <source>breaker %1</source>
        <translation>disjoncteur %1</translation>
    </message>
    <message>
        <source>Outlet</source>
        <translation>Prise</translation>
    </message>
    <message>
        <source>Cord</source>
        <translation>Cordon</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>Circuit</translation>
    </message>
    <message>
        <source>%1, another feed lost</source>
        <translation>%1, autre voie perdue</translation>
    </message>
    <message>
        <source>overload: %1</source>
        <translation>surcharge&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: feed %2, %3</source>
        <translation>%1&#xa0;: voie %2, %3</translation>
    </message>
    <message>
        <source>sides as seen from the rear</source>
        <translation>côtés vus de l’arrière</translation>
    </message>
    <message>
        <source>No rack has a PDU.</source>
        <translation>Aucune baie n’a de PDU.</translation>
    </message>
    <message>
        <source>Inlet</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>Remise</translation>
    </message>
    <message>
        <source>* An estimate for budgeting, and no offer.</source>
        <translation>* Estimation budgétaire, sans valeur d’offre.</translation>
    </message>
    <message numerus="yes">
        <source>The total leaves out %n line(s) whose price is on request.</source>
        <translation>
            <numerusform>Le total exclut %n ligne dont le prix est sur demande.</numerusform>
            <numerusform>Le total exclut %n lignes dont le prix est sur demande.</numerusform>
        </translation>
    </message>
    <message>
        <source>Quantities include spares.</source>
        <translation>Les quantités incluent les rechanges.</translation>
    </message>
    <message>
        <source>feed %1, outlets at the front</source>
        <translation>voie %1, prises à l’avant</translation>
    </message>
    <message>
        <source>feed %1, outlets at the rear</source>
        <translation>voie %1, prises à l’arrière</translation>
    </message>
    <message>
        <source>%1, dark</source>
        <translation>%1, hors tension</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Actuel</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Au pire</translation>
    </message>
    <message>
        <source>Amperes</source>
        <translation>Ampères</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Hors tension</translation>
    </message>
    <message>
        <source>Too few supplies</source>
        <translation>Trop peu d’alimentations</translation>
    </message>
    <message>
        <source>Compute cluster</source>
        <translation>Cluster de calcul</translation>
    </message>
    <message>
        <source>Prepared for</source>
        <translation>Préparée pour</translation>
    </message>
    <message>
        <source>Prepared by</source>
        <translation>Préparée par</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Approuvée par</translation>
    </message>
    <message>
        <source>Heat, %1 of it to liquid</source>
        <translation>Chaleur, dont %1 vers le liquide</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Chaleur</translation>
    </message>
    <message>
        <source>Network cables</source>
        <translation>Câbles réseau</translation>
    </message>
    <message>
        <source>Floor area with aisles (%1 sq ft)</source>
        <translation>Surface avec allées (%1 pi²)</translation>
    </message>
    <message>
        <source>Estimated price</source>
        <translation>Prix estimé</translation>
    </message>
    <message numerus="yes">
        <source>%1, without %n line(s) on request</source>
        <translation>
            <numerusform>%1, hors %n ligne sur demande</numerusform>
            <numerusform>%1, hors %n lignes sur demande</numerusform>
        </translation>
    </message>
    <message>
        <source>The system is built on %1.</source>
        <translation>Le système repose sur %1.</translation>
    </message>
    <message>
        <source>For this project</source>
        <translation>Pour ce projet</translation>
    </message>
    <message>
        <source>The plan is empty, so there is nothing to propose. Design a cluster first.</source>
        <translation>Le plan est vide&#xa0;: il n’y a rien à proposer. Concevez d’abord un cluster.</translation>
    </message>
    <message numerus="yes">
        <source>The plan&apos;s check finds %n error(s). Look at the findings before you send this.</source>
        <translation>
            <numerusform>La vérification du plan trouve %n erreur. Consultez les constats avant l’envoi.</numerusform>
            <numerusform>La vérification du plan trouve %n erreurs. Consultez les constats avant l’envoi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Scale 1:%1 · Dimensions in meters</source>
        <translation>Échelle 1:%1 · Cotes en mètres</translation>
    </message>
    <message>
        <source>%1, part %2</source>
        <translation>%1, partie %2</translation>
    </message>
    <message>
        <source>Cables of %1</source>
        <translation>Câbles de %1</translation>
    </message>
    <message>
        <source>%1 BTU/h</source>
        <translation>%1 BTU/h</translation>
    </message>
    <message>
        <source>Weight, rack included</source>
        <translation>Poids, baie comprise</translation>
    </message>
    <message>
        <source>%1 of %2 U</source>
        <translation>%1 U sur %2</translation>
    </message>
    <message>
        <source>Space used</source>
        <translation>Espace occupé</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Racks %1</source>
        <translation>Baies %1</translation>
    </message>
    <message numerus="yes">
        <source>Rack %1 and %n like it</source>
        <translation>
            <numerusform>Baie %1 et %n baie semblable</numerusform>
            <numerusform>Baie %1 et %n baies semblables</numerusform>
        </translation>
    </message>
    <message>
        <source>These %1 racks hold the same models in the same places: %2. The drawing and the figures are those of %3; names and cables differ.</source>
        <translation>Ces %1 baies contiennent les mêmes modèles aux mêmes emplacements&#xa0;: %2. Le dessin et les chiffres sont ceux de %3&#xa0;; les noms et les câbles diffèrent.</translation>
    </message>
    <message>
        <source>Rack %1, power</source>
        <translation>Baie %1, alimentation</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Rangée %1</translation>
    </message>
    <message>
        <source>Rail %1</source>
        <translation>Rail %1</translation>
    </message>
    <message>
        <source>No rail</source>
        <translation>Sans rail</translation>
    </message>
    <message>
        <source>The paper size; unless given, that of the title block.</source>
        <translation>Le format du papier&#xa0;; par défaut, celui du cartouche.</translation>
    </message>
    <message>
        <source>Whom the work is for.</source>
        <translation>Le destinataire des travaux.</translation>
    </message>
    <message>
        <source>The project&apos;s name.</source>
        <translation>Le nom du projet.</translation>
    </message>
    <message>
        <source>Who made the plan.</source>
        <translation>Qui a établi le plan.</translation>
    </message>
    <message>
        <source>Who approved it.</source>
        <translation>Qui l’a approuvé.</translation>
    </message>
    <message>
        <source>Your logo, as PNG or JPEG.</source>
        <translation>Votre logo, en PNG ou en JPEG.</translation>
    </message>
    <message>
        <source>Assumptions of your own for the proposal; \n ends a line.</source>
        <translation>Vos propres hypothèses pour la proposition&#xa0;; \n termine une ligne.</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2G</source>
        <translation>%1 × %2G</translation>
    </message>
    <message numerus="yes">
        <source>%n outlet(s)</source>
        <translation>
            <numerusform>%n prise</numerusform>
            <numerusform>%n prises</numerusform>
        </translation>
    </message>
    <message>
        <source>The catalog has no such type.</source>
        <translation>Le catalogue n’a pas ce type.</translation>
    </message>
    <message>
        <source>Create It</source>
        <translation>Le créer</translation>
    </message>
    <message>
        <source>Import from NetBox…</source>
        <translation>Importer de NetBox…</translation>
    </message>
    <message>
        <source>Find a name, cable or serial</source>
        <translation>Chercher un nom, un câble, un n° de série</translation>
    </message>
    <message>
        <source>Also finds an asset tag, words of a note, a host list such as n[01-20], a type, a part number, a GUID, or a device and port.</source>
        <translation>Trouve aussi un numéro d’inventaire, les mots d’une note, une liste d’hôtes comme n[01-20], un type, une référence, un GUID, ou un équipement et son port.</translation>
    </message>
    <message>
        <source>In stock</source>
        <translation>En stock</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Plan réseau</translation>
    </message>
    <message>
        <source>From the trays</source>
        <translation>Depuis les chemins de câbles</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paire</translation>
    </message>
    <message>
        <source>Heat to liquid</source>
        <translation>Chaleur vers le liquide</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Height above the floor</source>
        <translation>Hauteur au-dessus du sol</translation>
    </message>
    <message>
        <source>A tray can be %1 above or below the floor at most.</source>
        <translation>Un chemin de câbles peut être à %1 au plus au-dessus ou au-dessous du sol.</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Début %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Fin %1</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Porte les câbles</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Center %1</source>
        <translation>Centre %1</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>To the ceiling</source>
        <translation>Jusqu’au plafond</translation>
    </message>
    <message>
        <source>Shortest that reaches</source>
        <translation>Le plus court qui convient</translation>
    </message>
    <message>
        <source>%1, at worst %2 of %3</source>
        <translation>%1, au pire %2 sur %3</translation>
    </message>
    <message>
        <source>Currents</source>
        <translation>Courants</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>%1 W, at worst %2</source>
        <translation>%1 W, au pire %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s) on the floor</source>
        <translation>
            <numerusform>%Ln élément au sol</numerusform>
            <numerusform>%Ln éléments au sol</numerusform>
        </translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Fiche</translation>
    </message>
    <message>
        <source>New field</source>
        <translation>Nouveau champ</translation>
    </message>
    <message>
        <source>Such as Owner</source>
        <translation>Comme Propriétaire</translation>
    </message>
    <message>
        <source>GUIDs</source>
        <translation>GUID</translation>
    </message>
    <message>
        <source>It enters at (m)</source>
        <translation>Point d’entrée (m)</translation>
    </message>
    <message>
        <source>The trays, or like 0 4.5</source>
        <translation>Les chemins, ou par exemple 0 4.5</translation>
    </message>
    <message>
        <source>New nodes in the free units of existing racks</source>
        <translation>De nouveaux nœuds dans les unités libres de baies existantes</translation>
    </message>
    <message>
        <source>Eight NVL72 racks with compute, in-band and management networks</source>
        <translation>Huit baies NVL72 avec leurs réseaux de calcul, de service et de gestion</translation>
    </message>
    <message>
        <source>RoCE cluster</source>
        <translation>Cluster RoCE</translation>
    </message>
    <message>
        <source>64 DGX B200 on Ethernet rails, with a dual-homed front end</source>
        <translation>64 DGX B200 sur des rails Ethernet, avec un réseau frontal à double attachement</translation>
    </message>
    <message>
        <source>University cluster</source>
        <translation>Cluster universitaire</translation>
    </message>
    <message>
        <source>256 nodes at 2:1, with Lustre on a pair of leaves</source>
        <translation>256 nœuds à 2:1, avec Lustre sur une paire de leaves</translation>
    </message>
    <message>
        <source>This column cannot be edited.</source>
        <translation>Cette colonne ne peut pas être modifiée.</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>Le presse-papiers ne contient pas de texte.</translation>
    </message>
    <message>
        <source>Click the cell where the pasted cells should start.</source>
        <translation>Cliquez sur la cellule où le collage doit commencer.</translation>
    </message>
    <message>
        <source>The clipboard has %1 columns, but the table has only %2 from here on.</source>
        <translation>Le presse-papiers a %1 colonnes, mais le tableau n’en a que %2 à partir d’ici.</translation>
    </message>
    <message>
        <source>The clipboard has %1 rows, but the table has only %2 from here on.</source>
        <translation>Le presse-papiers a %1 lignes, mais le tableau n’en a que %2 à partir d’ici.</translation>
    </message>
    <message>
        <source>Select a cell and the cells below it that should get its value.</source>
        <translation>Sélectionnez une cellule et celles du dessous qui doivent recevoir sa valeur.</translation>
    </message>
    <message>
        <source>It is no longer in the plan.</source>
        <translation>Cet élément n’est plus dans le plan.</translation>
    </message>
    <message>
        <source>The catalog has no type &quot;%1&quot;.</source>
        <translation>Le catalogue n’a pas de type «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A cable at a patch panel cannot be replugged in this table.</source>
        <translation>Un câble relié à un panneau de brassage ne peut pas être rebranché dans ce tableau.</translation>
    </message>
    <message>
        <source>%1 has no port &quot;%2&quot;.</source>
        <translation>%1 n’a pas de port «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(vide)</translation>
    </message>
    <message>
        <source>Filter by %1</source>
        <translation>Filtrer par %1</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Tout</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Aucun</translation>
    </message>
    <message>
        <source>Another row gives its chassis %1 a different place.</source>
        <translation>Une autre ligne donne un autre emplacement à son châssis %1.</translation>
    </message>
    <message>
        <source>%1 is not in a rack. Give it a rack too.</source>
        <translation>%1 n’est pas dans une baie. Indiquez aussi sa baie.</translation>
    </message>
    <message>
        <source>Filter Column…</source>
        <translation>Filtrer la colonne…</translation>
    </message>
    <message>
        <source>Choose which values of the current column to show</source>
        <translation>Choisir les valeurs à afficher dans la colonne active</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Tout afficher</translation>
    </message>
    <message>
        <source>Copy the selected cells, or all rows, for a spreadsheet</source>
        <translation>Copier les cellules sélectionnées, ou toutes les lignes, pour un tableur</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Paste Cells</source>
        <translation>Coller des cellules</translation>
    </message>
    <message>
        <source>Fill Down</source>
        <translation>Recopier vers le bas</translation>
    </message>
    <message>
        <source>Clear Cells</source>
        <translation>Effacer les cellules</translation>
    </message>
    <message>
        <source>Select Column</source>
        <translation>Sélectionner la colonne</translation>
    </message>
    <message>
        <source>Reset Columns</source>
        <translation>Rétablir les colonnes</translation>
    </message>
    <message>
        <source>Row %1 (%2), %3</source>
        <translation>Ligne %1 (%2), %3</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>Add Field</source>
        <translation>Ajouter un champ</translation>
    </message>
    <message>
        <source>Rename Field</source>
        <translation>Renommer le champ</translation>
    </message>
    <message>
        <source>Racks, devices and cables all have this field.</source>
        <translation>Les baies, les équipements et les câbles ont tous ce champ.</translation>
    </message>
    <message>
        <source>Add Field…</source>
        <translation>Ajouter un champ…</translation>
    </message>
    <message>
        <source>Rename Field…</source>
        <translation>Renommer le champ…</translation>
    </message>
    <message>
        <source>Delete Field…</source>
        <translation>Supprimer le champ…</translation>
    </message>
    <message>
        <source>Delete the field &quot;%1&quot; and its values from all racks, devices and cables?</source>
        <translation>Supprimer le champ «&#xa0;%1&#xa0;» et ses valeurs de toutes les baies, de tous les équipements et de tous les câbles&#xa0;?</translation>
    </message>
    <message>
        <source>Delete Field</source>
        <translation>Supprimer le champ</translation>
    </message>
    <message>
        <source>These racks keep the PDUs and feeds that they have, although power was changed: %1. Replace the PDUs&apos; type, or add and plug PDUs by hand.</source>
        <translation>Ces baies gardent leurs PDU et leurs arrivées, bien que power ait changé&#xa0;: %1. Remplacez le type des PDU, ou ajoutez et branchez des PDU à la main.</translation>
    </message>
    <message numerus="yes">
        <source>%n ordered cable(s) no longer needed there, and used elsewhere or kept in stock: %1.</source>
        <translation>
            <numerusform>%n câble commandé devenu inutile à sa place, réutilisé ou gardé en stock&#xa0;: %1.</numerusform>
            <numerusform>%n câbles commandés devenus inutiles à leur place, réutilisés ou gardés en stock&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Such as a router</source>
        <translation>Un routeur, par exemple</translation>
    </message>
    <message numerus="yes">
        <source>%n device(s) without management</source>
        <translation>
            <numerusform>%n équipement sans gestion</numerusform>
            <numerusform>%n équipements sans gestion</numerusform>
        </translation>
    </message>
    <message>
        <source>Single switch</source>
        <translation>Commutateur unique</translation>
    </message>
    <message>
        <source>{1} ({2})</source>
        <translation>{1} ({2})</translation>
    </message>
    <message>
        <source>Liquid-cooled {1} server</source>
        <translation>Serveur {1} à refroidissement liquide</translation>
    </message>
    <message>
        <source>Node of a {1} four-node chassis</source>
        <translation>Nœud d’un châssis {1} à quatre nœuds</translation>
    </message>
    <message>
        <source>{1} chassis for four nodes</source>
        <translation>Châssis {1} pour quatre nœuds</translation>
    </message>
    <message>
        <source>{1} storage server</source>
        <translation>Serveur de stockage {1}</translation>
    </message>
    <message>
        <source>{1} server</source>
        <translation>Serveur {1}</translation>
    </message>
    <message>
        <source>Serial console server</source>
        <translation>Serveur de consoles série</translation>
    </message>
    <message>
        <source>{1} compute tray</source>
        <translation>Tiroir de calcul {1}</translation>
    </message>
    <message>
        <source>{1} switch tray</source>
        <translation>Tiroir de commutation {1}</translation>
    </message>
    <message>
        <source>{1} power shelf</source>
        <translation>Tiroir d’alimentation {1}</translation>
    </message>
    <message>
        <source>{1} disk shelf</source>
        <translation>Tiroir de disques {1}</translation>
    </message>
    <message>
        <source>{1} fixed shelf</source>
        <translation>Plateau fixe {1}</translation>
    </message>
    <message>
        <source>{1} KVM console drawer</source>
        <translation>Tiroir console KVM {1}</translation>
    </message>
    <message>
        <source>{1} appliance</source>
        <translation>Boîtier {1}</translation>
    </message>
    <message>
        <source>{1} UPS</source>
        <translation>Onduleur {1}</translation>
    </message>
    <message>
        <source>{1} metered PDU</source>
        <translation>PDU à mesure {1}</translation>
    </message>
    <message>
        <source>{1} rack with bus bar and manifolds</source>
        <translation>Baie {1} avec jeu de barres et collecteurs</translation>
    </message>
    <message>
        <source>{1} rack</source>
        <translation>Baie {1}</translation>
    </message>
    <message>
        <source>{1} blanking panel</source>
        <translation>Obturateur {1}</translation>
    </message>
    <message>
        <source>{1} horizontal cable manager</source>
        <translation>Passe-câbles horizontal {1}</translation>
    </message>
    <message>
        <source>Fiber patch panel</source>
        <translation>Panneau de brassage optique</translation>
    </message>
    <message>
        <source>Gear outside the plan</source>
        <translation>Équipement hors du plan</translation>
    </message>
    <message>
        <source>{1} line card</source>
        <translation>Carte de ligne {1}</translation>
    </message>
    <message>
        <source>{1} fabric module</source>
        <translation>Module de fond de panier {1}</translation>
    </message>
    <message>
        <source>{1} director</source>
        <translation>directeur {1}</translation>
    </message>
    <message>
        <source>{1} dual-port {2} adapter</source>
        <translation>Adaptateur {1} double port {2}</translation>
    </message>
    <message>
        <source>{1} adapter</source>
        <translation>Adaptateur {1}</translation>
    </message>
    <message>
        <source>{1} passive copper splitter</source>
        <translation>Câble épanoui en cuivre passif {1}</translation>
    </message>
    <message>
        <source>{1} active copper splitter</source>
        <translation>Câble épanoui en cuivre actif {1}</translation>
    </message>
    <message>
        <source>{1} passive copper</source>
        <translation>Câble en cuivre passif {1}</translation>
    </message>
    <message>
        <source>{1} active copper</source>
        <translation>Câble en cuivre actif {1}</translation>
    </message>
    <message>
        <source>{1} active optical</source>
        <translation>Câble optique actif {1}</translation>
    </message>
    <message>
        <source>{1} copper</source>
        <translation>Câble en cuivre {1}</translation>
    </message>
    <message>
        <source>passive copper splitter</source>
        <translation>câble épanoui en cuivre passif</translation>
    </message>
    <message>
        <source>active copper splitter</source>
        <translation>câble épanoui en cuivre actif</translation>
    </message>
    <message>
        <source>active optical splitter</source>
        <translation>câble épanoui optique actif</translation>
    </message>
    <message>
        <source>passive copper</source>
        <translation>cuivre passif</translation>
    </message>
    <message>
        <source>active optical</source>
        <translation>optique actif</translation>
    </message>
    <message>
        <source>{1} multimode 1:2 splitter fiber</source>
        <translation>Fibre épanouie 1:2 multimode {1}</translation>
    </message>
    <message>
        <source>{1} single-mode 1:2 splitter fiber</source>
        <translation>Fibre épanouie 1:2 monomode {1}</translation>
    </message>
    <message>
        <source>single-mode splitter fiber</source>
        <translation>fibre épanouie monomode</translation>
    </message>
    <message>
        <source>{1} multimode fiber</source>
        <translation>Fibre multimode {1}</translation>
    </message>
    <message>
        <source>{1} single-mode fiber</source>
        <translation>Fibre monomode {1}</translation>
    </message>
    <message>
        <source>{1} multimode trunk</source>
        <translation>Rocade multimode {1}</translation>
    </message>
    <message>
        <source>{1} single-mode trunk</source>
        <translation>Rocade monomode {1}</translation>
    </message>
    <message>
        <source>{1} patch cord</source>
        <translation>Cordon de brassage {1}</translation>
    </message>
    <message>
        <source>{1} cable</source>
        <translation>Câble {1}</translation>
    </message>
    <message>
        <source>{1} self-laminating roll</source>
        <translation>Rouleau autoplastifiant {1}</translation>
    </message>
    <message>
        <source>{1} self-laminating</source>
        <translation>{1} autoplastifiantes</translation>
    </message>
    <message>
        <source>Self-laminating roll for Zebra printers</source>
        <translation>Rouleau autoplastifiant pour imprimantes Zebra</translation>
    </message>
    <message>
        <source>Roll for Zebra printers</source>
        <translation>Rouleau pour imprimantes Zebra</translation>
    </message>
    <message>
        <source>{1} folded as flags</source>
        <translation>{1} pliées en drapeau</translation>
    </message>
    <message>
        <source>folded as flags</source>
        <translation>pliées en drapeau</translation>
    </message>
    <message>
        <source>{1} labels</source>
        <translation>{1} étiquettes</translation>
    </message>
    <message>
        <source>{1} in</source>
        <translation>{1} po</translation>
    </message>
    <message>
        <source>{1} GPUs and ten adapter slots</source>
        <translation>{1} GPU et dix slots d’adaptateur</translation>
    </message>
    <message>
        <source>eight adapter slots</source>
        <translation>huit slots d’adaptateur</translation>
    </message>
    <message>
        <source>{1} GPUs</source>
        <translation>{1} GPU</translation>
    </message>
    <message>
        <source>{1} NVMe drives</source>
        <translation>{1} disques NVMe</translation>
    </message>
    <message>
        <source>{1} disks</source>
        <translation>{1} disques</translation>
    </message>
    <message>
        <source>two switches of {1}</source>
        <translation>deux commutateurs de {1}</translation>
    </message>
    <message>
        <source>unmanaged</source>
        <translation>non administrable</translation>
    </message>
    <message>
        <source>one phase</source>
        <translation>monophasé</translation>
    </message>
    <message>
        <source>three phases</source>
        <translation>triphasé</translation>
    </message>
    <message>
        <source>North American rating</source>
        <translation>calibre nord-américain</translation>
    </message>
    <message>
        <source>made to length</source>
        <translation>sur mesure</translation>
    </message>
    <message>
        <source>flat top</source>
        <translation>dessus plat</translation>
    </message>
    <message>
        <source>finned</source>
        <translation>à ailettes</translation>
    </message>
    <message>
        <source>single-mode</source>
        <translation>monomode</translation>
    </message>
    <message>
        <source>single-mode {1}</source>
        <translation>monomode {1}</translation>
    </message>
    <message>
        <source>{1} series</source>
        <translation>série {1}</translation>
    </message>
    <message>
        <source>{1} only</source>
        <translation>{1} uniquement</translation>
    </message>
    <message>
        <source>{1} to {2}</source>
        <translation>{1} vers {2}</translation>
    </message>
    <message>
        <source>{1} or {2}</source>
        <translation>{1} ou {2}</translation>
    </message>
    <message>
        <source>{1} and {2}</source>
        <translation>{1} et {2}</translation>
    </message>
    <message>
        <source>{1} twin-port {2}</source>
        <translation>{1} {2} à deux ports</translation>
    </message>
    <message>
        <source>{1} single-port {2}</source>
        <translation>{1} {2} à un port</translation>
    </message>
    <message>
        <source>{1} twin-port</source>
        <translation>{1} à deux ports</translation>
    </message>
    <message>
        <source>dual-port {1}</source>
        <translation>double port {1}</translation>
    </message>
    <message>
        <source>{1} flat OSFP</source>
        <translation>{1} OSFP plat</translation>
    </message>
    <message>
        <source>flat OSFP</source>
        <translation>OSFP plat</translation>
    </message>
    <message>
        <source>finned OSFP</source>
        <translation>OSFP à ailettes</translation>
    </message>
    <message>
        <source>{1} duplex LC</source>
        <translation>{1} LC duplex</translation>
    </message>
    <message>
        <source>one {1}</source>
        <translation>un {1}</translation>
    </message>
    <message>
        <source>No uplinks</source>
        <translation>Sans liens montants</translation>
    </message>
    <message>
        <source>Was %1 each</source>
        <translation>Auparavant %1 l’unité</translation>
    </message>
    <message>
        <source>This change comes to %1. The quotation for the whole plan goes from %2 to %3.</source>
        <translation>Cette modification s’élève à %1. Le devis du plan entier passe de %2 à %3.</translation>
    </message>
    <message>
        <source>The change is %1 more than their difference, since what was bought or used up before gets no credit.</source>
        <translation>La modification dépasse leur écart de %1, car ce qui a déjà été acheté ou consommé ne donne pas lieu à un avoir.</translation>
    </message>
    <message>
        <source>The change is %1 less than their difference, since it leaves out what is in stock or had no price before.</source>
        <translation>La modification est inférieure de %1 à leur écart, car elle omet ce qui est en stock ou n’avait pas de prix auparavant.</translation>
    </message>
    <message>
        <source>Canceling the ordered parts that are no longer needed would save %1.</source>
        <translation>Annuler les pièces commandées devenues inutiles économiserait %1.</translation>
    </message>
    <message>
        <source>Some prices are estimates for budgeting, and no offer.</source>
        <translation>Certains prix sont des estimations budgétaires, et non une offre.</translation>
    </message>
    <message>
        <source>Printed on</source>
        <translation>Imprimé sur</translation>
    </message>
    <message>
        <source>%1, which does not fit</source>
        <translation>%1, qui ne convient pas</translation>
    </message>
    <message>
        <source>Print each cable on the stock that suits its diameter</source>
        <translation>Imprimer chaque câble sur le support adapté à son diamètre</translation>
    </message>
    <message>
        <source>Print Anyway</source>
        <translation>Imprimer quand même</translation>
    </message>
    <message>
        <source>No sign: %1</source>
        <translation>Sans signe : %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other device(s)</source>
        <translation>
            <numerusform>%Ln autre équipement</numerusform>
            <numerusform>%Ln autres équipements</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to devices</source>
        <translation>%1 vers les équipements</translation>
    </message>
    <message numerus="yes">
        <source>The printer cannot set the text of %n label(s) small enough, so it may run off the label: %1.</source>
        <translation>
            <numerusform>L’imprimante ne peut pas composer assez petit le texte de %n étiquette, qui risque de déborder : %1.</numerusform>
            <numerusform>L’imprimante ne peut pas composer assez petit le texte de %n étiquettes, qui risque de déborder : %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cable labels are in %1 files, one for each stock, since the cables differ in diameter.</source>
        <translation>Les étiquettes de câbles sont réparties en %1 fichiers, un par support, car les câbles n’ont pas tous le même diamètre.</translation>
    </message>
    <message>
        <source>To print on the suggested stocks, tick &quot;Print each cable on the stock that suits its diameter&quot; when you write the pack, or add --stock auto.</source>
        <translation>Pour imprimer sur les supports suggérés, cochez « Imprimer chaque câble sur le support adapté à son diamètre » en créant le dossier, ou ajoutez --stock auto.</translation>
    </message>
    <message numerus="yes">
        <source>Host(s)</source>
        <translation>
            <numerusform>Hôte</numerusform>
            <numerusform>Hôtes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rack(s)</source>
        <translation>
            <numerusform>Baie</numerusform>
            <numerusform>Baies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Network(s)</source>
        <translation>
            <numerusform>Réseau</numerusform>
            <numerusform>Réseaux</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lacks columns that the profile %2 needs. Its headers seem to be: %3.</source>
        <translation>Il manque à %1 des colonnes dont le profil %2 a besoin. Ses en-têtes semblent être&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The profile is saved as %1.</source>
        <translation>Le profil est enregistré dans %1.</translation>
    </message>
    <message>
        <source>Read the list with this profile, whatever its headers suggest.</source>
        <translation>Lire la liste avec ce profil, quels que soient ses en-têtes.</translation>
    </message>
    <message>
        <source>Save how the columns were read, for the next list like it.</source>
        <translation>Enregistrer la lecture des colonnes, pour la prochaine liste semblable.</translation>
    </message>
    <message>
        <source>This looks like a link, and cannot be read.</source>
        <translation>Ceci ressemble à un lien, mais est illisible.</translation>
    </message>
    <message>
        <source>a link inside a switch</source>
        <translation>un lien interne à un commutateur</translation>
    </message>
    <message>
        <source>It has the devices and ports of %1, but differs in the column &quot;%2&quot;. If these are two links, map that column as part of the port or as the site.</source>
        <translation>Mêmes équipements et mêmes ports que %1, mais la colonne «&#xa0;%2&#xa0;» diffère. S’il s’agit de deux liens, associez cette colonne au port ou au site.</translation>
    </message>
    <message>
        <source>an earlier row&apos;s link, from its other end</source>
        <translation>le lien d’une ligne précédente, vu de l’autre extrémité</translation>
    </message>
    <message>
        <source>an earlier row again</source>
        <translation>répétition d’une ligne précédente</translation>
    </message>
    <message>
        <source>a power cord whose PDU is not known</source>
        <translation>un cordon d’alimentation dont le PDU est inconnu</translation>
    </message>
    <message>
        <source>a power cord whose inlet or outlet is not known</source>
        <translation>un cordon d’alimentation dont l’entrée ou la prise est inconnue</translation>
    </message>
    <message>
        <source>These roles are not known, so their devices have the role &quot;other&quot;: %1.</source>
        <translation>Ces rôles sont inconnus, et leurs équipements ont donc le rôle «&#xa0;other&#xa0;»&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file names more than the limit of %1 rooms.</source>
        <translation>Le fichier dépasse la limite de %1 salles.</translation>
    </message>
    <message>
        <source>One end has %1 ports on %2 devices, so it is not clear which port is on which. Name a device for each port.</source>
        <translation>Une extrémité a %1 ports sur %2 équipements, sans dire lequel est sur lequel. Nommez un équipement pour chaque port.</translation>
    </message>
    <message>
        <source>A cable cannot join %1 ports to %2.</source>
        <translation>Un câble ne peut pas relier %1 ports à %2.</translation>
    </message>
    <message>
        <source>no device and port at one end</source>
        <translation>une extrémité sans équipement ou sans port</translation>
    </message>
    <message>
        <source>a console cable</source>
        <translation>un câble de console</translation>
    </message>
    <message>
        <source>not a network cable</source>
        <translation>pas un câble réseau</translation>
    </message>
    <message>
        <source>Several cables have these labels, so each gets an id of its own and keeps its label in the field Label: %1.</source>
        <translation>Plusieurs câbles portent ces étiquettes. Chacun reçoit donc son propre identifiant et garde son étiquette dans le champ Label&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The devices and ports of these breakouts were paired in the order listed, which NetBox&apos;s export does not always keep. Check them: %1.</source>
        <translation>Les équipements et les ports de ces câbles épanouis ont été appariés dans l’ordre de la liste, que l’export de NetBox ne conserve pas toujours. Vérifiez-les&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These devices have no name in the list, so they are named by their place: %1.</source>
        <translation>Ces équipements n’ont pas de nom dans la liste, et sont nommés d’après leur emplacement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>a free outlet</source>
        <translation>une prise libre</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the form that the profile expects for %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas la forme que le profil attend pour %2.</translation>
    </message>
    <message>
        <source>Lines like &quot;key: value&quot; belong here.</source>
        <translation>Des lignes de la forme «&#xa0;clé: valeur&#xa0;» sont attendues ici.</translation>
    </message>
    <message>
        <source>This is no regular expression: %1.</source>
        <translation>Ceci n’est pas une expression régulière&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no profile &quot;%1&quot;. The profiles are: %2.</source>
        <translation>Il n’y a pas de profil «&#xa0;%1&#xa0;». Les profils sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a profile. Use up to 64 letters, digits, spaces and dashes.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas nommer un profil. Utilisez au plus 64 lettres, chiffres, espaces et tirets.</translation>
    </message>
    <message>
        <source>A built-in profile is named %1 already. Choose a different name.</source>
        <translation>Un profil intégré s’appelle déjà %1. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>no name</source>
        <translation>pas de nom</translation>
    </message>
    <message>
        <source>a total</source>
        <translation>un total</translation>
    </message>
    <message>
        <source>This is the list &quot;%1&quot;, and it has no column for: %2.</source>
        <translation>Il s’agit de la liste «&#xa0;%1&#xa0;», qui n’a pas de colonne pour&#xa0;: %2.</translation>
    </message>
    <message>
        <source>above the header</source>
        <translation>au-dessus de l’en-tête</translation>
    </message>
    <message>
        <source>part of a header</source>
        <translation>partie d’un en-tête</translation>
    </message>
    <message>
        <source>on a sheet that was not read</source>
        <translation>sur une feuille non lue</translation>
    </message>
    <message>
        <source>a cable between patch panels that carries no link</source>
        <translation>un câble entre panneaux de brassage qui ne porte aucun lien</translation>
    </message>
    <message>
        <source>Passed over (%1): %2.</source>
        <translation>Laissé de côté (%1)&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Read with your mapping, on top of the profile %1.</source>
        <translation>Lu avec votre association de colonnes, par-dessus le profil %1.</translation>
    </message>
    <message>
        <source>Read with the profile %1.</source>
        <translation>Lu avec le profil %1.</translation>
    </message>
    <message>
        <source>%1 added, %2 in the plan already, %3 passed over, %4 in conflict</source>
        <translation>%1 en ajout, %2 déjà dans le plan, %3 de côté, %4 en conflit</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s): %1.</source>
        <translation>
            <numerusform>%n lien&#xa0;: %1.</numerusform>
            <numerusform>%n liens&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s): %1.</source>
        <translation>
            <numerusform>%n ligne&#xa0;: %1.</numerusform>
            <numerusform>%n lignes&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is part of the link in %1.</source>
        <translation>Cette ligne fait partie du lien de %1.</translation>
    </message>
    <message>
        <source>These share their name with others, so their site or room was put before it: %1.</source>
        <translation>Ces noms servent plusieurs fois, et sont donc précédés du site ou de la salle&#xa0;: %1.</translation>
    </message>
    <message>
        <source>&amp;Profile:</source>
        <translation>&amp;Profil&#xa0;:</translation>
    </message>
    <message>
        <source>Sa&amp;ve as Profile…</source>
        <translation>Enregistrer co&amp;mme profil…</translation>
    </message>
    <message>
        <source>Save as Profile</source>
        <translation>Enregistrer comme profil</translation>
    </message>
    <message>
        <source>Lists with these headers will be read in this way.
&amp;Name:</source>
        <translation>Les listes ayant ces en-têtes seront lues de cette façon.
&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>There is a profile %1 already.</source>
        <translation>Il existe déjà un profil %1.</translation>
    </message>
    <message>
        <source>The legs of these splitters still do not reach their hosts: %1. Auto-route rewires one only if it is planned, is not pinned, and a leaf has a port to spare. Move the hosts next to each other, or delete the link and route again.</source>
        <translation>Les brins de ces câbles épanouis n’atteignent toujours pas leurs hôtes : %1. Le câblage automatique n’en refait un que s’il est prévu, non épinglé, et qu’un leaf a un port disponible. Rapprochez les hôtes, ou supprimez le lien et relancez le câblage.</translation>
    </message>
    <message>
        <source>This disables %1.</source>
        <translation>Cela désactive %1.</translation>
    </message>
    <message>
        <source>Configure</source>
        <translation>Configurer</translation>
    </message>
    <message>
        <source>Only what has this status</source>
        <translation>Seulement ce qui a ce statut</translation>
    </message>
    <message>
        <source>Also what changed since %1</source>
        <translation>Aussi ce qui a changé depuis %1</translation>
    </message>
    <message>
        <source>With the quotation&apos;s &amp;prices</source>
        <translation>Avec les &amp;prix du devis</translation>
    </message>
    <message>
        <source>Also what has moved or needs a new label since this revision or plan file.</source>
        <translation>Aussi ce qui a été déplacé ou doit être réétiqueté depuis cette révision ou ce fichier de plan.</translation>
    </message>
    <message>
        <source>This bill has spares of its own. A change order only tops up the spares that were bought before, so it may have fewer.</source>
        <translation>Cette nomenclature a ses propres rechanges. Un ordre de modification ne fait que compléter les rechanges déjà achetées, et peut donc en compter moins.</translation>
    </message>
    <message>
        <source>The pack&apos;s bill counts the label stock that it prints on, so its total differs from that of the plan&apos;s bill.</source>
        <translation>La nomenclature du dossier compte les supports d’étiquettes qu’il imprime ; son total diffère donc de celui de la nomenclature du plan.</translation>
    </message>
    <message numerus="yes">
        <source>Since the revision &quot;%1&quot;, %n cable(s) that this pack leaves out have moved or need new labels. To include them, choose that revision under Changes, or add --since.</source>
        <translation>
            <numerusform>Depuis la révision « %1 », %n câble absent de ce dossier a été déplacé ou doit être réétiqueté. Pour l’inclure, choisissez cette révision sous Changements, ou ajoutez --since.</numerusform>
            <numerusform>Depuis la révision « %1 », %n câbles absents de ce dossier ont été déplacés ou doivent être réétiquetés. Pour les inclure, choisissez cette révision sous Changements, ou ajoutez --since.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pack also has %n cable(s) of another status that changed since the earlier plan. Move cables in the order of the work sheet.</source>
        <translation>
            <numerusform>Le dossier contient aussi %n câble d’un autre statut, modifié depuis le plan précédent. Déplacez les câbles dans l’ordre de la fiche de travaux.</numerusform>
            <numerusform>Le dossier contient aussi %n câbles d’un autre statut, modifiés depuis le plan précédent. Déplacez les câbles dans l’ordre de la fiche de travaux.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hosts are cut off if any one of %Ln switch(es) fails. Worst case: %1</source>
        <translation>
            <numerusform>La panne de %Ln commutateur isole des hôtes. Au pire&#xa0;: %1</numerusform>
            <numerusform>La panne d’un seul des %Ln commutateurs isole des hôtes. Au pire&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hosts are cut off if any one of %Ln cable(s) fails. Worst case: %1</source>
        <translation>
            <numerusform>La panne de %Ln câble isole des hôtes. Au pire&#xa0;: %1</numerusform>
            <numerusform>La panne d’un seul des %Ln câbles isole des hôtes. Au pire&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hosts in other racks are cut off if any one of %Ln rack(s) fails. Worst case: %1</source>
        <translation>
            <numerusform>La panne de %Ln baie isole des hôtes d’autres baies. Au pire&#xa0;: %1</numerusform>
            <numerusform>La panne d’une seule des %Ln baies isole des hôtes d’autres baies. Au pire&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept the old type for %n installed or existing item(s).</source>
        <translation>
            <numerusform>L’ancien type est gardé pour %n élément installé ou existant.</numerusform>
            <numerusform>L’ancien type est gardé pour %n éléments installés ou existants.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fabric %1 has %n switch(es) more than its ratio needs, because of what the brief sets for %2. At %6, %3 with %4 each and %5 would be enough.</source>
        <translation>
            <numerusform>La fabric %1 a %n commutateur de plus que son ratio n’exige, à cause de ce que le descriptif fixe pour %2. À %6, %3 à %4 chacun et %5 suffiraient.</numerusform>
            <numerusform>La fabric %1 a %n commutateurs de plus que son ratio n’exige, à cause de ce que le descriptif fixe pour %2. À %6, %3 à %4 chacun et %5 suffiraient.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leaf switch(es)</source>
        <translation>
            <numerusform>%n leaf</numerusform>
            <numerusform>%n leafs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n uplink(s)</source>
        <translation>
            <numerusform>%n lien montant</numerusform>
            <numerusform>%n liens montants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fewer host(s) in the rack</source>
        <translation>
            <numerusform>%n hôte de moins dans la baie</numerusform>
            <numerusform>%n hôtes de moins dans la baie</numerusform>
        </translation>
    </message>
    <message>
        <source>To fix this, use %1.</source>
        <translation>Pour y remédier, prévoyez %1.</translation>
    </message>
    <message>
        <source>, or </source>
        <translation>, ou </translation>
    </message>
    <message>
        <source>&amp;Power</source>
        <translation>A&amp;limentation</translation>
    </message>
    <message>
        <source>Growing adds no gear.</source>
        <translation>L’agrandissement n’ajoute aucun matériel.</translation>
    </message>
    <message>
        <source>Growing adds %1.</source>
        <translation>L’agrandissement ajoute %1.</translation>
    </message>
    <message>
        <source>No cable moves.</source>
        <translation>Aucun câble n’est déplacé.</translation>
    </message>
    <message numerus="yes">
        <source>It moves %Ln cable(s).</source>
        <translation>
            <numerusform>Il déplace %Ln câble.</numerusform>
            <numerusform>Il déplace %Ln câbles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It removes %Ln cable(s).</source>
        <translation>
            <numerusform>Il supprime %Ln câble.</numerusform>
            <numerusform>Il supprime %Ln câbles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exchange rate (for 1 %1)</source>
        <translation>Taux de change (pour 1 %1)</translation>
    </message>
    <message>
        <source>All categories: margin (%)</source>
        <translation>Toutes catégories&#xa0;: marge (%)</translation>
    </message>
    <message>
        <source>As for all</source>
        <translation>Comme pour toutes</translation>
    </message>
    <message>
        <source>An export is one site, so the gear of %1 is all in the site &quot;%2&quot;.</source>
        <translation>Un export forme un seul site&#xa0;: le matériel de %1 se trouve donc tout entier dans le site «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>NetBox takes serial numbers and asset tags of up to 50 characters, and each tag once, so these go without theirs: %1.</source>
        <translation>NetBox accepte des numéros de série et d’inventaire de 50 caractères au plus, et chaque numéro d’inventaire une seule fois. Ceux-ci partent donc sans le leur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Nothing tells what these devices are, so they were taken for hosts. If they are not, import a list of devices with their role or type: %1.</source>
        <translation>Rien n’indique ce que sont ces équipements, qui ont donc été pris pour des hôtes. Sinon, importez une liste d’équipements avec leur rôle ou leur type&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These were taken for further ports, since the plan does not know their hosts&apos; cabled ports by such names. If a cable has moved, list its port by the faceplate name: %1.</source>
        <translation>Ces noms ont été pris pour des ports supplémentaires, car le plan ne connaît pas sous de tels noms les ports câblés de leurs hôtes. Si un câble a été déplacé, désignez son port par le nom inscrit en façade&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The units in these racks are too high to start at 1, so the lowest unit with gear is taken for the first. If it is not, import a list of racks with first_unit before: %1.</source>
        <translation>Les unités de ces baies sont trop hautes pour commencer à 1&#xa0;: la plus basse unité occupée est donc prise pour la première. Sinon, importez d’abord une liste de baies avec first_unit&#xa0;: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length unit. Use mm, cm, m, km, in, ft or mi.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une unité de longueur. Utilisez mm, cm, m, km, in, ft ou mi.</translation>
    </message>
    <message>
        <source>A plan does not have these statuses, so they were changed: %1.</source>
        <translation>Un plan ne connaît pas ces états, qui ont donc été changés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The site in NetBox; by default the racks&apos; field Site, or the plan&apos;s name.</source>
        <translation>Le site dans NetBox&#xa0;; par défaut, le champ Site des baies ou le nom du plan.</translation>
    </message>
    <message>
        <source>First unit is</source>
        <translation>Première unité</translation>
    </message>
    <message>
        <source>Its number</source>
        <translation>Son numéro</translation>
    </message>
    <message>
        <source>If you have measured a shorter run, enter it as the cable&apos;s own.</source>
        <translation>Si vous avez mesuré un parcours plus court, saisissez-le pour ce câble.</translation>
    </message>
    <message>
        <source>The plugs are not checked for cables whose part the catalog does not know: %1.</source>
        <translation>Les connecteurs ne sont pas vérifiés pour les câbles dont le catalogue ne connaît pas la référence&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n cable(s) will be too short: %1. Choose longer parts in the plan before you order or start work.</source>
        <translation>
            <numerusform>%n câble sera trop court&#xa0;: %1. Choisissez une référence plus longue dans le plan avant de commander ou de commencer les travaux.</numerusform>
            <numerusform>%n câbles seront trop courts&#xa0;: %1. Choisissez des références plus longues dans le plan avant de commander ou de commencer les travaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>Get a longer cable</source>
        <translation>Prévoir un câble plus long</translation>
    </message>
    <message>
        <source>Its run will be %1.</source>
        <translation>Son parcours sera de %1.</translation>
    </message>
    <message>
        <source>Only this leg of the splitter. Its other plugs stay in.</source>
        <translation>Seulement ce brin du câble épanoui. Ses autres connecteurs restent branchés.</translation>
    </message>
    <message>
        <source>Before you start</source>
        <translation>Avant de commencer</translation>
    </message>
    <message>
        <source>No printer is installed. Add one in the system&apos;s settings, or save a PDF.</source>
        <translation>Aucune imprimante n’est installée. Ajoutez-en une dans les paramètres du système, ou enregistrez un PDF.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a point. Write its x and y, like 12 4.5.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un point. Écrivez x et y, comme 12 4.5.</translation>
    </message>
    <message>
        <source>Add as</source>
        <translation>Ajouter comme</translation>
    </message>
    <message>
        <source>The status of new hosts. Those in the plan keep theirs.</source>
        <translation>Le statut des nouveaux hôtes. Ceux du plan gardent le leur.</translation>
    </message>
    <message>
        <source>These cables are too short for their runs, and the bill has no longer ones for them: %1.</source>
        <translation>Ces câbles sont trop courts pour leur parcours, et la nomenclature n’en prévoit pas de plus longs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It enters at (ft)</source>
        <translation>Point d’entrée (ft)</translation>
    </message>
    <message>
        <source>Corners (ft)</source>
        <translation>Angles (ft)</translation>
    </message>
    <message>
        <source>With the fields {n}, {room}, {row} and {position}; {n:02} pads with zeros.</source>
        <translation>Avec les champs {n}, {room}, {row} et {position}&#xa0;; {n:02} complète par des zéros.</translation>
    </message>
    <message>
        <source>Racks have the fields {n}, {room}, {row} and {position}; switches and cables have {n}, {fabric} and {rack}. {n:02} pads with zeros.</source>
        <translation>Les baies ont les champs {n}, {room}, {row} et {position}&#xa0;; les commutateurs et les câbles, {n}, {fabric} et {rack}. {n:02} complète par des zéros.</translation>
    </message>
    <message>
        <source>Fabric %1 goes from %2 to %3 spines, so that each leaf has equally many uplinks to each spine. To try fewer, set spines.</source>
        <translation>La fabric %1 passe de %2 à %3 spines, pour que chaque leaf ait autant de liens montants vers chaque spine. Pour en essayer moins, indiquez spines.</translation>
    </message>
    <message>
        <source>This bill includes cables that are ordered already or come from your stock. To buy only what is missing, order from the change order.</source>
        <translation>Cette nomenclature comprend des câbles déjà commandés ou tirés de votre stock. Pour n’acheter que ce qui manque, commandez d’après l’ordre de modification.</translation>
    </message>
</context>
</TS>
