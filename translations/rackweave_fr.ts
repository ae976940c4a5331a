<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>rackweave::Tr</name>
    <message>
        <source>This command needs the option %1.</source>
        <translation>Cette commande exige l’option %1.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number above zero, not &quot;%2&quot;.</source>
        <translation>--%1 attend un entier supérieur à zéro, et non «&#xa0;%2&#xa0;».</translation>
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
        <source>The result would overwrite %1, from which it is made. Give -o another name.</source>
        <translation>Le résultat écraserait %1, dont il est issu. Donnez un autre nom à -o.</translation>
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
        <source>There is no command &quot;%1&quot;. The nearest is &quot;%2&quot;; --help lists them all.</source>
        <translation>La commande «&#xa0;%1&#xa0;» n’existe pas. La plus proche est «&#xa0;%2&#xa0;»&#xa0;; --help les liste toutes.</translation>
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
        <source>%1 has no option --%2. The nearest is --%3.</source>
        <translation>%1 n’a pas d’option --%2. La plus proche est --%3.</translation>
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
        <source>Switches and cables that fail together, divided by commas.</source>
        <translation>Commutateurs et câbles en panne simultanée, séparés par des virgules.</translation>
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
        <source>The bill has no part &quot;%1&quot;; the nearest is &quot;%2&quot;. To add a line, give --quantity.</source>
        <translation>La nomenclature n’a pas de référence «&#xa0;%1&#xa0;»&#xa0;; la plus proche est «&#xa0;%2&#xa0;». Pour ajouter une ligne, indiquez --quantity.</translation>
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
        <source>The line that the next four options change.</source>
        <translation>La ligne que modifient les quatre options suivantes.</translation>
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
        <source>--%1 takes a number above zero, such as 3.5, not &quot;%2&quot;.</source>
        <translation>--%1 attend un nombre supérieur à zéro, comme 3.5, et non «&#xa0;%2&#xa0;».</translation>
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
        <source>Candidate switch types, divided by commas; by default the brief&apos;s.</source>
        <translation>Types de commutateur candidats, séparés par des virgules&#xa0;; par défaut, celui du descriptif.</translation>
    </message>
    <message>
        <source>The switches at hand; by default the brief&apos;s max_switches.</source>
        <translation>Les commutateurs disponibles&#xa0;; par défaut, max_switches du descriptif.</translation>
    </message>
    <message>
        <source>Only these topologies, divided by commas.</source>
        <translation>Seulement ces topologies, séparées par des virgules.</translation>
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
        <source>The plan has no cable &quot;%1&quot;. &quot;rackweave-cli export cables&quot; lists them.</source>
        <translation>Le plan n’a pas de câble «&#xa0;%1&#xa0;». «&#xa0;rackweave-cli export cables&#xa0;» les liste.</translation>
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
        <source>Where the file and that plan differ, take the file&apos;s word.</source>
        <translation>Si le fichier et ce plan diffèrent, suivre le fichier.</translation>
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
    <message>
        <source>FILE is a list of racks, devices or cables in CSV or XLSX, or anything that verify reads. A NetBox device type in YAML goes into your catalog, and needs no -o.</source>
        <translation>FILE est une liste de baies, d’équipements ou de câbles en CSV ou XLSX, ou tout fichier que lit verify. Un type d’équipement NetBox en YAML va dans votre catalogue, et se passe de -o.</translation>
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
        <source>--%1 must be a whole number from %2 to %3.</source>
        <translation>--%1 doit être un entier de %2 à %3.</translation>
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
        <source>Leave the racks where they stand.</source>
        <translation>Laisser les baies à leur place.</translation>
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
        <source>With the fields {n}, {row} and {position}; {n:02} pads with zeros.</source>
        <translation>Avec les champs {n}, {row} et {position}&#xa0;; {n:02} complète par des zéros.</translation>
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
        <source>Give each fabric&apos;s size, ratio, hops, free ports and largest non-blocking job.</source>
        <translation>Donner pour chaque fabric la taille, le taux de blocage, les sauts, les ports libres et le plus grand job non bloquant.</translation>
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
        <source>Keep the plan as it stands under this name.</source>
        <translation>Conserver le plan en l’état sous ce nom.</translation>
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
        <source>The plan has no host named %1.</source>
        <translation>Le plan n’a pas d’hôte nommé %1.</translation>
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
        <source>Compare a plan with what was plugged, and say how to mend it.</source>
        <translation>Comparer un plan à ce qui a été branché, et indiquer les corrections.</translation>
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
        <source>Pass over the links of switches that were not found at all.</source>
        <translation>Ignorer les liens des commutateurs restés introuvables.</translation>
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
        <source>DISCOVERY is saved output of ibnetdiscover, iblinkinfo or &quot;lldpctl -f json&quot;, or a folder of LLDP files. With -o, the plan is saved with the GUIDs that were seen. The exit status is 1 if there is a difference.</source>
        <translation>DISCOVERY est la sortie enregistrée de ibnetdiscover, iblinkinfo ou «&#xa0;lldpctl -f json&#xa0;», ou un dossier de fichiers LLDP. Avec -o, le plan est enregistré avec les GUID relevés. Le code de sortie est 1 en cas d’écart.</translation>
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
        <source>%1 has unequal bundles: from %2 to %3 links to each switch above it, so that some paths fill before others.</source>
        <translation>%1 a des faisceaux inégaux&#xa0;: de %2 à %3 liens vers chaque commutateur supérieur, si bien que certains chemins saturent avant les autres.</translation>
    </message>
    <message>
        <source>Use a number of spines that divides the uplinks, or auto-route the fabric. OpenSM&apos;s ftree engine refuses such a tree without a list of roots.</source>
        <translation>Prenez un nombre de spines qui divise celui des liens montants, ou lancez le câblage auto de la fabric. Le moteur ftree d’OpenSM refuse un tel arbre sans liste de racines.</translation>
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
        <source>Choose a longer part, move the gear closer, or enter the real run.</source>
        <translation>Choisissez une référence plus longue, rapprochez le matériel, ou saisissez le parcours réel.</translation>
    </message>
    <message>
        <source>Choose a part that fits both ends, or other ports.</source>
        <translation>Choisissez une référence adaptée aux deux extrémités, ou d’autres ports.</translation>
    </message>
    <message>
        <source>Reach and fit are not checked for cables whose part the catalog does not know: %1.</source>
        <translation>La portée et la compatibilité ne sont pas contrôlées pour les câbles dont la référence est absente du catalogue&#xa0;: %1.</translation>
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
        <source>Fabric %1 falls into islands, so that %2 pairs of hosts cannot reach each other. Apart from the rest: %3.</source>
        <translation>La fabric %1 est morcelée en îlots&#xa0;: %2 paires d’hôtes ne peuvent pas communiquer. Isolés du reste&#xa0;: %3.</translation>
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
        <source>Remove it, unless the two are configured as a redundant pair.</source>
        <translation>Supprimez-le, sauf si les deux sont configurés en paire redondante.</translation>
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
        <source>Leaf %1 blocks at %2, over its limit of %3: %4 Gb/s of hosts share %5 Gb/s of uplinks.</source>
        <translation>Le leaf %1 a un taux de blocage de %2, pour une limite de %3&#xa0;: %4 Gb/s d’hôtes se partagent %5 Gb/s de liens montants.</translation>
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
        <source>Use fewer panels or a shorter way, or raise the budget if the optics allow it.</source>
        <translation>Réduisez le nombre de panneaux ou le trajet, ou relevez le budget si les optiques le permettent.</translation>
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
        <source>%1 is linked to fabric %2, but does not speak %3.</source>
        <translation>%1 est relié à la fabric %2, mais ne prend pas en charge %3.</translation>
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
    <message numerus="yes">
        <source>%1 The same goes for %n more.</source>
        <translation>
            <numerusform>%1 Il en va de même pour %n autre.</numerusform>
            <numerusform>%1 Il en va de même pour %n autres.</numerusform>
        </translation>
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
    <message>
        <source>In no rack, so that cable lengths are unknown: %1.</source>
        <translation>Hors baie, d’où des longueurs de câble inconnues&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Drag the gear into racks, or have it placed automatically.</source>
        <translation>Glissez le matériel dans des baies, ou faites-le placer automatiquement.</translation>
    </message>
    <message numerus="yes">
        <source>The loss of cable %1 cuts %n host(s) off fabric %2.</source>
        <translation>
            <numerusform>La perte du câble %1 coupe %n hôte de la fabric %2.</numerusform>
            <numerusform>La perte du câble %1 coupe %n hôtes de la fabric %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a second way between these switches, over another cable.</source>
        <translation>Ajoutez un second chemin entre ces commutateurs, par un autre câble.</translation>
    </message>
    <message numerus="yes">
        <source>The loss of switch %1 cuts %n host(s) of other switches off fabric %2.</source>
        <translation>
            <numerusform>La perte du commutateur %1 coupe de la fabric %2 %n hôte d’autres commutateurs.</numerusform>
            <numerusform>La perte du commutateur %1 coupe de la fabric %2 %n hôtes d’autres commutateurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a second spine, or another way around this switch.</source>
        <translation>Ajoutez un second spine, ou un autre chemin qui contourne ce commutateur.</translation>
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
        <source>It gives up nothing that the others offer.</source>
        <translation>Elle ne cède rien aux autres.</translation>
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
        <source>Fabric %1 has no switch or cable &quot;%2&quot;. Give a switch&apos;s name or a cable&apos;s id.</source>
        <translation>La fabric %1 n’a ni commutateur ni câble «&#xa0;%2&#xa0;». Indiquez le nom d’un commutateur ou l’ID d’un câble.</translation>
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
        <source>%1 is no patch panel for %2. Choose another panel or trunk.</source>
        <translation>%1 n’est pas un panneau de brassage pour %2. Choisissez un autre panneau ou une autre rocade.</translation>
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
        <source>The catalog has no &quot;%1&quot;. The nearest is &quot;%2&quot;.</source>
        <translation>Le catalogue ne contient pas «&#xa0;%1&#xa0;». Le plus proche est «&#xa0;%2&#xa0;».</translation>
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
        <source>The plan has nothing of that kind named &quot;%1&quot;. The nearest name is &quot;%2&quot;.</source>
        <translation>Le plan n’a rien de ce genre nommé «&#xa0;%1&#xa0;». Le nom le plus proche est «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The two plans are priced in different currencies, so only quantities are compared.</source>
        <translation>Les deux plans sont chiffrés dans des devises différentes&#xa0;; seules les quantités sont comparées.</translation>
    </message>
    <message>
        <source>The price goes from %1 to %2, a change of %3.</source>
        <translation>Le prix passe de %1 à %2, soit un écart de %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n changed line(s) have no price.</source>
        <translation>
            <numerusform>%n ligne modifiée n’a pas de prix.</numerusform>
            <numerusform>%n lignes modifiées n’ont pas de prix.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some prices are illustrations, not quotations.</source>
        <translation>Certains prix sont indicatifs, et non issus d’un devis.</translation>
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
        <source>Price change</source>
        <translation>Écart de prix</translation>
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
    <message>
        <source>Left as they are, being installed or existing: %1.</source>
        <translation>Laissés tels quels, car installés ou existants&#xa0;: %1.</translation>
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
        <source>The key &quot;%1&quot; is not known here. The nearest is &quot;%2&quot;.</source>
        <translation>La clé «&#xa0;%1&#xa0;» est inconnue ici. La plus proche est «&#xa0;%2&#xa0;».</translation>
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
        <source>Choose the hosts that are to get leaves of their own.</source>
        <translation>Choisissez les hôtes qui auront des leafs dédiés.</translation>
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
        <source>the plan&apos;s brief</source>
        <translation>le descriptif du plan</translation>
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
        <source>The catalog has no host &quot;%1&quot;. The nearest is &quot;%2&quot;.</source>
        <translation>Le catalogue n’a pas d’hôte «&#xa0;%1&#xa0;». Le plus proche est «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The catalog has no switch &quot;%1&quot;. The nearest is &quot;%2&quot;.</source>
        <translation>Le catalogue n’a pas de commutateur «&#xa0;%1&#xa0;». Le plus proche est «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The catalog has no adapter &quot;%1&quot;. The nearest is &quot;%2&quot;.</source>
        <translation>Le catalogue n’a pas d’adaptateur «&#xa0;%1&#xa0;». Le plus proche est «&#xa0;%2&#xa0;».</translation>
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
        <source>The room has no rack &quot;%1&quot;. The nearest is &quot;%2&quot;.</source>
        <translation>La salle n’a pas de baie «&#xa0;%1&#xa0;». La plus proche est «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the hosts that can be listed here. The nearest is &quot;%2&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» ne fait pas partie des hôtes admis ici. Le plus proche est «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The fabric has no host or switch &quot;%1&quot;. The nearest host is &quot;%2&quot;.</source>
        <translation>La fabric n’a ni hôte ni commutateur «&#xa0;%1&#xa0;». L’hôte le plus proche est «&#xa0;%2&#xa0;».</translation>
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
        <source>%1 is in the plan already, and is no host. Give the host another name.</source>
        <translation>%1 figure déjà dans le plan, et n’est pas un hôte. Donnez un autre nom à l’hôte.</translation>
    </message>
    <message>
        <source>%1 is a %2 in the plan but a %3 in the brief. Change the brief, or replace the type in the plan first.</source>
        <translation>%1 est de type %2 dans le plan, mais %3 dans le descriptif. Modifiez le descriptif, ou remplacez d’abord le type dans le plan.</translation>
    </message>
    <message>
        <source>Fabric %1 names what the plan does not have: %2. Check the spelling.</source>
        <translation>La fabric %1 cite des noms absents du plan&#xa0;: %2. Vérifiez l’orthographe.</translation>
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
        <source>Fabric %1 is past the limit of %2 links.</source>
        <translation>La fabric %1 dépasse la limite de %2 liens.</translation>
    </message>
    <message>
        <source>Each fabric needs a name of its own, and &quot;%1&quot; is not one.</source>
        <translation>Chaque fabric doit avoir un nom qui lui est propre, ce qui n’est pas le cas de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is no switch. Hosts join a fabric through their links.</source>
        <translation>%1 n’est pas un commutateur. Les hôtes rejoignent une fabric par leurs liens.</translation>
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
        <source>%1 has no free port left for a link that it needs. Unpin or remove some of its cables, or use more or larger switches.</source>
        <translation>%1 n’a plus de port libre pour un lien nécessaire. Désépinglez ou supprimez certains de ses câbles, ou utilisez des commutateurs plus nombreux ou plus grands.</translation>
    </message>
    <message>
        <source>Fabric %1 is past the limit of %2 links or %3 switches.</source>
        <translation>La fabric %1 dépasse la limite de %2 liens ou de %3 commutateurs.</translation>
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
        <source>%1 shows no fabric. Give saved output of ibnetdiscover, of iblinkinfo, or of &quot;lldpctl -f json&quot;.</source>
        <translation>%1 ne décrit aucune fabric. Fournissez la sortie enregistrée de ibnetdiscover, de iblinkinfo ou de «&#xa0;lldpctl -f json&#xa0;».</translation>
    </message>
    <message>
        <source>%1, line %2: this is not valid JSON (%3). Save the output of &quot;lldpctl -f json&quot; again.</source>
        <translation>%1, ligne %2&#xa0;: ce n’est pas du JSON valide (%3). Réenregistrez la sortie de «&#xa0;lldpctl -f json&#xa0;».</translation>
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
        <source>The plan would have more than the limit of %1 links.</source>
        <translation>Le plan dépasserait la limite de %1 liens.</translation>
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
        <source>These repeat an earlier row, and count once: %1.</source>
        <translation>Ces lignes en répètent une précédente, et ne comptent qu’une fois&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n link(s) are listed in both directions, and count once.</source>
        <translation>
            <numerusform>%n lien figure dans les deux sens, et ne compte qu’une fois.</numerusform>
            <numerusform>%n liens figurent dans les deux sens, et ne comptent qu’une fois.</numerusform>
        </translation>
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
        <source>%1 would stand where %2 is.</source>
        <translation>%1 occuperait la place de %2.</translation>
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
        <source>&quot;%1&quot; is no list of units. Write it like 1-10,42.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une liste d’unités. Écrivez par exemple 1-10,42.</translation>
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
        <source>Such a list has no field &quot;%1&quot;. Its fields are: %2.</source>
        <translation>Une telle liste n’a pas de champ «&#xa0;%1&#xa0;». Ses champs sont&#xa0;: %2.</translation>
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
        <source>&quot;%1&quot; is no panel port. Write it like panel01:7.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un port de panneau. Écrivez par exemple panel01:7.</translation>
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
        <source>Passed over, since they lack a name or an end: %1.</source>
        <translation>Lignes ignorées, faute de nom ou d’extrémité&#xa0;: %1.</translation>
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
        <source>%1 takes no rack unit in NetBox. Here it takes half a unit, or can be left unplaced.</source>
        <translation>%1 n’occupe aucune unité dans NetBox. Ici, il occupe une demi-unité, ou peut rester non placé.</translation>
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
        <source>Passed over, since they join two patch panels and carry no link: %1.</source>
        <translation>Câbles ignorés, car ils relient deux panneaux de brassage sans porter de lien&#xa0;: %1.</translation>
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
        <source>%1 and %2 speak different protocols.</source>
        <translation>%1 et %2 utilisent des protocoles différents.</translation>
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
        <source>Rack %1 stands there. Choose another spot.</source>
        <translation>La baie %1 occupe cette place. Choisissez-en une autre.</translation>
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
        <source>&quot;%1&quot; is no currency. Give its code of three letters, such as EUR.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une devise. Indiquez son code à trois lettres, comme EUR.</translation>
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
    <message numerus="yes">
        <source>Passed over %n unknown part(s): %1.</source>
        <translation>
            <numerusform>%n référence inconnue ignorée&#xa0;: %1.</numerusform>
            <numerusform>%n références inconnues ignorées&#xa0;: %1.</numerusform>
        </translation>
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
        <source>Rail kits and power cords</source>
        <translation>Kits de rails et cordons secteur</translation>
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
        <source>&quot;%1&quot; is no IPv4 subnet. Write it like 10.1.0.0/16.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un sous-réseau IPv4. Écrivez par exemple 10.1.0.0/16.</translation>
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
        <source>&quot;%1&quot; is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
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
        <source>Fabric %1: a group&apos;s leaves have too few uplinks to reach each of %2 spines. Give the group more uplinks or a larger switch.</source>
        <translation>Fabric %1&#xa0;: les leafs d’un groupe ont trop peu de liens montants pour atteindre chacun des %2 spines. Donnez au groupe plus de liens montants ou un commutateur plus grand.</translation>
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
        <source>%1 does not speak %2. Choose another switch.</source>
        <translation>%1 ne prend pas en charge %2. Choisissez un autre commutateur.</translation>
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
        <source>Fabric %1: a subcluster names %2, which is not on the fabric or is in another subcluster. Correct its hosts.</source>
        <translation>Fabric %1&#xa0;: un sous-cluster cite %2, qui n’est pas sur la fabric ou appartient à un autre sous-cluster. Corrigez ses hôtes.</translation>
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
        <source>There is no topology &quot;%1&quot;. The nearest is %2.</source>
        <translation>La topologie «&#xa0;%1&#xa0;» n’existe pas. La plus proche est %2.</translation>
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
        <source>Click for a column, or drag for a larger obstacle.</source>
        <translation>Cliquez pour un poteau, ou glissez pour un obstacle plus grand.</translation>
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
        <source>Click for a column, or drag for a larger obstacle. Esc cancels.</source>
        <translation>Cliquez pour un poteau, ou glissez pour un obstacle plus grand. Échap annule.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Poteau</translation>
    </message>
    <message>
        <source>Add Obstacle</source>
        <translation>Ajouter un obstacle</translation>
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
        <source>%1 U%2</source>
        <translation>%1 U%2</translation>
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
        <source>%n cable(s) followed, %1 shorter in all.</source>
        <translation>
            <numerusform>%n câble a suivi, %1 de moins au total.</numerusform>
            <numerusform>%n câbles ont suivi, %1 de moins au total.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable(s) followed, %1 longer in all.</source>
        <translation>
            <numerusform>%n câble a suivi, %1 de plus au total.</numerusform>
            <numerusform>%n câbles ont suivi, %1 de plus au total.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cable(s) took another part.</source>
        <translation>
            <numerusform>%n câble a changé de référence.</numerusform>
            <numerusform>%n câbles ont changé de référence.</numerusform>
        </translation>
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
        <source>Switches or cable ids, divided by commas</source>
        <translation>Commutateurs ou ID de câble, séparés par des virgules</translation>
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
        <source>&amp;Switches at hand:</source>
        <translation>Nombre &amp;disponible&#xa0;:</translation>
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
        <source>Nothing beats it</source>
        <translation>Non dominée</translation>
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
        <source>Place on the face</source>
        <translation>Position en façade</translation>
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
        <source>All, and racks and hosts too</source>
        <translation>Toutes, avec baies et hôtes</translation>
    </message>
    <message>
        <source>What is now</source>
        <translation>Ce qui est</translation>
    </message>
    <message>
        <source>Anything but existing</source>
        <translation>Tout sauf existant</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Devient</translation>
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
        <source>The seed must be a whole number, such as 1.</source>
        <translation>La graine doit être un nombre entier, comme 1.</translation>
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
        <source>Racks have the fields {n}, {row} and {position}; switches and cables have {n}, {fabric} and {rack}. {n:02} pads with zeros.</source>
        <translation>Les baies ont les champs {n}, {row} et {position}&#xa0;; les commutateurs et les câbles, {n}, {fabric} et {rack}. {n:02} complète par des zéros.</translation>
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
        <source>The plan as it stands</source>
        <translation>Le plan en l’état</translation>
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
        <source>That is the open plan&apos;s own file. Choose another name.</source>
        <translation>C’est le fichier du plan ouvert. Choisissez un autre nom.</translation>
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
        <source>That of the %n switch(es) with none yet</source>
        <translation>
            <numerusform>Celle de %n commutateur encore sans fabric</numerusform>
            <numerusform>Celle des %n commutateurs encore sans fabric</numerusform>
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
        <source>As now, or that of the switch</source>
        <translation>Inchangée, ou celle du commutateur</translation>
    </message>
    <message>
        <source>Links per host</source>
        <translation>Liens par hôte</translation>
    </message>
    <message>
        <source>As now, or one</source>
        <translation>Inchangé, ou un seul</translation>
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
        <source>Add Group with Its Own Leaves</source>
        <translation>Ajouter un groupe à leafs dédiés</translation>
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
        <source>As few as will do</source>
        <translation>Le minimum</translation>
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
        <source>Switches at hand</source>
        <translation>Commutateurs en stock</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>That of the switch</source>
        <translation>Celle du commutateur</translation>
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
        <source>Add Standing Rack</source>
        <translation>Ajouter une baie en place</translation>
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
        <source>Racks that already stand</source>
        <translation>Baies déjà en place</translation>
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
        <source>Racks that already stand; gear goes into these alone</source>
        <translation>Baies déjà en place&#xa0;; elles seules reçoivent le matériel</translation>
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
        <source>Fields: {n}, {row} and {position}. {n:02} pads the number with zeros.</source>
        <translation>Champs&#xa0;: {n}, {row} et {position}. {n:02} complète le numéro par des zéros.</translation>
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
        <source>Growing adds racks: %1, devices: %2, cables: %3. Cables moved: %4, removed: %5.</source>
        <translation>L’agrandissement ajoute des baies&#xa0;: %1, des équipements&#xa0;: %2, des câbles&#xa0;: %3. Câbles déplacés&#xa0;: %4, supprimés&#xa0;: %5.</translation>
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
        <source>The plan has no device &quot;%1&quot;. The nearest is &quot;%2&quot;.</source>
        <translation>Le plan n’a pas d’équipement «&#xa0;%1&#xa0;». Le plus proche est «&#xa0;%2&#xa0;».</translation>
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
        <source>The checks hold each leaf to it. Auto-route makes the links meet it.</source>
        <translation>Les contrôles l’imposent à chaque leaf. Le câblage auto y conforme les liens.</translation>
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
        <source>Where the file and the plan differ, &amp;take the file&apos;s word</source>
        <translation>Si le fichier et le plan diffèrent, &amp;suivre le fichier</translation>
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
        <source>There is nothing to mend.</source>
        <translation>Il n’y a rien à corriger.</translation>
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
        <source>Pass over switches that are still &amp;dark</source>
        <translation>Ignorer les &amp;commutateurs encore éteints</translation>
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
        <source>The quantity must be a whole number from 1.</source>
        <translation>La quantité doit être un entier supérieur ou égal à 1.</translation>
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
        <source>Type a whole number from 1, or nothing for no limit.</source>
        <translation>Saisissez un entier supérieur ou égal à 1, ou rien pour ne pas limiter.</translation>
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
        <source>&quot;%1&quot; is no count. Type a whole number from 0 to %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une quantité. Saisissez un entier de 0 à %2.</translation>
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
        <source>The plan changed while &quot;%1&quot; was at work, so its result was dropped. Run it again.</source>
        <translation>Le plan a changé pendant l’opération «&#xa0;%1&#xa0;», dont le résultat a donc été abandonné. Relancez-la.</translation>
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
        <source>Rackweave met a fault of its own (%1). Your plan is as it was; please report what you did.</source>
        <translation>Rackweave a rencontré une erreur interne (%1). Votre plan est intact&#xa0;; merci de signaler ce que vous faisiez.</translation>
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
        <source>No rack is named &quot;%1&quot;.</source>
        <translation>Aucune baie ne s’appelle «&#xa0;%1&#xa0;».</translation>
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
        <source>The site in NetBox; by default the plan&apos;s name.</source>
        <translation>Le site dans NetBox&#xa0;; par défaut, le nom du plan.</translation>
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
        <source>Group %1</source>
        <translation>Groupe %1</translation>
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
        <source>The picture could not be written: %1</source>
        <translation>Impossible d’écrire l’image&#xa0;: %1</translation>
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
        <source>--%1 names &quot;%2&quot;, which is not in the plan. The nearest name is &quot;%3&quot;.</source>
        <translation>--%1 cite «&#xa0;%2&#xa0;», qui n’est pas dans le plan. Le nom le plus proche est «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 attend un nombre de %2 à %3, et non «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 attend un entier de %2 à %3, et non «&#xa0;%4&#xa0;».</translation>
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
        <source>Addresses for management and IPoIB</source>
        <translation>Les adresses d’administration et IPoIB</translation>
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
        <source>Find a name or cable id</source>
        <translation>Nom ou ID de câble</translation>
    </message>
    <message>
        <source>Also finds a host list such as n[01-20], a type, a part number, a GUID, or a device and port.</source>
        <translation>Trouve aussi une liste d’hôtes comme n[01-20], un type, une référence, un GUID, ou un équipement et un port.</translation>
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
        <source>No rack is named &quot;%1&quot;. The nearest name is &quot;%2&quot;.</source>
        <translation>Aucune baie ne s’appelle «&#xa0;%1&#xa0;». Le nom le plus proche est «&#xa0;%2&#xa0;».</translation>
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
    <message numerus="yes">
        <source>%Ln obstacle(s)</source>
        <translation>
            <numerusform>%Ln obstacle</numerusform>
            <numerusform>%Ln obstacles</numerusform>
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
        <source>Limit (kW)</source>
        <translation>Limite (kW)</translation>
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
        <source>Unit 1 is</source>
        <translation>Unité 1</translation>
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
        <source>Slack per end</source>
        <translation>Mou par extrémité</translation>
    </message>
    <message>
        <source>The slack can be %1 at most.</source>
        <translation>Le mou ne peut pas dépasser %1.</translation>
    </message>
    <message>
        <source>Extra slack (%)</source>
        <translation>Mou en plus (%)</translation>
    </message>
    <message>
        <source>Select racks, devices or cables to see and change them here.</source>
        <translation>Sélectionnez des baies, des équipements ou des câbles pour les voir et les modifier ici.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre de %2 à %3.</translation>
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
        <source>New nodes in the free units of racks that already stand</source>
        <translation>De nouveaux nœuds dans les unités libres de baies en place</translation>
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
        <source>Copy the selected rows, or all of them, for a spreadsheet</source>
        <translation>Copier les lignes sélectionnées, ou toutes, pour un tableur</translation>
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
        <source>The price still includes ordered parts that are no longer needed; canceling them would save %1.</source>
        <translation>Le prix comprend encore des pièces commandées devenues inutiles&#xa0;; les annuler économiserait %1.</translation>
    </message>
    <message>
        <source>What is in place and comes out gets no credit.</source>
        <translation>Ce qui est en place et sera déposé ne donne lieu à aucun avoir.</translation>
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
    <message>
        <source>Passed over, since they are power or console cables: %1.</source>
        <translation>Ignorées, car ce sont des câbles d’alimentation ou de console&#xa0;: %1.</translation>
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
</context>
</TS>
