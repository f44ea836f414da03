# Model-written, model-labelled texts in languages other than English.
- model_labelled: true
  kind: spanish
  flag: not_english
  text: |
    El transporte público debería ser gratuito en las grandes ciudades. En primer lugar, muchas familias gastan una parte considerable de su sueldo solo en llegar al trabajo. Además, cada autobús lleno retira decenas de coches de la calle. Es cierto que la medida cuesta dinero, pero también lo cuestan los atascos y las enfermedades respiratorias. Por lo tanto, conviene financiarlo entre todos.
- model_labelled: true
  kind: spanish
  flag: not_english
  text: |
    yo creo que no deberian mandar tanta tarea porque ya pasamos siete horas en la escuela y llegamos muy cansados. mi hermano se duerme a las doce haciendo ejercicios y al otro dia no entiende nada. algunos profes dicen que asi se aprende pero la mayoria nomas copia las respuestas. por eso pienso que es mejor practicar en clase.
- model_labelled: true
  kind: spanish
  flag: not_english
  text: |
    Para preparar la tortilla, pela cuatro patatas y córtalas en láminas finas. Fríelas a fuego lento con media cebolla hasta que estén blandas. Escurre el aceite, mézclalas con seis huevos batidos y deja reposar diez minutos. Cuaja la mezcla en la sartén, dale la vuelta con un plato y sírvela templada con pan.
- model_labelled: true
  kind: portuguese
  flag: not_english
  text: |
    A educação financeira precisa fazer parte do currículo escolar. Muitos jovens recebem o primeiro cartão de crédito sem saber como funcionam os juros e acabam endividados antes dos vinte e cinco anos.

    Há quem diga que esse papel cabe à família. No entanto, pais que nunca aprenderam o assunto dificilmente conseguem ensiná-lo. Portanto, cabe às escolas oferecer aulas práticas de orçamento, a fim de reduzir essa desigualdade.
- model_labelled: true
  kind: portuguese
  flag: not_english
  text: |
    Defendo que o alojamento turístico deve ser limitado nos centros históricos. Quando um prédio inteiro passa a receber visitantes, as rendas sobem e os moradores são empurrados para a periferia. O turismo cria emprego, sem dúvida, mas ninguém viaja para ver um bairro sem vida. Proteger quem lá mora é, assim, proteger também o próprio turismo.
- model_labelled: true
  kind: portuguese
  flag: not_english
  text: |
    Querida avó, chegamos bem, apesar de o ônibus ter atrasado quase duas horas. A casa fica pertinho da praia e tem uma rede na varanda. Ontem choveu, então ficamos jogando cartas e fizemos aquele bolo de fubá da senhora. Voltamos no domingo à noite. Não se esqueça de regar as minhas plantas. Um beijo enorme!
- model_labelled: true
  kind: french
  flag: not_english
  text: |
    Faut-il accorder le droit de vote dès seize ans ? Je le pense. D'abord, les jeunes subiront le plus longtemps les conséquences des décisions actuelles. Ensuite, une habitude prise au lycée a davantage de chances de durer.

    Certes, on leur reproche de manquer de maturité. Pourtant, ils peuvent déjà travailler et payer des cotisations. Il serait donc cohérent de leur donner une voix.
- model_labelled: true
  kind: french
  flag: not_english
  text: |
    Les fabricants devraient être obligés de vendre des pièces détachées pendant quinze ans. Jeter un lave-linge pour une simple pompe est absurde, tant pour le budget des ménages que pour l'environnement. On objectera que le stockage augmente les prix. Cependant, un appareil un peu plus cher qui dure deux fois plus longtemps reste une économie. La loi doit donc intervenir.
- model_labelled: true
  kind: french
  flag: not_english
  text: |
    La circulation des trains sera interrompue samedi entre la gare centrale et le port en raison de travaux sur un viaduc. Des cars de remplacement partiront toutes les trente minutes depuis le parvis. Les vélos ne seront pas acceptés à bord. Le trafic devrait reprendre normalement lundi à cinq heures, selon un communiqué publié hier soir.
- model_labelled: true
  kind: german
  flag: not_english
  text: |
    Auf Autobahnen sollte ein allgemeines Tempolimit gelten. Erstens sinkt bei geringerer Geschwindigkeit der Verbrauch, und zwar ohne teure Förderprogramme. Zweitens verkürzt sich der Bremsweg, sodass Unfälle seltener tödlich enden.

    Gegner berufen sich auf die persönliche Freiheit. Diese endet jedoch dort, wo andere gefährdet werden. Ein paar Minuten Zeitgewinn wiegen das Risiko meiner Meinung nach nicht auf.
