import { stemOf } from '../../../text/stems.ts';

/** What relief work asks for and hands out, after any disaster. Written by a language model. */
const RELIEF_WORDS = {
  goods: `food meal meals rice flour bread biscuits noodles milk formula rations groceries
    grain lentils sugar snacks nutrition canned water drinking bottled bottles
    purifier purification chlorine filters tent tents tarp tarps tarpaulin tarpaulins
    shelter shelters sheeting blanket blankets bedding bedsheets mattress mattresses
    mats cots pillows quilts clothes clothing jackets raincoats shoes socks towels
    medicine medicines medical medication drugs antibiotics insulin vaccine vaccines
    bandages gauze syringes saline oxygen blood plasma stretchers wheelchairs crutches
    surgical masks gloves sanitation hygiene sanitary toilets latrines soap napkins
    diapers nappies toiletries disinfectant bleach wipes generator generators fuel
    diesel petrol gasoline batteries torches flashlights lanterns lamps solar chargers
    candles stoves utensils radios supplies materials goods items essentials
    necessities provisions equipment kits packets packages parcels`,
  personnel: `doctor doctors nurse nurses surgeon surgeons medics paramedics physicians
    volunteer volunteers engineers rescuers personnel specialists experts translators
    drivers team teams dogs ambulance ambulances`,
  asking: `need needs needed needing require required requirement requirements request
    requested requesting wanted seeking appeal appeals asking plea begging demand
    urgent urgently asap sos`,
  lacking: `shortage shortages lack lacking scarce scarcity without dwindling insufficient
    starving hungry hunger thirsty desperate desperately deprived awaiting`,
  providing: `send sends sending sent dispatch dispatched despatched deliver delivered delivery
    distribute distributed distribution provide provided providing supplied supplying
    airlift airlifted airdrop shipped shipment consignment carrying loaded bringing
    brought deploy deployed arrives arrived donated donates offer offers offering
    available serving handed`,
  quantity: `ton tons tonne tonnes kg kgs kilos pounds lbs litre litres liter liters gallons
    units boxes cartons bags sacks pallets truckloads planeloads`,
  money: `money cash fund funds fundraiser fundraising dollars usd euros rupees pesos paypal
    cheque salary proceeds account`,
};

export const RELIEF_CLASSES = Object.keys(RELIEF_WORDS).length;

/** The number of each stem's class. */
export const RELIEF_CLASS_OF = new Map(
  Object.values(RELIEF_WORDS).flatMap((words, place) =>
    words.split(/\s+/).map((word): [string, number] => [stemOf(word), place]),
  ),
);