- model_labelled: true
  kind: german
  flag: not_english
  text: |
    Ich finde, dass die Schule erst um neun Uhr anfangen sollte, weil Jugendliche morgens einfach noch nicht wach sind. In der ersten Stunde meldet sich bei uns fast niemand. Natürlich hätten wir dann nachmittags weniger Freizeit, aber dafür müssten wir zu Hause nicht alles noch einmal lernen. Deshalb sollte man es wenigstens ein Jahr lang ausprobieren.
- model_labelled: true
  kind: german
  flag: not_english
  text: |
    Vor der ersten Benutzung alle Verpackungsteile entfernen und den Behälter mit warmem Wasser ausspülen. Das Gerät auf eine ebene, trockene Fläche stellen und den Netzstecker einstecken. Anschließend den Deckel schließen, bis er hörbar einrastet. Blinkt die rote Leuchte, ist der Behälter nicht richtig eingesetzt. Das Gehäuse nur mit einem feuchten Tuch reinigen und niemals in Wasser tauchen.
- model_labelled: true
  kind: dutch
  flag: not_english
  text: |
    Iedere basisschool zou een gratis warme lunch moeten aanbieden. Een kind met honger kan zich immers niet concentreren, en juist kinderen uit arme gezinnen lopen daardoor achterstand op. Bovendien leren leerlingen aan tafel nieuwe groenten kennen. Tegenstanders vinden dat ouders hiervoor verantwoordelijk zijn, maar een kind kiest zijn ouders niet. Daarom is dit geld goed besteed.
- model_labelled: true
  kind: dutch
  flag: not_english
  text: |
    Het is tijd om vuurwerk voor particulieren overal te verbieden. Elk jaar raken omstanders gewond die zelf niets hebben afgestoken, en dieren zijn dagenlang in paniek. Natuurlijk is het een traditie, maar tradities kunnen veranderen. Met een professionele show in elke gemeente blijft het feest bestaan, terwijl de artsen eindelijk een rustige nacht hebben.
- model_labelled: true
  kind: italian
  flag: not_english
  text: |
    A mio parere i musei statali dovrebbero essere gratuiti per tutti i residenti. Le opere appartengono alla collettività, che già le mantiene con le tasse. Inoltre, chi non paga il biglietto torna più spesso e porta con sé i figli. Qualcuno teme un calo delle entrate; tuttavia, mostre temporanee e donazioni potrebbero compensarlo. La cultura non deve dipendere dal reddito.
- model_labelled: true
  kind: italian
  flag: not_english
  text: |
    Tre mesi di vacanze estive sono troppi. Durante una pausa così lunga gli studenti dimenticano molto, soprattutto quelli che non possono permettersi corsi e viaggi. Anche i genitori che lavorano si trovano in difficoltà. È vero che a luglio le aule sono caldissime, ma questo è un motivo per ristrutturarle. Sarebbe quindi meglio distribuire le pause lungo tutto l'anno.
- model_labelled: true
  kind: swedish
  flag: not_english
  text: |
    Alla skolor bör ha ett bemannat bibliotek. För det första läser barn mer när någon hjälper dem att hitta rätt bok. För det andra behöver elever lära sig att granska källor. Vissa menar att allt redan finns på nätet, men just därför behövs vägledning. Kommunerna måste alltså sluta spara in på bibliotekarierna.
- model_labelled: true
  kind: swedish
  flag: not_english
  text: |
    Jag anser att butiker ska vara skyldiga att ta emot kontanter. Många äldre har svårt att använda appar, och vid ett längre strömavbrott fungerar inga kort. Visserligen kostar det pengar att hantera sedlar, men ett samhälle med bara ett sätt att betala är sårbart. Därför borde kravet gälla alla som säljer mat och medicin.
- model_labelled: true
  kind: polish
  flag: not_english
  text: |
    Uważam, że pierwsza pomoc powinna być ćwiczona w szkole co roku. Po pierwsze, przy zatrzymaniu krążenia liczy się każda minuta, a karetka nie przyjeżdża natychmiast. Po drugie, umiejętności bez powtarzania szybko zanikają. Przeciwnicy twierdzą, że plan lekcji jest przeładowany, jednak kilka godzin rocznie to niewielka cena za ludzkie życie. Dlatego warto wprowadzić taki obowiązek.
- model_labelled: true
  kind: polish
  flag: not_english
  text: |
    Czy warto czytać lektury sprzed stu lat? Moim zdaniem tak, ponieważ dzięki nim rozumiemy, skąd wzięły się nasze spory i marzenia. Ich język bywa trudny, ale wysiłek poszerza słownictwo i uczy cierpliwości. Nie oznacza to, że należy pomijać książki współczesne. Podsumowując, szkoła powinna łączyć jedne z drugimi, zamiast rezygnować z klasyki.
- model_labelled: true
  kind: turkish
  flag: not_english
  text: |
    Bence şehirlerde daha fazla bisiklet yolu yapılmalıdır. Öncelikle bisiklet havayı kirletmez ve insanların her gün hareket etmesini sağlar. Ayrıca güvenli yollar olursa çocuklar okula kendi başlarına gidebilir. Bazıları bu yolların trafiği artıracağını söylüyor, ancak bisiklete binen her kişi yoldan bir araba eksiltir. Sonuç olarak belediyeler bu konuya daha çok bütçe ayırmalıdır.
- model_labelled: true
  kind: turkish
  flag: not_english
  text: |
    Bir öğrencinin geleceği tek bir sınavla belirlenmemelidir. Çünkü o gün hasta ya da heyecanlı olan bir genç, yılların emeğini birkaç saatte kaybedebilir. Üstelik özel ders alabilenler yarışa önde başlar. Merkezi sınavın tarafsız olduğu doğrudur, fakat aynı sınav yılda birkaç kez de yapılabilir. Bu nedenle öğrencilere birden fazla şans verilmesi gerektiğini düşünüyorum.
- model_labelled: true
  kind: indonesian
  flag: not_english
  text: |
    Penggunaan kantong plastik sekali pakai sebaiknya dilarang. Pertama, sampah plastik menyumbat saluran air sehingga memperparah banjir. Kedua, plastik yang sampai ke laut membahayakan ikan dan merugikan nelayan. Memang pedagang kecil membutuhkan kemasan murah, tetapi pembeli dapat membawa tas sendiri dari rumah. Oleh karena itu, pemerintah daerah harus segera membuat aturan yang tegas.
- model_labelled: true
  kind: indonesian
  flag: not_english
  text: |
    Menurut saya, bahasa daerah harus tetap diajarkan di sekolah. Banyak anak sekarang tidak bisa lagi berbicara dengan kakek dan neneknya dalam bahasa ibu mereka. Jika bahasa hilang, cerita dan pengetahuan setempat ikut hilang. Ada yang berpendapat bahasa asing lebih berguna, namun anak mampu mempelajari keduanya. Jadi, tidak ada alasan untuk menghapus pelajaran tersebut.
- model_labelled: true
  kind: tagalog
  flag: not_english
  text: |
    Naniniwala ako na dapat taasan ang sahod ng mga guro. Una, sila ang humuhubog sa kinabukasan ng mga bata. Pangalawa, marami sa kanila ang nangingibang-bansa dahil hindi sapat ang kita. May nagsasabing kulang ang pondo ng pamahalaan, ngunit mas malaki ang mawawala kung walang mahusay na magtuturo. Kaya nararapat lamang na unahin sila sa badyet.
- model_labelled: true
  kind: tagalog
  flag: not_english
  text: |
    Para sa akin, hindi dapat payagan ang cellphone habang may klase kasi nakakaabala ito sa pag-aaral. Imbes na makinig, nag-i-scroll lang sa social media ang mga kaklase ko. Oo, kailangan ito kapag may emergency, pero puwede namang tumawag ang magulang sa opisina. Kaya mas mabuting itago muna ang mga ito hanggang uwian.
- model_labelled: true
  kind: swahili
  flag: not_english
  text: |
    Ninaamini kwamba kila kijiji kinapaswa kuwa na maji safi karibu na makazi. Kwanza, maji machafu husababisha magonjwa mengi kwa watoto. Pili, wasichana hupoteza muda wa masomo wakitembea mbali kuchota maji. Wengine husema kuchimba visima ni gharama kubwa, lakini matibabu hugharimu zaidi. Kwa hiyo, serikali inapaswa kuipa miradi ya maji kipaumbele katika bajeti yake.
- model_labelled: true
  kind: swahili
  flag: not_english
  text: |
    Hapo zamani za kale, sungura na fisi waliishi karibu na mto mkubwa. Siku moja walipata mzinga wa asali juu ya mti. Sungura alipanda juu akala asali yote, kisha akamwambia fisi kwamba mzinga ulikuwa mtupu. Lakini nyuki walimfuata hadi nyumbani, na fisi alipoona uso wake umevimba, alicheka mpaka jua likazama nyuma ya milima.
- model_labelled: true
  kind: vietnamese
  flag: not_english
  text: |
    Theo tôi, tất cả học sinh tiểu học cần được học bơi miễn phí. Thứ nhất, nước ta có nhiều sông hồ nên nguy cơ đuối nước rất cao. Thứ hai, bơi lội giúp trẻ khỏe mạnh và tự tin hơn. Có người cho rằng xây bể bơi quá tốn kém, nhưng nhiều trường có thể dùng chung một bể. Vì vậy, môn bơi nên được đưa vào chương trình bắt buộc.
- model_labelled: true
  kind: russian
  flag: not_english
  text: |
    Я считаю, что городские парки нельзя отдавать под застройку. Во-первых, деревья очищают воздух и спасают от летней жары. Во-вторых, для многих пожилых людей это единственное доступное место отдыха. Конечно, городу нужно жильё, однако строить можно и на месте заброшенных заводов. Таким образом, зелёные зоны должны быть защищены законом, ведь восстановить их почти невозможно.
- model_labelled: true
  kind: russian
  flag: not_english
  text: |
    Нужны ли оценки в начальной школе? По-моему, нет. Маленький ребёнок воспринимает двойку как приговор себе, а не своей работе, и начинает бояться ошибок. Родители возражают, что без отметок трудно следить за успехами. Но подробный отзыв учителя сообщает гораздо больше, чем одна цифра. Поэтому первые годы лучше учиться без баллов и сравнений.
- model_labelled: true
  kind: ukrainian
  flag: not_english
  text: |
    На мою думку, сортування сміття має стати обов'язковим. По-перше, звалища забруднюють ґрунт і воду, яку ми п'ємо. По-друге, скло, папір і метал можна використати знову. Дехто каже, що люди не захочуть змінювати звички, проте зручні контейнери біля будинку швидко розв'язують цю проблему. Отже, громадам варто почати вже зараз, не чекаючи кращих часів.
- model_labelled: true
  kind: greek
  flag: not_english
  text: |
    Πιστεύω ότι οι παραλίες πρέπει να παραμείνουν ελεύθερες για όλους. Πρώτον, η θάλασσα είναι κοινό αγαθό και όχι προνόμιο όσων μπορούν να πληρώσουν. Δεύτερον, οι πολλές εγκαταστάσεις καταστρέφουν το φυσικό τοπίο. Βέβαια, οι επιχειρήσεις προσφέρουν θέσεις εργασίας, όμως μπορούν να λειτουργούν και σε μικρότερο χώρο. Επομένως, χρειάζονται αυστηρότερα όρια και συχνότεροι έλεγχοι.
- model_labelled: true
  kind: arabic
  flag: not_english
  text: |
    أرى أن الاستثمار في الطاقة الشمسية ضرورة لبلادنا. فمن ناحية، تسطع الشمس عندنا معظم أيام السنة، ومن ناحية أخرى، يقلل هذا المصدر تلوث الهواء ويوفر فرص عمل للشباب. قد يقول البعض إن تكلفة الألواح مرتفعة، لكن أسعارها انخفضت كثيرا في السنوات الأخيرة. لذلك يجب على الحكومات أن تشجع الأسر على تركيبها فوق أسطح المنازل.
- model_labelled: true
  kind: arabic
  flag: not_english
  text: |
    لا ينبغي أن يحل التعليم عن بعد محل المدرسة. فالطفل لا يتعلم من الكتب وحدها، بل يتعلم أيضا من اللعب والحوار مع زملائه. كما أن كثيرا من الأسر لا تملك حاسوبا لكل طفل. صحيح أن الدروس المسجلة مفيدة للمراجعة، إلا أنها لا تلاحظ حيرة التلميذ كما يلاحظها المعلم. وفي الختام، يجب أن تبقى التقنية وسيلة مساعدة فقط.
- model_labelled: true
  kind: hindi
  flag: not_english
  text: |
    मेरे विचार से हर नई इमारत में वर्षा जल संचयन अनिवार्य होना चाहिए। पहला कारण यह है कि शहरों में भूजल का स्तर लगातार गिर रहा है। दूसरा, इससे बरसात में सड़कों पर पानी कम भरेगा। कुछ लोग कहते हैं कि इससे मकान महँगे होंगे, लेकिन हर गर्मी में टैंकर मँगाना उससे भी महँगा है। इसलिए सरकार को यह नियम सख्ती से लागू करना चाहिए।
- model_labelled: true
  kind: hindi
  flag: not_english
  text: |
    Mera maanna hai ki school mein khel ko padhai jitna hi mahatva milna chahiye. Pehli baat, roz khelne se bachche swasth rehte hain aur unka dhyan bhi badhta hai. Kuch log kehte hain ki isse samay barbaad hota hai, lekin thaka hua dimaag waise bhi kuch nahi seekhta. Isliye har din ek ghanta khel ke liye zaroor hona chahiye.
- model_labelled: true
  kind: chinese
  flag: not_english
  text: |
    我认为中小学生应该分担家务。首先，做饭和打扫是每个人独立生活所必需的能力，越早学习越容易养成习惯。其次，亲自动手能让孩子体会父母的辛苦，从而更有责任感。

    有些家长担心做家务会耽误学习。然而，每天二十分钟的劳动并不会影响成绩，反而能让大脑得到休息。因此，家长应当放手，让孩子从小事做起。
- model_labelled: true
  kind: chinese
  flag: not_english
  text: |
    城市不應該為了發展而拆除所有老街。老建築保存著居民共同的記憶，一旦消失便無法重建。此外，有特色的街區能吸引遊客，為小商店帶來穩定的收入。固然，老房子的維修費用很高，安全問題也不容忽視，但這些都可以透過補助和改建來解決。總而言之，保護與發展並不矛盾，政府應該優先考慮修復。
- model_labelled: true
  kind: japanese
  flag: not_english
  text: |
    私は、コンビニの二十四時間営業を見直すべきだと考える。第一に、人手不足の中で深夜勤務を続けることは、店主や従業員の健康を損なうからだ。第二に、客の少ない時間帯に照明や空調を使うのは無駄が多い。

    確かに、夜に働く人にとって店は必要である。しかし、地域ごとに交代で営業すれば不便は小さい。したがって、営業時間は各店が選べるようにすべきだ。
- model_labelled: true
  kind: japanese
  flag: not_english
  text: |
    今日は朝から雨だったので、予定していた山登りをやめて、駅前の図書館へ行った。窓際の席で旅行の本を読んでいるうちに、少し眠ってしまった。昼は近くの店できつねうどんを食べた。夕方には空が晴れて、帰り道に大きな虹が見えた。母に写真を送ると、すぐに猫の写真が返ってきた。明日は早起きして洗濯をするつもりだ。
- model_labelled: true
  kind: korean
  flag: not_english
  text: |
    나는 주 4일 근무제를 도입해야 한다고 생각한다. 첫째, 충분히 쉰 노동자는 더 집중해서 일할 수 있다. 둘째, 부모가 아이와 보내는 시간이 늘어나 돌봄 부담이 줄어든다. 물론 작은 기업에는 비용이 부담될 수 있다. 그러나 불필요한 회의를 줄이고 단계적으로 시행한다면 이 문제는 해결할 수 있다. 따라서 정부는 먼저 시범 사업을 확대하고 그 결과를 공개해야 한다.
- model_labelled: true
  kind: romanian
  flag: not_english
  text: |
    Consider că voluntariatul ar trebui încurajat în toate liceele. În primul rând, elevii descoperă probleme pe care nu le întâlnesc în manuale. În al doilea rând, învață să lucreze în echipă și să își respecte promisiunile. Deși unii spun că programul este deja încărcat, două ore pe lună nu sunt o povară. În concluzie, câștigă atât tinerii, cât și comunitatea.
- model_labelled: true
  kind: finnish
  flag: not_english
  text: |
    Mielestäni pieniä kyläkouluja ei pitäisi lakkauttaa. Ensinnäkin pitkät koulumatkat väsyttävät lapsia ja vievät aikaa harrastuksilta. Toiseksi koulu pitää koko kylän elävänä, sillä perheet eivät muuta paikkaan, jossa ei ole palveluja. On totta, että suuri koulu on halvempi ylläpitää, mutta myös kuljetukset maksavat paljon. Siksi kuntien tulisi arvioida päätösten vaikutuksia pidemmällä aikavälillä kuin yhden vuoden ajalta.
- model_labelled: true
  kind: czech
  flag: not_english
  text: |
    Domnívám se, že střídání letního a zimního času by mělo skončit. Za prvé narušuje spánek, což pociťují hlavně malé děti a starší lidé. Za druhé jsou dnes úspory energie zanedbatelné. Někdo namítne, že se státy neshodnou, který čas ponechat. To je však důvod k jednání, nikoli k nečinnosti. Proto bychom měli zvolit jeden čas natrvalo.
